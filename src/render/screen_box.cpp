#include "tidefold/render/screen_box.hpp"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>

namespace tidefold {

Mat4 box_in_view(const Projection& camera, const Mat4& box) {
    Mat4 to_view(glm::transpose(camera.axes) * Mat3(box));
    to_view[3] = Vec4(camera.to_view(Vec3(box[3])), 1);
    return to_view;
}

Vec4 corners_covered(const Projection& camera, const Mat4& to_view) {
    std::array<Vec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        corners[index] = transform_point(to_view, Vec3(index & 1U, (index >> 1U) & 1U, index >> 2U) * 2.0f - 1.0f);
    }
    Bounds covered;
    const auto cover = [&](const Vec3& seen) {
        covered.include({Vec2(seen) * (camera.texels_per_m / camera.shrink_at(seen.z)), 0});
    };
    for (unsigned index = 0; index < corners.size(); ++index) {
        const Vec3& corner = corners[index];
        if (corner.z < camera.near_m) continue;
        cover(corner);
        for (const unsigned axis : {1U, 2U, 4U}) {
            const Vec3& other = corners[index ^ axis];
            if (other.z < camera.near_m) cover(glm::mix(corner, other, ramp(corner.z, other.z, camera.near_m)));
        }
    }
    // What it is cast on may have been snapped by half a texel.
    covered = covered.padded(1);
    return glm::clamp(Vec4(Vec2(covered.min), Vec2(covered.max)) * 2.0f / Vec4(camera.size, camera.size), -1.0f, 1.0f);
}

float depth_at(const Projection& camera, float ahead_m) {
    const Vec4 clip = camera.to_clip({0, 0, std::clamp(ahead_m, camera.near_m, camera.far_m)}, 0);
    return saturate(clip.z / clip.w);
}

}  // namespace tidefold
