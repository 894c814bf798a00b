#pragma once

#include "tidefold/simulation/collision/face.hpp"

namespace tidefold {

class Fields;

/// The defaults are the Ferrier's. docs/moving.md gives the reach that follows from them.
struct MoverTuning {
    Capsule capsule;
    float step_m = 0.35f;
    float steepest_slope = radians(45);

    float run_speed = 6;  // speeds are in m/s
    float sprint_speed = 8.5f;
    float start_s = 0.12f;      // from rest to a run, on the ground
    float stop_s = 0.08f;       // from a run to rest, on the ground
    float air_start_s = 0.22f;  // the same two in the air
    float air_stop_s = 0.3f;
    float turn_speed = radians(900);  // per second; only the figure turns, so it never delays steering

    float jump_height_m = 1.35f;
    float air_jump_height_m = 1.6f;
    float gravity = 26;         // m/s², while rising with the button held
    float release_gravity = 3;  // this and the next two multiply gravity; rising with the button let go
    float apex_gravity = 0.6f;  // with the button held, while slower than `apex_speed`
    float fall_gravity = 1.5f;
    float apex_speed = 1.5f;
    float terminal_speed = 26;
    int coyote_ticks = 7;
    int jump_buffer_ticks = 7;
    float head_nudge_m = 0.25f;  // how far a jump is moved aside to miss a corner overhead
    float foot_nudge_m = 0.25f;  // how far it is lifted to make a ledge that the feet just missed

    bool grabs_ledges = true;
    float grab_height_m = 1.9f;   // above the feet: the highest ledge that the hands catch
    float hang_height_m = 1.7f;   // above the feet: where the ledge is while hanging
    float vault_height_m = 1.1f;  // a ledge caught lower than this is climbed without a hang
    float climb_speed = 5;
    int hang_ticks = 9;  // before a stick held towards the ledge starts the climb

    float own_zone_reach_m = 8;  // in depth, either way, where the level has no zones

    void describe(Fields& fields);
};

}  // namespace tidefold
