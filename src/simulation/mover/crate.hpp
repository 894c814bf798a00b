#pragma once

#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

class Fields;

struct CrateTuning {
    float push_speed = 2.2f;  // m/s
    float gravity = 30;
    float terminal_speed = 20;
    float step_m = 0.06f;  // it rides over cracks and sills this low, and a kerb stops it

    void describe(Fields& fields);
};

/// The state that a crate has beside its `MovingSolid`. It collides as the bounds of its shape, and never tips.
struct Crate {
    float fall_speed = 0;
    bool grounded = false;
    SolidId ground = no_solid;

    bool operator==(const Crate&) const = default;

    template <typename Visit>
    void each_field(Visit&& visit) const {
        visit(fall_speed);
        visit(grounded);
        visit(ground);
    }
};

struct CrateReport {
    bool slid = false;
    bool landed = false;
    float landing_speed = 0;
};

/// One tick, after lifts have moved and before bodies step. It calls `solid.move_to`; `solid` may be one of the
/// surroundings' own. `push` is the last `StepReport::push_direction` that named it, or zero. A crate meets what is at
/// its own depth only; `flat` says which solids exist.
CrateReport step_crate(Crate& crate, MovingSolid& solid, const Vec3& push, bool flat, const Surroundings& surroundings,
                       const CrateTuning& tuning);

}  // namespace tidefold
