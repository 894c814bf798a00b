#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// How both rigs trail their subject.
struct FollowTuning {
    float head_height_m = 1.45f;  // keep it inside the capsule: the boom is cast from here
    float level_hz = 3.5f;
    float height_hz = 1.1f;
    float fall_hz = 8.0f;
    float jump_room_m = 1.7f;  // under the height of a jump, the picture bobs with each one
    float depth_hz = 3.0f;

    void describe(Fields& fields);
};

struct BoomTuning {
    float length_m = 7.4f;
    float field_of_view = radians(56);
    float rise = radians(14);
    float look_down = radians(6);
    float close_look_down = radians(13);
    float radius_m = 0.25f;  // keep it under the capsule's
    float slender_m = 0.6f;
    float hold_s = 0.25f;  // at 0, the camera pumps in and out along a row of posts
    float ease_half_life_s = 0.2f;
    float most_ease_speed = 5.0f;
    float keep_m = 3.8f;
    float foresight_s = 0.45f;  // at 0, the camera is pulled in by each wall before it has risen
    float crane_hz = 2.0f;
    float settle_hz = 0.6f;
    float crane_widening = radians(14);
    float fade_from_m = 1.6f;
    float fade_to_m = 0.6f;

    void describe(Fields& fields);
};

struct SideTuning {
    float view_height_m = 12;
    float ground_m = 3;
    float lead_m = 2.4f;
    float lead_hz = 0.55f;
    float turn_hz = 2.2f;
    float fight_scale = 0.75f;

    void describe(Fields& fields);
};

struct FoldMoveTuning {
    float duration_s = 0.45f;
    float slowest_pace = 0.35f;
    float slow_refill_s = 1.5f;
    float least_cycle_s = 0.6f;  // under 0.34, a mashed fold can flash more than three times a second

    void describe(Fields& fields);
};

/// How both views frame a target beside their subject.
struct LockTuning {
    float turn_hz = 1.6f;
    float frame_hz = 0.9f;
    float most_turn_speed = radians(260);  // unbounded, a roll under a giant spins the picture
    float aside_m = 2.2f;                  // at 0, the subject hides whatever is their own size
    float most_aside = radians(58);
    float most_pitch = radians(35);
    float lowest_feet = 0.66f;  // past 0.7, a hint covers them in a small window
    float length_m = 5.6f;
    float pitch = radians(-6);
    float giant_height_m = 4.5f;
    float giant_length_m = 6;
    float giant_pitch = radians(8);

    void describe(Fields& fields);
};

struct CameraTuning {
    FollowTuning follow;
    BoomTuning boom;
    SideTuning side;
    FoldMoveTuning fold;
    LockTuning lock;

    void describe(Fields& fields);
};

}  // namespace tidefold
