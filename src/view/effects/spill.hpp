#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Blood, or the like, as it leaves a body.
struct Spill {
    Vec3 point{0};
    Vec3 direction{0};  // level; with none it falls, and pools
    Vec3 colour{0};
    float size_m = 0;
    float delay_s = 0;
};

}  // namespace tidefold
