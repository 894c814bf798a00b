#include "tidefold/simulation/mover/tuning.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void MoverTuning::describe(Fields& fields) {
    constexpr Range speed{0.01f, 200};
    constexpr Range time{0.01f, 10};
    constexpr Range weight{0.1f, 10};
    constexpr Range ticks{0, 60};
    constexpr Range height{0, 20};

    fields.number("radius", capsule.radius_m, {0.1f, 5}, "The capsule's radius, in metres.");
    fields.number("height", capsule.height_m, {0.2f, 20}, "The capsule's whole height, in metres.");
    fields.number("step", step_m, {0, 5}, "The highest step that is walked up, in metres.");
    fields.angle("steepest_slope", steepest_slope, {5, 70}, "The steepest slope that can be stood on.");

    fields.number("run_speed", run_speed, speed, "Metres a second.");
    fields.number("sprint_speed", sprint_speed, speed, "Metres a second.");
    fields.number("start_time", start_s, time, "Seconds from rest to a run, on the ground.");
    fields.number("stop_time", stop_s, time, "Seconds from a run to rest, on the ground.");
    fields.number("air_start_time", air_start_s, time, "Seconds from rest to a run, in the air.");
    fields.number("air_stop_time", air_stop_s, time, "Seconds from a run to rest, in the air.");
    fields.angle("turn_speed", turn_speed, {1, 20000}, "Degrees a second that the body turns to face its way.");

    fields.number("jump_height", jump_height_m, height, "Metres that a held jump rises.");
    fields.number("air_jump_height", air_jump_height_m, height, "Metres that a second jump, in the air, rises.");
    fields.number("gravity", gravity, {0.1f, 200}, "Metres a second squared, while rising with jump held.");
    fields.number("release_gravity", release_gravity, weight, "Multiplies gravity while rising with jump let go.");
    fields.number("apex_gravity", apex_gravity, {0.1f, 1}, "Multiplies gravity near the top of a held jump.");
    fields.number("fall_gravity", fall_gravity, weight, "Multiplies gravity while falling.");
    fields.number("apex_speed", apex_speed, {0, 20}, "The upright speed within which a jump is near its top.");
    fields.number("terminal_speed", terminal_speed, speed, "The fastest fall, in metres a second.");
    fields.integer("coyote_ticks", coyote_ticks, ticks, "Ticks after leaving the ground in which a jump still works.");
    fields.integer("jump_buffer_ticks", jump_buffer_ticks, ticks, "Ticks for which an early jump is remembered.");
    fields.number("head_nudge", head_nudge_m, {0, 5}, "Metres that a jump is moved aside to miss a corner overhead.");
    fields.number("foot_nudge", foot_nudge_m, {0, 5}, "Metres that a jump is lifted to make a ledge.");

    fields.flag("grabs_ledges", grabs_ledges, "Whether it catches and climbs ledges.");
    fields.number("grab_height", grab_height_m, height, "The highest ledge that is caught, in metres above the feet.");
    fields.number("hang_height", hang_height_m, height, "Metres from the feet up to the ledge, while hanging.");
    fields.number("vault_height", vault_height_m, height, "A ledge caught lower than this is climbed with no hang.");
    fields.number("climb_speed", climb_speed, {0.5f, 20}, "Metres a second.");
    fields.integer("hang_ticks", hang_ticks, ticks, "Ticks of hanging before a held stick starts the climb.");

    fields.number("own_zone_reach", own_zone_reach_m, {0.5f, 100},
                  "Metres of depth that a fold reaches either way, in a level with no zones.");

    if (capsule.height_m < 2 * capsule.radius_m)
        fields.reject("height", "a capsule is at least two radii tall; raise the height or lower the radius");
    if (step_m >= capsule.height_m) fields.reject("step", "a step must be lower than the capsule; lower it");
    if (hang_height_m > grab_height_m)
        fields.reject("hang_height", "the hands cannot hang from higher than they reach; keep it within grab_height");
    if (grabs_ledges && grab_height_m <= foot_nudge_m)
        fields.reject("grab_height", "the hands must reach higher than foot_nudge; raise it, or turn grabs_ledges off");
}

}  // namespace tidefold
