#pragma once

#include "tidefold/core/viewpoint.hpp"

namespace tidefold {

/// A camera described by how it shows one point. Blending two moves that point, and changes its size, evenly.
struct Framing {
    float yaw = 0;
    float pitch = 0;
    Vec2 place{0};            // of the point on the screen, in half heights from the centre
    float half_height_m = 1;  // at the point's depth
    float lens = 0;           // the tangent of half the field of view; 0 is orthographic
    float near_m = 1;         // how far before the point the near plane is

    /// The focus is at the point's depth.
    [[nodiscard]] Viewpoint viewpoint(const Vec3& point) const;
};

/// Yaw is mixed as it stands, so the caller chooses which way round it goes.
Framing mix(const Framing& from, const Framing& to, float share);

}  // namespace tidefold
