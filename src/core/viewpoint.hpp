#pragma once

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

/// A camera described from what it looks at, so that perspective narrows into orthographic with no special case.
/// View space has its origin at the focus, with x to the right, y up and z *ahead*.
struct Viewpoint {
    Vec3 focus{0};
    float yaw = 0;
    float pitch = 0;
    float half_height_m = 3;   // half of what is seen, top to bottom, at the focus
    float convergence = 0.2f;  // 1 / the eye's distance from the focus; 0 is orthographic
    float near_m = -4.9f;      // the clipping planes, measured ahead from the focus
    float far_m = 400;

    /// A perspective camera at `eye`. `field_of_view` is top to bottom.
    static Viewpoint looking_at(const Vec3& eye, const Vec3& target, float field_of_view, float near_from_eye_m = 0.1f);

    /// Columns: right, up and ahead.
    [[nodiscard]] Mat3 axes() const {
        const Mat3 turn = rotation(yaw, pitch);
        return {turn[0], turn[1], -turn[2]};
    }

    /// How many times smaller a thing looks at `ahead_m` than at the focus.
    [[nodiscard]] float shrink_at(float ahead_m) const { return 1 + ahead_m * convergence; }

    /// From the picture's centre, in half heights: y is 1 at the top edge.
    [[nodiscard]] Vec2 on_screen(const Vec3& point) const {
        const Vec3 seen = (point - focus) * axes();
        return Vec2(seen) / (half_height_m * shrink_at(seen.z));
    }

    /// The point that appears at `screen` and lies `ahead_m` past the focus.
    [[nodiscard]] Vec3 in_world(Vec2 screen, float ahead_m) const {
        return focus + axes() * Vec3(screen * (half_height_m * shrink_at(ahead_m)), ahead_m);
    }
};

inline Viewpoint Viewpoint::looking_at(const Vec3& eye, const Vec3& target, float field_of_view,
                                       float near_from_eye_m) {
    const Vec3 ahead = target - eye;
    const float distance_m = glm::length(ahead);
    return {.focus = target,
            .yaw = yaw_of(ahead),
            .pitch = arc_tangent(ahead.y, glm::length(horizontal(ahead))),
            .half_height_m = distance_m * sine(field_of_view / 2) / cosine(field_of_view / 2),
            .convergence = 1 / distance_m,
            .near_m = near_from_eye_m - distance_m};
}

}  // namespace tidefold
