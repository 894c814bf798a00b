#pragma once

#include "tidefold/render/projection.hpp"

namespace tidefold {

/// From the cube from -1 to 1 to view space, for a `box` that puts that cube in the world.
[[nodiscard]] Mat4 box_in_view(const Projection& camera, const Mat4& box);

/// In clip space, the corners of a rectangle round the part of that cube that is past the near plane.
[[nodiscard]] Vec4 corners_covered(const Projection& camera, const Mat4& to_view);

/// What the depth buffer holds for a surface so far ahead of the focus.
[[nodiscard]] float depth_at(const Projection& camera, float ahead_m);

}  // namespace tidefold
