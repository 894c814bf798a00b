#pragma once

#include <map>
#include <memory>
#include <span>
#include <string_view>

#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// A patch of the atlas, in the font's own pixels.
struct Glyph {
    Int2 atlas_position{0};
    Int2 size{0};
    Int2 offset{0};  // from the pen, which is at the top of the line
    int advance = 0;
};

/// White letters and coloured sprites on a clear ground. Letters are added as they are first asked for, so any script
/// in the font works.
class GlyphAtlas {
public:
    static constexpr int line_height = 16;

    struct Ink {
        char mark;
        Rgba colour;
    };

    /// Fails if the game's font is not installed.
    [[nodiscard]] static Result<GlyphAtlas> create();

    const Glyph& letter(char32_t code);
    /// One dot heavier and wider, inside a dark edge.
    const Glyph& bold_letter(char32_t code);
    /// Adds a picture given as rows of text. A mark that has no ink is clear.
    Glyph add_picture(std::span<const std::string_view> rows, std::span<const Ink> inks);

    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] int revision() const { return revision_; }

private:
    struct Typeface;

    GlyphAtlas() = default;
    Int2 reserve(Int2 size);

    std::shared_ptr<Typeface> typeface_;
    std::map<char32_t, Glyph> letters_;
    std::map<char32_t, Glyph> bold_letters_;
    Image image_{{256, 0}};
    Int2 next_free_{0};
    int revision_ = 0;
};

}  // namespace tidefold
