// How much of a part to draw, from 0 to 1, where it would get in the way of the view.
#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

/// The camera keeps clear only of solids, so a small thing that it brushes past dithers away.
float visibility_near_eye(const Bounds& local, const Mat4& transform, const Vec3& eye);

/// For a box in the world that may stand between the eye and the Ferrier.
float visibility_before_hero(const Bounds& box, const Vec3& eye, const Vec3& hero_feet);

}  // namespace tidefold
