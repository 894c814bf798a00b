// From a posture to bones: first the trunk, then the limbs that reach out from it.
#pragma once

#include <array>

#include "tidefold/view/figure/posture.hpp"
#include "tidefold/view/figure/skeleton.hpp"

namespace tidefold {

inline constexpr int most_feet = 4;

/// The proportions of a body. The defaults are a person's.
struct Physique {
    int legs = 2;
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
    float tail_m = 0.4f;
    Vec3 jaw{0, -0.05f, 0};    // its hinge, on the head
    Vec3 ear{0.1f, 0.05f, 0};  // the root of the right one
    float neck_follows_head = 0.5f;

    [[nodiscard]] bool four_legged() const { return legs == most_feet; }
    [[nodiscard]] float leg_m() const { return thigh_m + shin_m; }
    [[nodiscard]] float arm_m() const { return upper_arm_m + forearm_m; }
    /// Its legs, against a person's. Distances that are not settings grow with it.
    [[nodiscard]] float size() const { return leg_m() / Physique{}.leg_m(); }
    [[nodiscard]] Vec3 shoulder(const Bone& chest, Side side) const {
        return chest.at({sign_of(side) * shoulder_width_m / 2, 0, 0});
    }

    void describe(Fields& fields);
};

struct Limb {
    Vec3 root{0};
    Vec3 joint{0};
    Vec3 end{0};
    Vec3 hinge{1, 0, 0};  // to the right, when the limb hangs and its joint bends ahead
};

/// Two bones from `root` to as near `target` as they can reach, with the joint towards `bend`.
Limb reach_with_limb(const Vec3& root, const Vec3& target, float upper_m, float lower_m, const Vec3& bend);

/// The least turn that takes one direction to another.
Mat3 turn_between(const Vec3& from, const Vec3& to);
Bone blend_bones(const Bone& from, const Bone& to, float share);

struct FootPlace {
    Vec3 toe{0};  // on the sole: the point that stays put as the heel lifts
    float yaw = 0;
    float dip = 0;      // how far it points down
    float bearing = 0;  // from 0 to 1: how much the body must sink to keep it in reach
};

using FootPlaces = std::array<FootPlace, most_feet>;

/// Feet are counted as `Posture::foot` counts them.
constexpr BoneName ankle_of(int foot) {
    return std::array{BoneName::left_foot, BoneName::right_foot, BoneName::left_hand, BoneName::right_hand}[foot];
}
constexpr BoneName hand_of(Side side) {
    return side == left_side ? BoneName::left_hand : BoneName::right_hand;
}
constexpr BoneName weapon_bone(int weapon) {
    return weapon == 0 ? BoneName::weapon_1 : BoneName::weapon_2;
}
/// Where the toe of a posed foot is.
Vec3 toe_of(const Skeleton& skeleton, const Physique& physique, int foot);

/// All that a trunk is posed from.
struct BodyPlace {
    Vec3 root{0};
    float yaw = 0;
    float legs_turn = 0;  // to the left of the yaw, in a sidestep
    Vec2 ground_m{0};     // four legs: how far the ground under the hind and the forefeet is above the root
    Posture posture;
};

/// The hips, the chest and the head, in the world.
struct Trunk {
    Trunk(const BodyPlace& place, const Physique& physique);

    /// Where the tumble takes a point.
    [[nodiscard]] Vec3 tumbled(const Vec3& point) const { return pivot + tumble * (point - pivot); }
    /// Moves both ends of the spine, which turns to follow them.
    void shift(const Vec3& hips_by, const Vec3& chest_by);

    Bone hips;
    Bone chest;
    Bone head;
    Mat3 facing{1};  // with the tumble
    Mat3 tumble{1};
    Vec3 pivot{0};
};

/// Lowers the trunk until the feet are in reach, and poses it and the legs. It returns how far the hips and the chest
/// sank, which is no less than `least_sink_m`, and past that no more than `most_sink_m`.
Vec2 pose_on_feet(Skeleton& skeleton, Trunk trunk, const FootPlaces& feet, Vec2 least_sink_m, float most_sink_m,
                  const Physique& physique);
/// After the trunk. An arm that `must_reach` stretches as far as it has to.
void pose_arm(Skeleton& skeleton, Side side, const Vec3& hand, bool must_reach, const Physique& physique);
/// The belly, the neck, the jaw, the ears and the tail, from the trunk's bones. The tail's tip is turned by `tail_tip`.
void pose_details(Skeleton& skeleton, const Posture& posture, const Vec3& tail_tip, const Physique& physique);

}  // namespace tidefold
