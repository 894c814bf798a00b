#include "tidefold/view/text/typesetter.hpp"

#include <algorithm>

#include "tidefold/core/noise.hpp"
#include "tidefold/view/hud/caption.hpp"

namespace tidefold {
namespace {

constexpr Rgba letter_cover{0, 255, 0, 255};
constexpr Rgba edge_cover{0, 0, 255, 0};
constexpr int darkest_cap = 64;

std::vector<std::string_view> lines_of(std::string_view words) {
    std::vector<std::string_view> lines;
    for (std::size_t start = 0; start < words.size(); start += lines.back().size() + 1) {
        lines.push_back(words.substr(start, words.find('\n', start) - start));
    }
    return lines;
}

/// Letters are drawn in white, and anything in another colour is part of a key cap.
void stamp(Image& picture, const OverlayQuad& quad, const Image& atlas) {
    const Int2 least = glm::max(quad.position, 1);
    const Int2 most = glm::min(quad.position + quad.size, picture.size - 1);
    for (int y = least.y; y < most.y; ++y) {
        for (int x = least.x; x < most.x; ++x) {
            const Int2 source = quad.atlas_position + (Int2(x, y) - quad.position) * quad.atlas_size / quad.size;
            const Rgba texel = atlas.at(source.x, source.y);
            Rgba& cover = picture.at(x, y);
            if (texel.a == 0) continue;
            if (quad.colour != hud_white) {
                cover = {quad.colour.r, 0, 0, 255};
                // A cap's own letters are made heavier, to be read from afar.
                if (quad.colour.r < darkest_cap) picture.at(x - 1, y) = cover;
            } else if (texel == hud_white) {
                cover = letter_cover;
            } else if (cover.a == 0) {
                cover = edge_cover;
            }
        }
    }
}

/// A broad stroke under each line, ragged at its ends.
void brush_backing(Image& picture, Int2 corner, int width, std::uint32_t seed) {
    for (int y = std::max(corner.y, 1); y < std::min(corner.y + Typesetter::line_pitch, picture.size.y - 1); ++y) {
        const auto spare = [&](int end) {
            return static_cast<int>(Typesetter::border * cell_noise({end, y / 2}, seed));
        };
        for (int x = corner.x - spare(0); x < corner.x + width + spare(1); ++x) picture.at(x, y) = edge_cover;
    }
}

/// Paint thins in flakes, in two steps. It is never quite gone, or a stroke could go with it.
void wear_away(Image& picture, float wear, std::uint32_t seed) {
    const float worn_below = 0.16f + 0.75f * wear;
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const float paint = 0.7f * value_noise(Vec2(x, y) / Vec2(5, 2.6f), seed) + 0.3f * cell_noise({x, y}, seed);
            if (paint >= worn_below + 0.08f) continue;
            Rgba& cover = picture.at(x, y);
            cover = Vec4(cover) * (paint < worn_below && cover.r == 0 ? 0.5f : 0.82f);
        }
    }
}

}  // namespace

Image Typesetter::set(const Inscription& text, const Prompts& prompts, std::uint32_t seed) {
    const std::vector<std::string_view> lines = lines_of(text.words);
    int widest = 0;
    for (const std::string_view line : lines) widest = std::max(widest, line_width(canvas_, line, prompts, text.bold));

    Image picture(Int2(widest, static_cast<int>(lines.size()) * line_pitch) + 2 * border);
    canvas_.begin({1, 1});
    Int2 pen{0, border + 2};
    for (const std::string_view line : lines) {
        const int width = line_width(canvas_, line, prompts, text.bold);
        pen.x = border + (widest - width) * static_cast<int>(text.align) / 2;
        if (text.backed) brush_backing(picture, pen - Int2(0, 2), width, seed);
        draw_line(canvas_, line, prompts, pen, hud_white, text.bold);
        pen.y += line_pitch;
    }
    const Overlay& drawn = canvas_.finish();
    for (const OverlayQuad& quad : drawn.quads) stamp(picture, quad, *drawn.atlas);
    if (text.style == Inscription::Style::paint && text.wear > 0) wear_away(picture, text.wear, seed);
    return picture;
}

}  // namespace tidefold
