#include "tidefold/simulation/camera/camera_tuning.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

constexpr Range stiffness{0.05f, 30};

}  // namespace

void FollowTuning::describe(Fields& fields) {
    fields.number("head_height_m", head_height_m, {0.1f, 10}, "The point that is framed, above the feet.");
    fields.number("level_hz", level_hz, stiffness, "How tightly the camera follows along the ground.");
    fields.number("height_hz", height_hz, stiffness, "How quickly it comes to the height of a new floor.");
    fields.number("fall_hz", fall_hz, stiffness, "How tightly it follows a long fall.");
    fields.number("jump_room_m", jump_room_m, {0, 20}, "How far a jump rises before the camera follows.");
    fields.number("depth_hz", depth_hz, stiffness, "How quickly it takes up a change of depth when flat.");
}

void BoomTuning::describe(Fields& fields) {
    fields.number("length_m", length_m, {1, 50}, "From the head to the eye, when nothing is in the way.");
    fields.angle("field_of_view", field_of_view, {10, 120}, "From the top of the picture to the bottom.");
    fields.angle("rise", rise, {-45, 45}, "How far the boom rises when the player looks level.");
    fields.angle("look_down", look_down, {-45, 45}, "How far the lens dips when the player looks level.");
    fields.angle("close_look_down", close_look_down, {0, 20}, "How much further it dips when pulled right in.");
    fields.number("radius_m", radius_m, {0.05f, 1}, "The room kept round the eye.");
    fields.number("slender_m", slender_m, {0, 5}, "Backdrop up to about this wide may pass in front of the subject.");
    fields.number("hold_s", hold_s, {0, 5}, "The wait before it eases back out.");
    fields.number("ease_half_life_s", ease_half_life_s, {0.01f, 5}, "The time in which it eases half way out.");
    fields.number("most_ease_speed", most_ease_speed, {0.1f, 100}, "The fastest that it moves out, in m/s.");
    fields.number("keep_m", keep_m, {0, 50},
                  "The boom rises over what is behind to keep this distance. At 0 it never does.");
    fields.number("foresight_s", foresight_s, {0, 2}, "How far ahead it looks for what will be behind.");
    fields.number("crane_hz", crane_hz, stiffness, "How quickly it rises, or ducks under a roof.");
    fields.number("settle_hz", settle_hz, stiffness, "How quickly it comes down again.");
    fields.angle("crane_widening", crane_widening, {0, 40}, "How much wider the view is from high up.");
    fields.number("fade_from_m", fade_from_m, {0, 50}, "Nearer than this, the subject starts to dither away.");
    fields.number("fade_to_m", fade_to_m, {0, 50}, "Nearer than this, the subject is gone.");
    if (fade_to_m >= fade_from_m) fields.reject("fade_to_m", "the fade has no room; make it less than fade_from_m");
    if (std::abs(rise - look_down) >= field_of_view / 2) {
        fields.reject("look_down", "the subject is out of the picture; keep it within half a field_of_view of rise");
    }
}

void SideTuning::describe(Fields& fields) {
    fields.number("view_height_m", view_height_m, {3, 100}, "What is seen, from top to bottom.");
    fields.number("ground_m", ground_m, {0, 50}, "What is seen below the feet.");
    fields.number("lead_m", lead_m, {0, 20}, "How far it looks ahead of a run.");
    fields.number("lead_hz", lead_hz, stiffness, "How quickly it looks the other way.");
    fields.number("turn_hz", turn_hz, stiffness, "How quickly it turns from one zone's axis to another's.");
    fields.number("fight_scale", fight_scale, {0.4f, 1}, "The share of view_height_m that is seen in a close fight.");
    if (ground_m >= view_height_m) fields.reject("ground_m", "only ground is seen; make it less than view_height_m");
}

void FoldMoveTuning::describe(Fields& fields) {
    fields.number("duration_s", duration_s, {0.1f, 5}, "The length of the move between the views.");
    fields.number("slowest_pace", slowest_pace, {0.05f, 1}, "The pace of time in the middle of the move.");
    fields.number("slow_refill_s", slow_refill_s, {0.1f, 60}, "The rest that earns one whole move of slow motion.");
    fields.number("least_cycle_s", least_cycle_s, {0.34f, 5}, "The least time between two moves the same way.");
}

void LockTuning::describe(Fields& fields) {
    fields.number("turn_hz", turn_hz, stiffness, "How tightly the deep view turns after a target.");
    fields.number("frame_hz", frame_hz, stiffness, "How quickly either view tilts, leans and backs off for one.");
    fields.angle("most_turn_speed", most_turn_speed, {30, 2000}, "The fastest that it turns, in degrees a second.");
    fields.number("aside_m", aside_m, {0, 10}, "How far to one side of the subject the target is kept.");
    fields.angle("most_aside", most_aside, {0, 80}, "The most that the view turns away from it for that.");
    fields.angle("most_pitch", most_pitch, {10, 89},
                 "The steepest that it looks down. It swings round a wall instead.");
    fields.number("lowest_feet", lowest_feet, {0.2f, 1},
                  "How far below the picture's middle the feet may be; 1 is its edge.");
    fields.number("length_m", length_m, {1, 50}, "The boom's length for a target of the subject's size.");
    fields.angle("pitch", pitch, {-45, 45}, "The look's pitch for such a target.");
    fields.number("giant_height_m", giant_height_m, {2.5f, 50}, "How tall a giant is. Other sizes are in proportion.");
    fields.number("giant_length_m", giant_length_m, {1, 50}, "The boom's length for a giant.");
    fields.angle("giant_pitch", giant_pitch, {-45, 45}, "The look's pitch for a giant.");
}

void CameraTuning::describe(Fields& fields) {
    fields.group("follow", [this](Fields& inner) { follow.describe(inner); }, "How both views trail the subject.");
    fields.group("boom", [this](Fields& inner) { boom.describe(inner); }, "The third-person view.");
    fields.group("side", [this](Fields& inner) { side.describe(inner); }, "The flat view.");
    fields.group("fold", [this](Fields& inner) { fold.describe(inner); }, "The move between them.");
    fields.group("lock", [this](Fields& inner) { lock.describe(inner); }, "How both frame a target.");
}

}  // namespace tidefold
