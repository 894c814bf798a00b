#pragma once

#include <cmath>

#include "tidefold/core/viewpoint.hpp"

namespace tidefold {

/// What the cast is seen through. Enemies and animals outside it are neither posed nor built.
struct Audience {
    /// A body is drawn as far off as this many times its height, and fades over the last tenth.
    static constexpr float seen_heights = 26;
    /// Beyond the picture's edge, in heights: room for a weapon and a shadow.
    static constexpr float margin_heights = 1.5f;

    Viewpoint viewpoint;
    float aspect = 32.0f / 9;  // width over height

    /// `keeping` multiplies the margin.
    [[nodiscard]] bool sees(const Vec3& feet, float height_m, float keeping = 1) const {
        const Vec3 seen = (feet + world_up * (height_m / 2) - viewpoint.focus) * viewpoint.axes();
        const float margin_m = margin_heights * height_m * keeping;
        const float half_m = viewpoint.half_height_m * viewpoint.shrink_at(seen.z);
        return std::abs(seen.z) < seen_heights * height_m && std::abs(seen.y) < half_m + margin_m &&
               std::abs(seen.x) < half_m * aspect + margin_m * (1 + viewpoint.half_height_m * viewpoint.convergence);
    }

    [[nodiscard]] float visibility_of(const Vec3& feet, float height_m) const {
        const float furthest_m = seen_heights * height_m;
        return ramp(furthest_m, 0.9f * furthest_m, std::abs(glm::dot(feet - viewpoint.focus, viewpoint.axes()[2])));
    }
};

}  // namespace tidefold
