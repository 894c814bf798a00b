#include "tidefold/render/wave_maps.hpp"

#include <algorithm>
#include <array>

#include "tidefold/core/random.hpp"

namespace tidefold {
namespace {

constexpr Rgba level{0, 128, 128, 255};

std::uint8_t raised(std::uint8_t stored, float by) {
    return static_cast<std::uint8_t>(glm::clamp(static_cast<float>(stored) + by + 0.5f, 0.0f, 255.0f));
}

}  // namespace

Image make_wave_tile() {
    constexpr int size = 128;
    constexpr int waves = 18;
    std::array<Vec2, size> beat{};
    for (int step = 0; step < size; ++step) {
        const float angle = 2 * pi * static_cast<float>(step) / size;
        beat[step] = {cosine(angle), sine(angle)};
    }
    std::vector<Vec4> sums(std::size_t{size} * size, Vec4(0));
    Random random(5);
    for (int wave = 0; wave < waves; ++wave) {
        const Vec2 way = beat[(wave * size / waves + random.below(6)) % size];
        const Int2 crests(glm::round(way * random.between(4, 15)));
        const int phase = random.below(size);
        for (int texel = 0; texel < size * size; ++texel) {
            const Vec2 now = beat[(crests.x * (texel % size) + crests.y * (texel / size) + phase) & (size - 1)];
            sums[texel] += Vec4(way * now.x, way * now.y);
        }
    }
    Image tile(Int2{size});
    std::ranges::transform(sums, tile.texels.begin(),
                           [](const Vec4& sum) { return Rgba(glm::clamp(sum * 22.0f + 128.0f, 0.0f, 255.0f)); });
    return tile;
}

bool RippleMap::paint(std::span<const Ripple> ripples, const Projection& camera, bool side_on) {
    // On whole texels of the world, so that a ring does not shimmer as the camera moves.
    corner_m_ = (glm::floor(Vec2(camera.focus.x, camera.focus.z) * texels_per_m) - size / 2.0f) / texels_per_m;
    if (calm_ && ripples.empty()) return false;
    calm_ = ripples.empty();
    std::ranges::fill(image_.texels, level);
    for (const Ripple& ripple : ripples) {
        if (ripple.age_s < 0 || ripple.age_s >= ripple.life_s()) continue;
        const Vec3 centre = ripple.centre - camera.axes[2] * (side_on ? camera.to_view(ripple.centre).z : 0);
        paint(ripple, (Vec2(centre.x, centre.z) - corner_m_) * texels_per_m);
    }
    return true;
}

void RippleMap::paint(const Ripple& ripple, Vec2 centre) {
    const float radius = ripple.radius_m() * texels_per_m;
    const float width = 1.6f + 1.1f * ripple.age_s;
    const float height = std::min(0.7f + 0.4f * ripple.strength, 1.2f) * (1 - ripple.age_s / ripple.life_s());
    const auto paint_run = [&](int y, float from, float to) {
        // The rim is left level, since all that lies beyond the map reads it.
        const int last = static_cast<int>(glm::clamp(to, -1.0f, size - 2.0f));
        for (int x = static_cast<int>(glm::clamp(from + 1, 1.0f, float{size})); x <= last; ++x) {
            const Vec2 offset = Vec2(x, y) + 0.5f - centre;
            const float distance = glm::length(offset) + 1e-3f;
            const float across = glm::clamp((distance - radius) / width, -1.0f, 1.0f);
            const float swell = height * (1 - across * across);
            const Vec2 slope = offset * (300 * across * swell / distance);
            Rgba& texel = image_.at(x, y);
            texel = {std::max(texel.r, raised(0, 255 * swell)), raised(texel.g, slope.x), raised(texel.b, slope.y),
                     255};
        }
    };
    const float outer = radius + width;
    const float inner = std::max(radius - width, 0.0f);
    const int last = static_cast<int>(glm::clamp(centre.y + outer, -1.0f, size - 2.0f));
    for (int y = static_cast<int>(glm::clamp(centre.y - outer, 1.0f, float{size})); y <= last; ++y) {
        const float up = static_cast<float>(y) + 0.5f - centre.y;
        const float wide = std::sqrt(std::max(square(outer) - square(up), 0.0f));
        const float hole = std::sqrt(std::max(square(inner) - square(up), 0.0f));
        paint_run(y, centre.x - 0.5f - wide, centre.x - 0.5f - hole);
        paint_run(y, centre.x - 0.5f + hole, centre.x - 0.5f + wide);
    }
}

}  // namespace tidefold
