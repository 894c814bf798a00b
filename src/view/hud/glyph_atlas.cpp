#include "tidefold/view/hud/glyph_atlas.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>

namespace tidefold {
namespace {

constexpr int baseline = 14;  // from the top of a line
constexpr Rgba white{255};
constexpr Rgba edge{10, 12, 18, 255};

}  // namespace

struct GlyphAtlas::Typeface {
    // The library owns the face.
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, &FT_Done_FreeType};
    FT_Face face = nullptr;
};

Result<GlyphAtlas> GlyphAtlas::create() {
    GlyphAtlas atlas;
    atlas.typeface_ = std::make_shared<Typeface>();
    FT_Library library = nullptr;
    const bool started = FT_Init_FreeType(&library) == 0;
    atlas.typeface_->library.reset(library);
    if (!started || FT_New_Face(library, TIDEFOLD_FONT_FILE, 0, &atlas.typeface_->face) != 0 ||
        FT_Set_Pixel_Sizes(atlas.typeface_->face, 0, line_height) != 0) {
        return fail(TIDEFOLD_FONT_FILE, 0, "the font cannot be read; install the package fonts-dotgothic16");
    }
    // The outlines trace a bitmap but lie between its pixels. Moved by this, in 64ths, they give that bitmap back.
    FT_Vector onto_grid{-20, 20};
    FT_Set_Transform(atlas.typeface_->face, nullptr, &onto_grid);
    return atlas;
}

const Glyph& GlyphAtlas::letter(char32_t code) {
    const auto [entry, is_new] = letters_.try_emplace(code);
    Glyph& glyph = entry->second;
    constexpr FT_Int32 as_bits = FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_TARGET_MONO;
    if (!is_new || FT_Load_Char(typeface_->face, code, as_bits) != 0) return glyph;

    const FT_GlyphSlotRec& drawn = *typeface_->face->glyph;
    glyph.size = {drawn.bitmap.width, drawn.bitmap.rows};
    glyph.offset = {drawn.bitmap_left, baseline - drawn.bitmap_top};
    glyph.advance = static_cast<int>((drawn.advance.x + 32) / 64);
    glyph.atlas_position = reserve(glyph.size);
    for (int y = 0; y < glyph.size.y; ++y) {
        for (int x = 0; x < glyph.size.x; ++x) {
            if ((drawn.bitmap.buffer[y * drawn.bitmap.pitch + x / 8] & (128 >> (x % 8))) == 0) continue;
            image_.at(glyph.atlas_position.x + x, glyph.atlas_position.y + y) = white;
        }
    }
    return glyph;
}

const Glyph& GlyphAtlas::bold_letter(char32_t code) {
    const auto [entry, is_new] = bold_letters_.try_emplace(code);
    Glyph& bold = entry->second;
    if (!is_new) return bold;
    const Glyph& thin = letter(code);
    bold = {.size = thin.size + Int2(3, 2), .offset = thin.offset - 1, .advance = thin.advance + 1};
    bold.atlas_position = reserve(bold.size);

    const auto is_thin = [&](int x, int y) {
        return x >= 0 && y >= 0 && x < thin.size.x && y < thin.size.y &&
               image_.at(thin.atlas_position.x + x, thin.atlas_position.y + y) == white;
    };
    for (int y = 0; y < thin.size.y; ++y) {
        for (int x = 0; x <= thin.size.x; ++x) {
            // A stroke grows to the right, unless that would close a gap and make a blot of an M or a W.
            if (!is_thin(x, y) && (!is_thin(x - 1, y) || is_thin(x + 1, y))) continue;
            const Int2 corner = bold.atlas_position + Int2(x, y);
            for (int round = 0; round < 9; ++round) {
                Rgba& texel = image_.at(corner.x + round % 3, corner.y + round / 3);
                if (texel != white) texel = round == 4 ? white : edge;
            }
        }
    }
    return bold;
}

Glyph GlyphAtlas::add_picture(std::span<const std::string_view> rows, std::span<const Ink> inks) {
    Glyph glyph{.size = {rows.front().size(), rows.size()}};
    glyph.advance = glyph.size.x;
    glyph.atlas_position = reserve(glyph.size);
    for (int y = 0; y < glyph.size.y; ++y) {
        for (int x = 0; x < glyph.size.x; ++x) {
            const auto ink = std::ranges::find(inks, rows[y][x], &Ink::mark);
            if (ink != inks.end()) image_.at(glyph.atlas_position.x + x, glyph.atlas_position.y + y) = ink->colour;
        }
    }
    return glyph;
}

Int2 GlyphAtlas::reserve(Int2 size) {
    if (next_free_.x + size.x > image_.size.x) next_free_ = {0, image_.size.y};
    const Int2 position = next_free_;
    next_free_.x += size.x;
    // Rows run from the top down, so the atlas grows without moving anything.
    image_.size.y = std::max(image_.size.y, position.y + size.y);
    image_.texels.resize(static_cast<std::size_t>(image_.size.x) * image_.size.y, Rgba(0));
    ++revision_;
    return position;
}

}  // namespace tidefold
