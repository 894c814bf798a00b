#include "tidefold/render/fog_frame.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

Vec3 zigzag(const Vec3& phase) {
    return glm::abs(glm::fract(phase) - 0.5f);
}

/// About 1 on average.
float drifts_at(const Vec3& phase, float patchiness) {
    const Vec3 folded = zigzag(2.0f * Vec3(phase.y, phase.z, phase.x) + 1.3f * zigzag(phase));
    return std::max(1 + patchiness * 4 * (folded.x + folded.y + folded.z - 0.75f), 0.0f);
}

}  // namespace

Mat3 drift_waves() {
    return {{0.031f, 0.04f, 0.012f}, {-0.017f, 0.06f, 0.036f}, {0.021f, -0.09f, -0.043f}};
}

float metres_outside(const Mat4& to_world, const Vec3& point) {
    const Vec3 local = transform_point(glm::inverse(to_world), point);
    return glm::length(Mat3(to_world) * (local - glm::clamp(local, -1.0f, 1.0f)));
}

float FogFrame::density_at(const GroundFog& ground, const Vec3& point) const {
    float per_m = ground.per_m * exponential(-std::clamp((point.y - ground.level_m) / ground.thickness_m, 0.0f, 50.0f));
    for (const FogEgg& bank : banks) {
        per_m += bank.per_m * saturate(1 - length_squared(transform_point(glm::inverse(bank.to_world), point)));
    }
    return per_m * drifts_at((point - drift_m) * drift_waves(), ground.patchiness);
}

}  // namespace tidefold
