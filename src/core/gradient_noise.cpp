#include "tidefold/core/gradient_noise.hpp"

#include "tidefold/core/noise.hpp"

namespace tidefold {

float gradient_noise(Vec2 point, std::uint32_t seed) {
    const Vec2 corner = glm::floor(point);
    const Vec2 within = point - corner;
    const auto slope_from = [&](int x, int y) {
        // One hash gives both components: its high twelve bits and its low twelve.
        const float hashed = cell_noise(Int2(corner) + Int2(x, y), seed);
        return glm::dot(Vec2(hashed, glm::fract(hashed * 4096)) * 2.0f - 1.0f, within - Vec2(x, y));
    };
    const Vec2 weight = within * within * (3.0f - 2.0f * within);
    const float below = glm::mix(slope_from(0, 0), slope_from(1, 0), weight.x);
    const float above = glm::mix(slope_from(0, 1), slope_from(1, 1), weight.x);
    return saturate(0.5f + glm::mix(below, above, weight.y));
}

}  // namespace tidefold
