// A swing is the angle from the way to the quarry to the way that the camera looks. At 0 the subject hides the quarry.
#pragma once

#include "tidefold/simulation/camera/boom_space.hpp"

namespace tidefold {

struct SwingScene {
    const BoomSpace* space;
    Vec3 root;
    Vec3 motion;  // of the root, in the next moment
    float bearing;
    float distance_m;
    float length_m;  // of the boom
    float rise;
    float most_rise;
    float aside;  // the swing, to either side, that is best in the open
};

struct Swing {
    float angle = 0;
    bool cramped = false;  // even there, the eye is too close to show the subject
};

/// The swing nearest to `aside` that leaves the eye room, and that it can get to from `now` without meeting a wall.
/// `last` is the previous answer, which it leans to.
[[nodiscard]] Swing choose_swing(const SwingScene& scene, float now, float last);

}  // namespace tidefold
