#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Upright axes with an origin of their own. Collision is worked out in one that sits at the body, so that it is as
/// precise far from the world's origin as near it, and so that a flat body's lane is always X and its depth -Z.
struct Frame {
    Vec3 origin{0};
    Vec3 right{1, 0, 0};  // level, of length 1

    [[nodiscard]] Vec3 vector_in(const Vec3& vector) const {
        return {vector.x * right.x + vector.z * right.z, vector.y, vector.z * right.x - vector.x * right.z};
    }
    [[nodiscard]] Vec3 vector_out(const Vec3& vector) const {
        return {vector.x * right.x - vector.z * right.z, vector.y, vector.z * right.x + vector.x * right.z};
    }
    [[nodiscard]] Vec3 point_in(const Vec3& point) const { return vector_in(point - origin); }
    [[nodiscard]] Vec3 point_out(const Vec3& point) const { return origin + vector_out(point); }
    [[nodiscard]] Frame frame_in(const Frame& other) const { return {point_in(other.origin), vector_in(other.right)}; }
};

/// A box in some frame. For faces that project it stretches further along Z.
struct Region {
    Bounds box;
    float projecting_least_z = box.min.z;
    float projecting_most_z = box.max.z;
};

}  // namespace tidefold
