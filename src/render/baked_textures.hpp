#pragma once

#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// Every pattern in a row of its own: at full size, then to its right at a half, a quarter and an eighth.
Image make_pattern_atlas();

/// The thickness of cloud, in red. It repeats both ways.
Image make_cloud_tile();

}  // namespace tidefold
