#include "tidefold/view/figure/physique.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

/// A limb is never quite straight, where its joint would snap with the least change of reach.
constexpr float straightest = 0.995f;
constexpr float most_sink_m = 0.8f;
/// The hips take this share of the torso's bow and tilt, so that the back curves.
constexpr float hip_share = 0.55f;
/// The spine shortens by this for each metre that the hips drop: squash and stretch.
constexpr float squash_per_m = 0.35f;

Mat3 turned(float yaw, const Vec3& turn) {
    return rotation(yaw + turn.y, -turn.x, turn.z);
}

Bone ankle_of(const FootPlace& foot, const Physique& physique) {
    const Mat3 turn = rotation(foot.yaw, -foot.dip);
    return {foot.toe + turn * Vec3(0, physique.ankle_m, physique.toe_m), turn};
}

Vec3 hip_joint(const Bone& hips, Side side, const Physique& physique) {
    return hips.at({sign_of(side) * physique.hip_width_m / 2, 0, 0});
}

/// How far the hips must come down for a leg to reach its ankle.
float sink_to_reach(const Vec3& hip, const Vec3& ankle, float leg_m) {
    const float upright_m =
        std::sqrt(std::max(0.0f, square(leg_m * straightest) - length_squared(horizontal(ankle - hip))));
    return std::clamp(hip.y - ankle.y - upright_m, 0.0f, most_sink_m);
}

void pose_legs(Joints& skeleton, const BodyPlace& place, const Physique& physique) {
    skeleton.sink_m = place.least_sink_m;
    for (const Side side : left_and_right) {
        skeleton.feet[side] = ankle_of(place.feet[side], physique);
        const Vec3 hip = hip_joint(skeleton.hips, side, physique);
        const float needed_m = sink_to_reach(hip, skeleton.feet[side].position, physique.leg_m());
        skeleton.sink_m = std::max(skeleton.sink_m, needed_m * place.feet[side].bearing);
    }
    skeleton.hips.position.y -= skeleton.sink_m;

    for (const Side side : left_and_right) {
        Bone& foot = skeleton.feet[side];
        const Vec3 hip = hip_joint(skeleton.hips, side, physique);
        // Square to the leg, so that the knee stays ahead however far the foot is kicked back or lifted.
        const Vec3 knee_axis = skeleton.hips.turn[0] + foot.turn[0];
        const Vec3 bend = glm::cross(knee_axis, foot.position - hip);
        skeleton.legs[side] = reach_with_limb(hip, foot.position, physique.thigh_m, physique.shin_m, bend);
        foot.position = skeleton.legs[side].end;
    }
}

void pose_arms(Joints& skeleton, const BodyPlace& place, const Mat3& facing, const Physique& physique) {
    for (const Side side : left_and_right) {
        const Vec3 shoulder = skeleton.chest.at({sign_of(side) * physique.shoulder_width_m / 2, 0, 0});
        const Vec3 free = shoulder + from_posture(facing, place.posture[Posture::hand(side)]);
        const Vec3 hand = glm::mix(free, place.grips[side].point, place.grips[side].weight);
        const Vec3 right = skeleton.chest.turn[0];
        const Vec3 bend = glm::cross(normalize_or(hand - shoulder, -world_up), right) + right * (sign_of(side) * 0.6f);
        skeleton.arms[side] = reach_with_limb(shoulder, hand, physique.upper_arm_m, physique.forearm_m, bend);
    }
}

}  // namespace

void Physique::describe(Fields& fields) {
    constexpr Range length{0.01f, 5};
    fields.number("thigh_m", thigh_m, length, "From the hip to the knee.");
    fields.number("shin_m", shin_m, length, "From the knee to the ankle.");
    fields.number("ankle_m", ankle_m, length, "From the ankle to the sole.");
    fields.number("toe_m", toe_m, length, "How far the toe is ahead of the ankle.");
    fields.number("hip_width_m", hip_width_m, length, "Between the hip joints.");
    fields.number("spine_m", spine_m, length, "From the hips to the shoulders.");
    fields.number("shoulder_width_m", shoulder_width_m, length, "Between the shoulder joints.");
    fields.number("neck_m", neck_m, length, "From the shoulders to the middle of the head.");
    fields.number("upper_arm_m", upper_arm_m, length, "From the shoulder to the elbow.");
    fields.number("forearm_m", forearm_m, length, "From the elbow to the middle of the hand.");
}

Limb reach_with_limb(const Vec3& root, const Vec3& target, float upper_m, float lower_m, const Vec3& bend) {
    const Vec3 along = normalize_or(target - root, -world_up);
    const float full_m = upper_m + lower_m;
    const float shortest_m = std::abs(upper_m - lower_m) + full_m * (1 - straightest);
    const float span_m = std::min(std::max(glm::distance(root, target), shortest_m), full_m * straightest);
    const float joint_along_m = (square(span_m) + square(upper_m) - square(lower_m)) / (2 * span_m);
    const float joint_out_m = std::sqrt(std::max(0.0f, square(upper_m) - square(joint_along_m)));
    const Vec3 any_way_out = normalize_or(glm::cross(along, world_up), {1, 0, 0});
    const Vec3 out = normalize_or(glm::cross(along, glm::cross(bend, along)), any_way_out);
    return {root, root + along * joint_along_m + out * joint_out_m, root + along * span_m};
}

Joints pose_skeleton(const BodyPlace& place, const Physique& physique) {
    const Posture& posture = place.posture;
    const Mat3 facing = rotation(place.yaw);
    const Vec3& torso = posture[Posture::torso];

    Joints skeleton;
    const float standing_m = physique.ankle_m + physique.leg_m();
    skeleton.hips = {place.root + world_up * standing_m + from_posture(facing, posture[Posture::hips]),
                     turned(place.yaw, torso * Vec3(hip_share, -hip_share, hip_share))};
    pose_legs(skeleton, place, physique);

    const float spine_m = physique.spine_m * (1 + squash_per_m * posture[Posture::hips].y);
    skeleton.chest.turn = turned(place.yaw, torso);
    skeleton.chest.position =
        skeleton.hips.position + (skeleton.hips.turn[1] * 0.25f + skeleton.chest.turn[1] * 0.75f) * spine_m;
    skeleton.head.turn = turned(place.yaw, posture[Posture::head]);
    skeleton.head.position =
        skeleton.chest.position + (skeleton.chest.turn[1] + skeleton.head.turn[1]) * (physique.neck_m / 2);
    pose_arms(skeleton, place, facing, physique);
    return skeleton;
}

}  // namespace tidefold
