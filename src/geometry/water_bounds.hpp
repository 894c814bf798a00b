// The room that water takes up, in the frame of the model that holds it.
#pragma once

#include "tidefold/geometry/model.hpp"

namespace tidefold {

inline Bounds bounds_of(const Pool& pool) {
    const Vec3 half{pool.size.x / 2, 0, pool.size.y / 2};
    Bounds bounds{-half - world_up * pool.depth_m, half};
    for (const Vec3& point : pool.arcs) bounds.include(point);
    return bounds.transformed(pool.transform);
}

inline Bounds bounds_of(const Spout& spout) {
    return Bounds{{-spout.width_m / 2, -spout.fall_m, 0}, {spout.width_m / 2, 0, spout.throw_m}}.transformed(
        spout.transform);
}

}  // namespace tidefold
