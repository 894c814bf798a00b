// docs/generator-settings.md is written from the generators' own descriptions. After changing one, run this with
// TIDEFOLD_WRITE_REFERENCES=1.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>
#include <cstdlib>

#include "support/generating.hpp"
#include "tidefold/core/colour.hpp"
#include "tidefold/core/files.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr std::size_t page_limit = 1U << 20U;

std::string written(const Vec3& value) {
    return fmt::format("[{:g}, {:g}, {:g}]", value.x, value.y, value.z);
}

int nearest_srgb(float linear) {
    int byte = 0;
    while (byte < 255 && linear_from_srgb((static_cast<float>(byte) + 0.5f) / 255) < linear) ++byte;
    return byte;
}

class SettingsTable final : public Fields {
public:
    void flag(Text name, bool& value, Text help) override { row(name, fmt::to_string(value), "true, false", help); }
    void integer(Text name, int& value, Range range, Text help) override {
        row(name, fmt::to_string(value), range, help);
    }
    void number(Text name, float& value, Range range, Text help) override {
        row(name, fmt::format("{:g}", value), range, help);
    }
    void angle(Text name, float& value, Range range, Text help) override {
        row(name, fmt::format("{:.4g}", value * 180 / pi), range, help);
    }
    void vector(Text name, Vec2& value, Range range, Text help) override {
        row(name, fmt::format("[{:g}, {:g}]", value.x, value.y), range, help);
    }
    void vector(Text name, Vec3& value, Range range, Text help) override { row(name, written(value), range, help); }
    void points(Text name, std::vector<Vec3>& value, Range range, Text help) override {
        std::vector<std::string> each(value.size());
        std::ranges::transform(value, each.begin(), written);
        row(name, fmt::format("[{}]", fmt::join(each, ", ")), range, help);
    }
    void colour(Text name, Vec3& value, Text help) override {
        row(name,
            fmt::format("\"#{:02x}{:02x}{:02x}\"", nearest_srgb(value.r), nearest_srgb(value.g), nearest_srgb(value.b)),
            "a colour", help);
    }
    void text(Text name, std::string& value, Text help) override {
        row(name, fmt::format("\"{}\"", value), "lettering", help);
    }
    void option(Text name, int& index, std::span<const Text> options, Text help) override {
        const bool of_materials = std::ranges::equal(options, materials(), {}, {}, &Material::name);
        row(name, fmt::format("\"{}\"", options[index]),
            of_materials ? "a material" : fmt::to_string(fmt::join(options, ", ")), help);
    }
    void texts(Text name, std::vector<std::string>&, Text) override { cannot_show(name); }
    void group(Text name, const Describe&, Text) override { cannot_show(name); }
    void list(Text name, const Describe&, Text) override { cannot_show(name); }
    void require(Text name) override { cannot_show(name); }
    void reject(Text name, std::string message) override { ADD_FAILURE() << name << "'s default: " << message; }

    std::string rows;

private:
    void row(Text name, const std::string& usual, const std::string& allowed, Text help) {
        rows += fmt::format("| `{}` | `{}` | {} | {} |\n", name, usual, allowed, help);
    }
    void row(Text name, const std::string& usual, Range range, Text help) {
        row(name, usual, fmt::format("{:g} to {:g}", range.least, range.most), help);
    }
    static void cannot_show(Text name) { ADD_FAILURE() << "the page has no way to show " << name; }
};

TEST(GeneratorPages, TheSettingsAreThoseThatTheKindsDescribe) {
    const std::filesystem::path path = TIDEFOLD_SOURCE_DIR "/docs/generator-settings.md";
    const std::string page = read_file(path, page_limit).value();
    std::string wanted = page.substr(0, page.find("\n## "));
    for (const GeneratorKind& kind : generator_kinds()) {
        SettingsTable table;
        kind.read(table, materials());
        wanted += fmt::format("\n## {}\n\n{}\n", kind.name, kind.help);
        if (!table.rows.empty())
            wanted += "\n| Setting | Default | Allowed | Meaning |\n| --- | --- | --- | --- |\n" + table.rows;
    }
    if (std::getenv("TIDEFOLD_WRITE_REFERENCES") != nullptr) ASSERT_TRUE(write_file(path, wanted));
    EXPECT_EQ(read_file(path, page_limit).value(), wanted);
}

TEST(GeneratorPages, TheOverviewNamesEveryKind) {
    const std::string page = read_file(TIDEFOLD_SOURCE_DIR "/docs/generators.md", page_limit).value();
    for (const GeneratorKind& kind : generator_kinds())
        EXPECT_TRUE(page.find(fmt::format("`{}`", kind.name)) != std::string::npos) << kind.name;
}

}  // namespace
}  // namespace tidefold
