#include "tidefold/view/hud/hud_canvas.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>

#include "tidefold/view/hud/hud_art.hpp"

namespace tidefold {
namespace {

constexpr Int2 least_size{480, 300};
constexpr int key_cap_margin = 4;
constexpr Rgba cap_face{236, 229, 211, 255};
constexpr Rgba cap_side{139, 133, 122, 255};
constexpr Rgba cap_ink{24, 30, 40, 255};

}  // namespace

std::u32string decode_utf8(std::string_view bytes) {
    std::u32string codes;
    for (const char byte : bytes) {
        const auto bits = static_cast<unsigned char>(byte);
        const int leading_ones = std::countl_one(bits);
        if (leading_ones == 1 && !codes.empty()) {
            codes.back() = (codes.back() << 6U) | (bits & 63U);
        } else {
            codes.push_back(bits & (127U >> leading_ones));
        }
    }
    return codes;
}

HudCanvas::HudCanvas(GlyphAtlas atlas)
    : atlas_(std::move(atlas)),
      dot_(atlas_.add_picture(std::array<std::string_view, 1>{"#"}, std::array{GlyphAtlas::Ink{'#', hud_white}})) {}

void HudCanvas::begin(Int2 window_size) {
    overlay_.quads.clear();
    window_size_ = window_size;
    scale_ = std::max(1, std::min(window_size.x / least_size.x, window_size.y / least_size.y));
    opacity_ = 1;
}

void HudCanvas::fill_window(Rgba colour) {
    add({0, 0}, window_size_, dot_, colour);
}

void HudCanvas::box(Int2 position, Int2 extent, Rgba colour) {
    add(position * scale_, extent * scale_, dot_, colour);
}

void HudCanvas::plate(Int2 position, Int2 extent, Rgba colour) {
    box(position + Int2(1, 0), {extent.x - 2, 1}, colour);
    box(position + Int2(0, 1), extent - Int2(0, 2), colour);
    box(position + Int2(1, extent.y - 1), {extent.x - 2, 1}, colour);
}

void HudCanvas::frame(Int2 position, Int2 extent, Rgba colour) {
    for (const int y : {0, extent.y - 1}) box(position + Int2(0, y), {extent.x, 1}, colour);
    for (const int x : {0, extent.x - 1}) box(position + Int2(x, 1), {1, extent.y - 2}, colour);
}

void HudCanvas::picture(Int2 position, const Glyph& glyph, Rgba colour, int zoom) {
    add((position + glyph.offset * zoom) * scale_, glyph.size * (zoom * scale_), glyph, colour);
}

void HudCanvas::text(Int2 position, std::string_view words, Rgba colour, int zoom) {
    for (const char32_t code : decode_utf8(words)) {
        const Glyph& glyph = atlas_.letter(code);
        picture(position, glyph, colour, zoom);
        position.x += glyph.advance * zoom;
    }
}

void HudCanvas::bold_text(Int2 position, std::string_view words, Rgba colour, int zoom) {
    for (const char32_t code : decode_utf8(words)) {
        const Glyph& glyph = atlas_.bold_letter(code);
        picture(position, glyph, colour, zoom);
        position.x += glyph.advance * zoom;
    }
}

int HudCanvas::bold_width(std::string_view words, int zoom) {
    return (text_width(words) + static_cast<int>(decode_utf8(words).size())) * zoom;
}

Int2 HudCanvas::dot_at(Vec2 place) const {
    const Vec2 half = Vec2(size()) / 2.0f;
    return {glm::clamp(half + Vec2(place.x, -place.y) * half.y, Vec2(0), half * 2.0f)};
}

void HudCanvas::key_cap(Int2 position, std::string_view label) {
    const int width = key_cap_width(label);
    plate(position + Int2(0, 1), {width, key_cap_height - 2}, cap_side);
    plate(position - Int2(0, 1), {width, key_cap_height - 2}, cap_face);
    text(position + Int2(key_cap_margin + 1, -1), label, cap_ink);
}

int HudCanvas::text_width(std::string_view words) {
    int width = 0;
    for (const char32_t code : decode_utf8(words)) width += atlas_.letter(code).advance;
    return width;
}

int HudCanvas::key_cap_width(std::string_view label) {
    return text_width(label) + 2 * key_cap_margin + 1;
}

const Overlay& HudCanvas::finish() {
    overlay_.atlas = &atlas_.image();
    overlay_.atlas_revision = atlas_.revision();
    return overlay_;
}

void HudCanvas::add(Int2 pixel, Int2 pixels, const Glyph& glyph, Rgba colour) {
    colour.a = static_cast<std::uint8_t>(static_cast<float>(colour.a) * saturate(opacity_));
    if (colour.a == 0 || pixels.x <= 0 || pixels.y <= 0) return;
    overlay_.quads.push_back({pixel, pixels, glyph.atlas_position, glyph.size, colour});
}

}  // namespace tidefold
