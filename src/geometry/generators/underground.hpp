#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// What the flat view finds in the ground: pipes, roots, cellars and relics. They are drawn as a picture facing +Z,
/// which is centred on x = 0, hangs from y = 0 and lies within half a metre in front of z = 0.
void add_underground(const Site& site, Vec2 size);

}  // namespace tidefold
