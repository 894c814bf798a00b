#include "tidefold/render/water.hpp"

#include <algorithm>

namespace tidefold {

Bounds Shower::bounds() const {
    if (size.x == infinity) return {-size, size};
    return Bounds{horizontal(size) / -2.0f, Vec3(size.x / 2, size.y, size.z / 2)}.transformed(transform);
}

float Shower::share_at(const Vec3& point) const {
    if (size.x == infinity) return 1;
    const Vec3 offset = point - Vec3(transform[3]);
    const auto inside_m = [&](int axis, float middle) {
        const float stretch = glm::length(Vec3(transform[axis]));
        const float along_m = glm::dot(offset, Vec3(transform[axis])) / stretch;
        return size[axis] * stretch / 2 - std::abs(along_m - middle * stretch);
    };
    if (inside_m(1, size.y / 2) < 0) return 0;
    return ramp(0, fade_m, std::min(inside_m(0, 0), inside_m(2, 0)));
}

std::optional<float> WaterFrame::top_at(const Vec3& point, float above_m) const {
    // Shallow water is often a thin box over its floor.
    constexpr float below_m = 0.5f;
    std::optional<float> highest;
    for (const Shown<Pool>& shown : pools) {
        const Pool* pool = shown.what;
        const Mat4& transform = shown.transform;
        const Vec3 offset = point - Vec3(transform[3]);
        const auto along = [&](int axis) {
            return glm::dot(offset, Vec3(transform[axis])) / length_squared(Vec3(transform[axis]));
        };
        if (shown.visibility < 0.5f) continue;
        if (std::abs(along(0)) > pool->size.x / 2 || std::abs(along(2)) > pool->size.y / 2) continue;
        const float over_m = along(1) * transform[1].y;
        if (over_m > above_m || over_m < -pool->depth_m * transform[1].y - below_m) continue;
        highest = std::max(highest.value_or(-infinity), point.y - over_m);
    }
    return highest;
}

float WaterFrame::rain_at(const Vec3& point) const {
    float heaviest = 0;
    for (const Shower& shower : showers) heaviest = std::max(heaviest, shower.intensity * shower.share_at(point));
    return heaviest;
}

}  // namespace tidefold
