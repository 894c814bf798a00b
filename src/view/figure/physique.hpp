#pragma once

#include <array>

#include "tidefold/view/figure/posture.hpp"
#include "tidefold/view/figure/skeleton.hpp"

namespace tidefold {

/// The proportions of a body with two arms and two legs.
struct Physique {
    float thigh_m = 0.42f;
    float shin_m = 0.40f;
    float ankle_m = 0.09f;  // above the sole
    float toe_m = 0.18f;    // ahead of the ankle
    float hip_width_m = 0.2f;
    float spine_m = 0.49f;  // from the hips to the shoulders
    float shoulder_width_m = 0.42f;
    float neck_m = 0.25f;  // from the shoulders to the middle of the head
    float upper_arm_m = 0.29f;
    float forearm_m = 0.29f;

    [[nodiscard]] float leg_m() const { return thigh_m + shin_m; }

    void describe(Fields& fields);
};

struct Limb {
    Vec3 root{0};
    Vec3 joint{0};
    Vec3 end{0};
};

/// Two bones from `root` to as near `target` as they can reach, with the joint towards `bend`.
Limb reach_with_limb(const Vec3& root, const Vec3& target, float upper_m, float lower_m, const Vec3& bend);

struct FootPlace {
    Vec3 toe{0};  // on the sole: the point that stays put as the heel lifts
    float yaw = 0;
    float dip = 0;      // how far it points down
    float bearing = 0;  // from 0 to 1: how much the hips must sink to keep it in reach
};

/// A point in the world that a hand holds, in place of where the posture has it.
struct Grip {
    Vec3 point{0};
    float weight = 0;
};

/// All that a skeleton is posed from.
struct BodyPlace {
    Vec3 root{0};
    float yaw = 0;
    Posture posture;
    std::array<FootPlace, 2> feet;
    std::array<Grip, 2> grips;
    float least_sink_m = 0;  // give it some of the last pose's sink, or the hips spring up as a foot lifts
};

/// In the world.
struct Joints {
    Bone hips;
    Bone chest;  // between the shoulders
    Bone head;
    std::array<Limb, 2> arms;
    std::array<Limb, 2> legs;
    std::array<Bone, 2> feet;  // at the ankles
    float sink_m = 0;          // how far the hips came down to keep the feet in reach
};

Joints pose_skeleton(const BodyPlace& place, const Physique& physique);

}  // namespace tidefold
