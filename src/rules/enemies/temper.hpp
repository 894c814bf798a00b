#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

/// How a kind of enemy thinks: the `[mind]` table of its file.
struct Temper {
    float sight_m = 14;
};

}  // namespace tidefold
