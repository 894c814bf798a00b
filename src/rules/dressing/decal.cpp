#include "tidefold/rules/dressing/decal.hpp"

#include <fmt/core.h>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/files.hpp"
#include "tidefold/geometry/generators/lettering.hpp"

namespace tidefold {
namespace {

constexpr std::size_t most_png_bytes = 4 << 20;
constexpr std::uint32_t most_png_side = 512;

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) value = (value << 8U) | static_cast<unsigned char>(byte);
    return value;
}

/// Without decoding it, since many decals may name one file.
Result<std::uint32_t> png_width(const std::filesystem::path& path) {
    const Result<std::string> bytes = read_file(path, most_png_bytes);
    if (!bytes) return fail(bytes.error());
    // The first chunk starts with the width and the height.
    const std::string_view file = *bytes;
    if (file.size() < 24 || file.substr(12, 4) != "IHDR") return fail(path.string(), 0, "is no PNG; save it as one");
    const std::uint32_t width = big_endian(file.substr(16, 4));
    if (width <= most_png_side && big_endian(file.substr(20, 4)) <= most_png_side) return width;
    return fail(path.string(), 0, fmt::format("is over {} pixels wide or tall; make it smaller", most_png_side));
}

void describe_png(Fields& fields, Decal& decal) {
    std::string path;
    fields.text("path", path, "A PNG to cast in place of a picture, from this file's folder.");
    fields.integer("frames", decal.frames, {1, 64}, "The PNG holds this many side by side, which are shown in turn.");
    fields.number("frame_s", decal.frame_s, {0.02f, 600}, "How long each is shown.");
    if (!fields.given("path")) {
        if (decal.frames > 1) fields.reject("frames", "only a PNG has frames; give a path, or remove it");
        return fields.require("picture");
    }
    if (fields.given("picture")) return fields.reject("path", "it has a picture too; keep one of the two");
    decal.path = (std::filesystem::path(fields.place_of("path").file).parent_path() / path).lexically_normal();
    const Result<std::uint32_t> width = png_width(decal.path);
    if (!width) return fields.reject("path", width.error().text());
    if (*width % static_cast<std::uint32_t>(decal.frames) == 0) return;
    fields.reject("frames", fmt::format("the PNG is {} wide; give a number that divides that", *width));
}

}  // namespace

Result<Image> read_decal_png(const std::filesystem::path& path) {
    return png_width(path).and_then([&path](std::uint32_t) { return read_png(path); });
}

void Decal::describe(Fields& fields) {
    fields.choice("picture", picture, {"moss",  "cracks", "stain", "scorch",  "tide", "skid",    "blood", "splash",
                                       "drips", "smear",  "steps", "paws",    "hand", "paint",   "hatch", "arrow",
                                       "ring",  "cross",  "tally", "letters", "sign", "no_entry"},
                  "What it shows, unless it has a path.");
    describe_png(fields, *this);
    describe_lettering(fields, "text", text, "What `letters` or a `sign` says.");
    if (picture == Picture::letters || picture == Picture::sign) {
        fields.require("text");
    } else if (fields.given("text")) {
        fields.reject("text", R"(only "letters" and "sign" have text; remove it)");
    }
    fields.choice("onto", onto, {"floor", "wall"}, "Whether it is cast down or along its -Z.");
    fields.vector("size", size, {0.1f, 64}, "The picture's width and height.");
    fields.require("size");
    fields.number("depth_m", depth_m, {0.02f, 64}, "Of its box, half of it on each side of the origin.");
    fields.angle("steepest", steepest, {1, 89}, "A face that is turned further than this from it is left alone.");
    Vec3 given{1};
    fields.colour("colour", given, "In place of the picture's own. It multiplies a PNG.");
    if (fields.given("colour")) colour = given;
    fields.number("opacity", opacity, {0, 1}, "How much of the surface's colour it hides.");
    fields.number("wear", wear, {0, 0.9f}, "About the share of it that has flaked off.");
}

}  // namespace tidefold
