#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// Slats on corner posts, with nothing inside. It fills the box of `size` that stands on the origin.
void add_slatted_box(const Site& site, const Vec3& size);

}  // namespace tidefold
