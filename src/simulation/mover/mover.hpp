#pragma once

#include <cstdint>

#include "tidefold/simulation/collision/surroundings.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

/// What a body tries to do in one tick.
struct Intent {
    Vec3 move{0};  // level, in the world's axes, at most 1 long; flat, only its part along the lane counts
    bool sprint = false;
    bool jump_pressed = false;  // on the tick of the press only
    bool jump_held = false;
    bool may_air_jump = false;  // a press in the air jumps again, once
    bool fold_pressed = false;  // on the tick of the press only: folds when deep, unfolds when flat
    float view_yaw = 0;         // chooses the depth axis where the level has no zones
};

enum class Unfolded : std::uint8_t { no, by_choice, left_zone, axis_changed };

/// Why a flat body's depth changed.
enum class DepthChange : std::uint8_t {
    none,
    wall,     // slid along, or round, something at its own depth
    floor,    // only a projected floor held it
    ledge,    // caught or climbed a ledge
    carried,  // rode, or was pushed by, a moving solid
};

/// What happened in one tick.
struct StepReport {
    bool jumped = false;
    bool air_jumped = false;
    bool landed = false;
    float landing_speed = 0;  // downwards
    bool bumped_head = false;
    bool grabbed = false;
    bool climbed = false;  // the climb ended on top
    bool folded = false;
    bool fold_refused = false;
    Unfolded unfolded = Unfolded::no;
    DepthChange depth_change = DepthChange::none;
    float depth_change_m = 0;
    SolidId pushing = no_solid;  // the moving solid that it walks against, at its own depth or in projection
    Vec3 push_direction{0};      // level, of length 1
    bool crushed = false;        // there is no room left for it: the rules must kill it or put it elsewhere
};

/// One tick. Move the solids first.
StepReport step_body(Body& body, const Intent& intent, const Surroundings& surroundings, const MoverTuning& tuning);

}  // namespace tidefold
