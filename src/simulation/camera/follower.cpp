#include "tidefold/simulation/camera/follower.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// Above the floor by the first, the camera is going down a kerb. By the second, it is being left behind by a fall.
constexpr Vec2 fall_lag_m{0.25f, 1.2f};

}  // namespace

Vec3 depth_slip(const Body& before, const Body& after) {
    if (!before.fold.flat && !after.fold.flat) return Vec3(0);
    return after.fold.depth_axis * after.fold.depth_of(after.feet - before.feet);
}

Follower::Follower(const Body& body, const FollowTuning& tuning)
    : last_(body), head_(body.feet + world_up * tuning.head_height_m), floor_y_(body.feet.y) {}

void Follower::advance(const Body& body, float elapsed_s, const FollowTuning& tuning) {
    const Vec3 depth_lag_before = depth_lag_.value;
    depth_lag_.value -= depth_slip(last_, body);
    depth_lag_.follow(Vec3(0), SpringStep(tuning.depth_hz, 1, elapsed_s));
    moved_ = (body.feet - last_.feet) + (depth_lag_.value - depth_lag_before);
    head_ = body.feet + world_up * tuning.head_height_m + depth_lag_.value;
    last_ = body;

    level_lag_.trail(horizontal(moved_), SpringStep(tuning.level_hz, 1, elapsed_s));
    follow_height(body, elapsed_s, tuning);
}

void Follower::follow_height(const Body& body, float elapsed_s, const FollowTuning& tuning) {
    const float feet_y = body.feet.y;
    const float floor_y =
        body.stance == Stance::airborne ? std::clamp(floor_y_, feet_y - tuning.jump_room_m, feet_y) : feet_y;
    // Trailing a fall as softly as a climb would hide the ground that it ends on.
    const float haste = ease_between(fall_lag_m.x, fall_lag_m.y, above_floor_.value);
    above_floor_.trail(floor_y - floor_y_, SpringStep(glm::mix(tuning.height_hz, tuning.fall_hz, haste), 1, elapsed_s));
    floor_y_ = floor_y;
    height_lag_m_ = floor_y - feet_y + above_floor_.value;
}

}  // namespace tidefold
