#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// The habits of a figure that can be placed as an animal.
struct GrazingStyle {
    Vec3 muzzle{0, 0, 0.3f};  // on the head
    Vec2 feed_s{4, 9};
    Vec2 watch_s{3, 7};
    float step_m = 0.5f;

    void describe(Fields& fields);
};

}  // namespace tidefold
