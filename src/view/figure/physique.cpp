#include "tidefold/view/figure/physique.hpp"

#include <algorithm>
#include <glm/gtc/quaternion.hpp>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

/// A limb is never quite straight, where its joint would snap with the least change of reach.
constexpr float straightest = 0.995f;
/// The hips take this share of the torso's bow and tilt, so that the back curves.
constexpr float hip_share = 0.55f;
/// The spine shortens by this for each leg's length that the hips drop: squash and stretch.
constexpr float squash = 0.29f;
constexpr float neck_rise = radians(35);

Mat3 turned(float yaw, const Vec3& turn) {
    return rotation(yaw + turn.y, -turn.x, turn.z);
}

void stand_on_two(Trunk& trunk, const BodyPlace& place, const Vec3& hips, const Physique& physique) {
    const Posture& posture = place.posture;
    const Vec3& torso = posture[Posture::torso];
    // The hips swing against a small twist, as in a stride, and are dragged round by a large one.
    const float twist = torso.y * glm::mix(-hip_share, 0.45f, ease_between(0.25f, 0.7f, std::abs(torso.y)));
    trunk.hips = {hips, turned(place.yaw + place.legs_turn, {torso.x * hip_share, twist, torso.z * hip_share})};
    const float spine_m =
        physique.spine_m * std::clamp(1 + squash * posture[Posture::hips].y / physique.leg_m(), 0.7f, 1.1f);
    trunk.chest.turn = turned(place.yaw, torso);
    trunk.chest.position = hips + (trunk.hips.turn[1] * 0.25f + trunk.chest.turn[1] * 0.75f) * spine_m;
    trunk.head.turn = turned(place.yaw, posture[Posture::head]);
    trunk.head.position = trunk.chest.position + (trunk.chest.turn[1] + trunk.head.turn[1]) * (physique.neck_m / 2);
}

void stand_on_four(Trunk& trunk, const BodyPlace& place, const Vec3& middle, const Physique& physique) {
    const Vec3& torso = place.posture[Posture::torso];
    // It rears and bows about its hips, and turns about its middle.
    trunk.hips = {middle - direction_of(place.yaw + torso.y) * (physique.spine_m / 2),
                  turned(place.yaw, torso * Vec3(1, 0.4f, 0.7f))};
    trunk.chest = {trunk.hips.position + direction_of(place.yaw + torso.y, -torso.x) * physique.spine_m +
                       world_up * (physique.arm_m() - physique.leg_m()),
                   turned(place.yaw, torso * Vec3(1, 1.6f, 1))};
    trunk.head.turn = turned(place.yaw, place.posture[Posture::head]);
    const Vec3& bend = place.posture[Posture::neck];
    const Vec3 held = direction_of(bend.y, neck_rise - bend.x);
    const Vec3 neck = glm::mix(trunk.chest.turn * held, trunk.head.turn * held, physique.neck_follows_head);
    trunk.head.position = trunk.chest.position + neck * physique.neck_m;
    trunk.shift(world_up * place.ground_m.x, world_up * place.ground_m.y);
}

Bone ankle_over(const FootPlace& foot, const Physique& physique) {
    const Mat3 turn = rotation(foot.yaw, -foot.dip);
    return {foot.toe + turn * Vec3(0, physique.ankle_m, physique.toe_m), turn};
}

Vec3 top_of_leg(const Trunk& trunk, int foot, const Physique& physique) {
    const auto side = static_cast<Side>(foot % 2);
    return foot < 2 ? trunk.hips.at({sign_of(side) * physique.hip_width_m / 2, 0, 0})
                    : physique.shoulder(trunk.chest, side);
}

/// How far the top of a leg must come down to reach its ankle.
float sink_to_reach(const Vec3& top, const Vec3& ankle, float leg_m) {
    const float upright_m =
        std::sqrt(std::max(0.0f, square(leg_m * straightest) - length_squared(horizontal(ankle - top))));
    return std::max(top.y - ankle.y - upright_m, 0.0f);
}

/// Swings a knee that would be under the ground out to the side.
Limb kneel(const Limb& leg, float floor_m, float side, const Physique& physique) {
    if (leg.joint.y >= floor_m) return leg;
    const Vec3 along = glm::normalize(leg.end - leg.root);
    const Vec3 middle = leg.root + along * glm::dot(leg.joint - leg.root, along);
    const Vec3 out = leg.joint - middle;
    if (out.y >= 0) return leg;
    const float kept = std::clamp((floor_m - middle.y) / out.y, 0.3f, 1.0f);
    const Vec3 bend = out * kept + leg.hinge * (side * glm::length(out) * std::sqrt(1 - square(kept)));
    return reach_with_limb(leg.root, leg.end, physique.thigh_m, physique.shin_m, bend);
}

/// `end` is the last of the limb's three bones.
void set_limb(Skeleton& skeleton, BoneName end, const Limb& limb, const Vec3& right) {
    const auto along = [&](const Vec3& from, const Vec3& to) {
        const Vec3 up = glm::normalize(from - to);
        return Bone{from, Mat3(right, up, glm::cross(right, up))};
    };
    const auto last = static_cast<std::size_t>(end);
    skeleton.bones[last - 2] = along(limb.root, limb.joint);
    skeleton.bones[last - 1] = along(limb.joint, limb.end);
    skeleton.bones[last] = {limb.end, skeleton.bones[last - 1].turn};
}

Bone neck_between(const Bone& chest, const Bone& head) {
    const Vec3 up = normalize_or(head.position - chest.position, chest.turn[1]);
    const Vec3 back = normalize_or(glm::cross(chest.turn[0] + head.turn[0] * 0.4f, up), chest.turn[2]);
    return {(chest.position + head.position) / 2.0f, Mat3(glm::cross(up, back), up, back)};
}

}  // namespace

void Physique::describe(Fields& fields) {
    constexpr Range length{0.01f, 5};
    fields.integer("legs", legs, {2, 4}, "2, or 4 to walk on the arms too.");
    if (legs == 3) fields.reject("legs", "no gait has three; make it 2 or 4");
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
    fields.number("tail_m", tail_m, length, "From the hips to the tip of the tail.");
    fields.vector("jaw", jaw, {-5, 5}, "Its hinge: metres right, up and ahead of the middle of the head.");
    fields.vector("ear", ear, {-5, 5}, "The root of the right ear, in the same way.");
    fields.number("neck_follows_head", neck_follows_head, {0, 1}, "On four legs, the neck's share of the head's turn.");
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
    return {root, root + along * joint_along_m + out * joint_out_m, root + along * span_m, glm::cross(along, out)};
}

Mat3 turn_between(const Vec3& from, const Vec3& to) {
    return glm::mat3_cast(glm::quat(normalize_or(from, world_up), normalize_or(to, world_up)));
}

Bone blend_bones(const Bone& from, const Bone& to, float share) {
    if (share <= 0) return from;
    if (share >= 1) return to;
    return {glm::mix(from.position, to.position, share),
            glm::mat3_cast(glm::normalize(glm::slerp(glm::quat_cast(from.turn), glm::quat_cast(to.turn), share)))};
}

Vec3 toe_of(const Skeleton& skeleton, const Physique& physique, int foot) {
    return skeleton[ankle_of(foot)].place({0, -physique.ankle_m, physique.toe_m});
}

Trunk::Trunk(const BodyPlace& place, const Physique& physique) : facing(rotation(place.yaw)) {
    const Vec3 over_feet = place.root + world_up * (physique.ankle_m + physique.leg_m()) +
                           from_posture(facing, place.posture[Posture::hips]);
    (physique.four_legged() ? stand_on_four : stand_on_two)(*this, place, over_feet, physique);

    pivot = (hips.position + chest.position) / 2.0f;
    const Vec3& turn = place.posture[Posture::tumble];
    if (turn == Vec3(0)) return;
    tumble = turned(place.yaw, turn) * glm::transpose(facing);
    facing = tumble * facing;
    for (Bone* bone : {&hips, &chest, &head}) *bone = {tumbled(bone->position), tumble * bone->turn};
}

void Trunk::shift(const Vec3& hips_by, const Vec3& chest_by) {
    const Vec3 spine = chest.position - hips.position;
    Vec3 neck = head.position - chest.position;
    hips.position += hips_by;
    chest.position += chest_by;
    if (hips_by != chest_by) {
        const Mat3 turn = turn_between(spine, chest.position - hips.position);
        hips.turn = turn * hips.turn;
        chest.turn = turn * chest.turn;
        neck = glm::mix(neck, turn * neck, 0.5f);
    }
    head.position = chest.position + neck;
}

Vec2 pose_on_feet(Skeleton& skeleton, Trunk trunk, const FootPlaces& feet, Vec2 least_sink_m, float most_sink_m,
                  const Physique& physique) {
    Vec2 sink_m = least_sink_m;
    std::array<Bone, most_feet> ankles;
    for (int foot = 0; foot < physique.legs; ++foot) {
        ankles[foot] = ankle_over(feet[foot], physique);
        const float needed_m = sink_to_reach(top_of_leg(trunk, foot, physique), ankles[foot].position,
                                             foot < 2 ? physique.leg_m() : physique.arm_m());
        sink_m[foot / 2] = std::max(sink_m[foot / 2], std::min(needed_m, most_sink_m) * feet[foot].bearing);
    }
    if (!physique.four_legged()) sink_m.y = sink_m.x;
    trunk.shift(world_up * -sink_m.x, world_up * -sink_m.y);
    skeleton[BoneName::hips] = trunk.hips;
    skeleton[BoneName::chest] = trunk.chest;
    skeleton[BoneName::head] = trunk.head;

    for (int foot = 0; foot < physique.legs; ++foot) {
        const bool hind = foot < 2;
        const Vec3 top = top_of_leg(trunk, foot, physique);
        const Bone& ankle = ankles[foot];
        // Square to the leg, so that the knee stays ahead however far the foot is kicked back or lifted.
        const Vec3 ahead = glm::cross((hind ? trunk.hips : trunk.chest).turn[0] + ankle.turn[0], ankle.position - top);
        Limb leg = hind ? reach_with_limb(top, ankle.position, physique.thigh_m, physique.shin_m, ahead)
                        : reach_with_limb(top, ankle.position, physique.upper_arm_m, physique.forearm_m, -ahead);
        if (hind && feet[foot].bearing > 0) {
            leg = kneel(leg, feet[foot].toe.y + physique.ankle_m * 0.8f, sign_of(static_cast<Side>(foot)), physique);
        }
        set_limb(skeleton, ankle_of(foot), leg, hind ? leg.hinge : -leg.hinge);
        skeleton[ankle_of(foot)].turn = ankle.turn;
    }
    return sink_m;
}

void pose_arm(Skeleton& skeleton, Side side, const Vec3& hand, bool must_reach, const Physique& physique) {
    const Bone& chest = skeleton[BoneName::chest];
    const Vec3 shoulder = physique.shoulder(chest, side);
    const Vec3 bend = glm::cross(normalize_or(hand - shoulder, -world_up), chest.turn[0]) +
                      chest.turn[0] * (sign_of(side) * 0.6f) - chest.turn[1] * 0.2f;
    const float stretch =
        must_reach ? std::max(1.0f, glm::distance(shoulder, hand) / (physique.arm_m() * straightest)) : 1;
    const Limb arm =
        reach_with_limb(shoulder, hand, physique.upper_arm_m * stretch, physique.forearm_m * stretch, bend);
    set_limb(skeleton, hand_of(side), arm, -arm.hinge);
}

void pose_details(Skeleton& skeleton, const Posture& posture, const Vec3& tail_tip, const Physique& physique) {
    const Bone& hips = skeleton[BoneName::hips];
    Bone& belly = skeleton[BoneName::belly];
    belly = blend_bones(hips, skeleton[BoneName::chest], 0.5f);
    belly.turn *= std::max(1 + posture[Posture::swell].x, 0.1f);

    const Bone& head = skeleton[BoneName::head];
    skeleton[BoneName::jaw] = {head.place(physique.jaw), head.turn * rotation(0, -posture[Posture::jaw].x)};
    for (const Side side : left_and_right) {
        skeleton[side == left_side ? BoneName::left_ear : BoneName::right_ear] = {
            head.place(physique.ear * Vec3(sign_of(side), 1, 1)),
            head.turn * rotation(-sign_of(side) * posture[Posture::ears][side])};
    }
    skeleton[BoneName::neck] = neck_between(skeleton[BoneName::chest], head);

    const auto length_of_tail = [&](const Vec3& from, const Vec3& turn) {
        const Mat3 frame = hips.turn * rotation(-turn.y, -turn.x);
        return Bone{from + frame[2] * (physique.tail_m / 2), frame};
    };
    skeleton[BoneName::tail] = length_of_tail(hips.position, posture[Posture::tail]);
    skeleton[BoneName::tail_tip] = length_of_tail(skeleton[BoneName::tail].position, tail_tip);
    skeleton.glow = glm::max(posture[Posture::glow], 0.0f);
}

}  // namespace tidefold
