#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "tidefold/core/toml_document.hpp"
#include "tidefold/geometry/generators/generator.hpp"

namespace tidefold {

inline const std::vector<Material>& materials() {
    static const std::vector<Material> table = [] {
        std::vector<Material> read;
        const Result<> result = read_toml_file(TIDEFOLD_SOURCE_DIR "/content/materials.toml", [&](Fields& fields) {
            int version = 0;
            fields.integer("version", version, {1, 1}, "");
            fields.list("material", [&](Fields& entry) { read.emplace_back().describe(entry); }, "");
        });
        EXPECT_TRUE(result) << result.error().text();
        return read;
    }();
    return table;
}

inline Result<Model> generate(std::string_view name, std::string_view settings = "", std::uint64_t seed = 1,
                              std::span<const Material> table = materials()) {
    const auto kind = std::ranges::find(generator_kinds(), name, &GeneratorKind::name);
    Recipe recipe;
    return TomlDocument::parse(settings, "thing.toml")
        .and_then([&](const TomlDocument& file) {
            return file.read([&](Fields& fields) { recipe = kind->read(fields, table); });
        })
        .transform([&] { return recipe(seed); });
}

}  // namespace tidefold
