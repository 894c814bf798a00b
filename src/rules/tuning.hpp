#pragma once

#include "tidefold/simulation/mover/crate.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

struct RulesTuning {
    int death_ticks = 30;            // from dying to standing at the checkpoint
    float stick_turn = radians(30);  // under 45, so that a second key counts as a turn
    float use_reach_m = 0.8f;        // beyond the capsule
    float pickup_reach_m = 0.25f;

    void describe(Fields& fields);
};

/// content/tuning.toml.
struct Tuning {
    MoverTuning mover;
    CrateTuning crate;
    RulesTuning rules;

    void describe(Fields& fields);
};

}  // namespace tidefold
