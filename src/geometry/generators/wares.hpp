// Goods and clothes, for shops and for the people who took them.
#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// One of a few faded dyes, none of them near a reserved colour.
[[nodiscard]] Vec3 faded_dye(Random& random);

/// A shirt, a dress, trousers or a towel in the plane z = 0, hanging from the origin.
void add_garment(const Site& site);
/// A taped cardboard box that stands on the origin.
void add_carton(const Site& site, const Vec3& size);

}  // namespace tidefold
