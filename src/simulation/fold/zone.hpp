#pragma once

#include <span>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// An upright box in which the world can be folded.
struct FoldZone {
    Vec3 centre{0};
    Vec3 half_size{1};          // along the lane, upwards, and in depth
    Vec3 depth_axis{0, 0, -1};  // level, of length 1: the way that the flat view looks
    bool foldable = true;       // false marks an unfoldable place, which overrides every zone that it overlaps

    [[nodiscard]] bool contains(const Vec3& point) const;
};

/// To the right on the screen.
inline Vec3 lane_of(const Vec3& depth_axis) {
    return {-depth_axis.z, 0, depth_axis.x};
}

inline constexpr int no_zone = -1;

/// The index of the zone that rules a point: the smallest that holds it. `no_zone` outside all of them and in an
/// unfoldable place. A body is where the middle of its capsule is.
int zone_at(std::span<const FoldZone> zones, const Vec3& point);

}  // namespace tidefold
