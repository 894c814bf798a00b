#include "tidefold/view/figure/ragdoll.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// A limb's points are its three joints and then its toe, which for an arm is only a knuckle.
constexpr int points_per_limb = 4;
constexpr int head_point = most_feet * points_per_limb;
constexpr int first_tip = head_point + 1;

constexpr float gravity = 19;
constexpr float topple = 9;  // m/s²
constexpr float air_half_life_s = 0.7f;
constexpr float floor_half_life_s = 0.03f;
constexpr float fastest = 9;
constexpr float rests_after_s = 3;
constexpr int iterations = 5;
/// Each point looks for its floor once in so many steps.
constexpr std::size_t steps_per_look = 3;
constexpr float sticks_within_m = 0.012f;

constexpr int top_of(int limb) {
    return limb * points_per_limb;
}

constexpr BoneName limb_bone(int limb, int joint) {
    return static_cast<BoneName>(static_cast<int>(ankle_of(limb)) - 2 + joint);
}

/// A frame from the line across a girdle and the line of the spine.
Mat3 frame_from(const Vec3& across, const Vec3& spine) {
    const Vec3 along = normalize_or(spine, world_up);
    const Vec3 out = normalize_or(glm::cross(across, along), {0, 0, 1});
    return {glm::cross(along, out), along, out};
}

}  // namespace

Ragdoll::Ragdoll(const Skeleton& before, const Skeleton& now, float apart_s, const Vec3& shove,
                 const Physique& physique, const std::array<BoneName, 2>& holders, Vec2 lengths_m)
    : first_(now), physique_(physique), holders_(holders) {
    // How thick it is: a short-legged body is no thinner for it.
    const float size = std::max(physique.size(), physique.spine_m / Physique{}.spine_m);
    const auto add = [&](BoneName bone, const Vec3& place, float radius_m, float lightness) -> Point& {
        const Vec3 position = now[bone].place(place);
        const Vec3 velocity = no_longer_than((position - before[bone].place(place)) / apart_s, fastest / 2);
        return points_.emplace_back(position, velocity, position, radius_m * size, lightness);
    };
    for (int limb = 0; limb < most_feet; ++limb) {
        // The side that it is shoved from rises, which rolls four legs over.
        const float windward = -glm::dot(shove, now[BoneName::chest].turn[0]) * sign_of(static_cast<Side>(limb % 2));
        add(limb_bone(limb, 0), Vec3(0), 0.13f, 0.3f).velocity +=
            physique.four_legged() ? shove + world_up * (2 * windward) : shove * (limb < 2 ? 0.3f : 1.0f);
        add(limb_bone(limb, 1), Vec3(0), 0.08f, 1);
        add(limb_bone(limb, 2), Vec3(0), 0.06f, 1);
        add(limb_bone(limb, 2), {0, -physique.ankle_m, physique.toe_m}, 0, 2).sticks = limb < physique.legs;
    }
    add(BoneName::head, Vec3(0), 0.15f, 0.6f).velocity += shove * 1.2f;

    for (int limb = 0; limb < most_feet; ++limb) {
        const int top = top_of(limb);
        for (int joint = 0; joint < 3; ++joint) link(top + joint, top + joint + 1);
        for (int other = 0; other < limb; ++other) link(top, top_of(other));
        // No joint folds flat, and a foot stays roughly square to its shin.
        links_.push_back({top, top + 2, (limb < 2 ? physique.leg_m() : physique.arm_m()) * 0.4f, infinity});
        link(top + 1, top + 3, 0.9f, 1.15f);
        limb < 2 ? link(head_point, top, 0.92f, 1.1f) : link(head_point, top);
    }
    // Nor do the knees pass through each other or the chest.
    links_.push_back({top_of(0) + 1, top_of(1) + 1, physique.hip_width_m, infinity});
    for (int leg = 0; leg < 2; ++leg) links_.push_back({top_of(leg) + 1, top_of(leg + 2), physique.spine_m, infinity});

    for (int weapon = 0; weapon < 2; ++weapon) {
        add(weapon_bone(weapon), {0, 0, lengths_m[weapon]}, 0.05f, 4);
        for (const Side side : left_and_right) {
            if (holders[weapon] == hand_of(side)) link(top_of(2 + side) + 2, first_tip + weapon);
        }
    }
}

void Ragdoll::link(int from, int to, float least_share, float most_share) {
    const float length_m = glm::distance(points_[from].position, points_[to].position);
    links_.push_back({from, to, length_m * least_share, length_m * most_share});
}

void Ragdoll::step(const GroundFinder& ground, float elapsed_s) {
    age_s_ += elapsed_s;
    if (elapsed_s <= 0 || age_s_ > rests_after_s) return;
    const float look_up_m = 0.4f * std::max(physique_.size(), 1.0f);
    std::array<Vec3, first_tip + 2> started;
    for (std::size_t index = 0; index < points_.size(); ++index) {
        Point& point = points_[index];
        started[index] = point.position;
        if (point.lightness == 0) continue;
        if (steps_ == 0 || (steps_ + index) % steps_per_look == 0) {
            const auto hit = ground(point.position + world_up * look_up_m, 3 * look_up_m);
            point.floor_m = hit ? hit->point.y : -infinity;
        }
        if (point.sticks && point.position.y < point.floor_m + sticks_within_m) {
            point.lightness = 0;
            continue;
        }
        point.velocity.y -= gravity * elapsed_s;
        if (index >= first_tip && point.position.y > point.floor_m + 2 * point.radius_m) {
            // Or a weapon could stay balanced on the hand that holds it.
            const Vec3 grip = points_[top_of(holders_[index - first_tip] == BoneName::left_hand ? 2 : 3) + 2].position;
            point.velocity += normalize_or(horizontal(point.position - grip), {1, 0, 0}) * (topple * elapsed_s);
        }
        point.position += point.velocity * elapsed_s;
    }
    ++steps_;
    for (int iteration = 0; iteration < iterations; ++iteration) relax();

    // It slows to its rest, rather than stopping short.
    const float in_air =
        1 - approach_share(elapsed_s,
                           glm::mix(air_half_life_s, 0.005f, ease_between(rests_after_s / 2, rests_after_s, age_s_)));
    const float on_floor = 1 - approach_share(elapsed_s, floor_half_life_s);
    for (std::size_t index = 0; index < points_.size(); ++index) {
        Point& point = points_[index];
        const bool lies = point.position.y < point.floor_m + point.radius_m + 0.005f;
        point.velocity =
            no_longer_than((point.position - started[index]) / elapsed_s, fastest) * (lies ? on_floor : in_air);
    }
}

void Ragdoll::relax() {
    for (const Link& link : links_) {
        Point& from = points_[link.from];
        Point& to = points_[link.to];
        const float lightness = from.lightness + to.lightness;
        const Vec3 apart = to.position - from.position;
        const float length_m = glm::length(apart);
        if (lightness == 0 || length_m < 1e-6f) continue;
        const Vec3 excess = apart * ((1 - std::clamp(length_m, link.least_m, link.most_m) / length_m) / lightness);
        from.position += excess * from.lightness;
        to.position -= excess * to.lightness;
    }
    for (Point& point : points_) {
        if (point.lightness > 0) point.position.y = std::max(point.position.y, point.floor_m + point.radius_m);
    }
}

void Ragdoll::carry(const Mat4& move) {
    for (Point& point : points_) {
        const Vec3 moved = transform_point(move, point.position);
        point.floor_m += moved.y - point.position.y;
        point.position = moved;
    }
}

void Ragdoll::pose(Skeleton& skeleton) const {
    const auto girdle = [&](int left, Vec3 Point::* when) {
        const auto middle = [&](int limb) {
            return (points_[top_of(limb)].*when + points_[top_of(limb + 1)].*when) / 2.0f;
        };
        return Bone{middle(left),
                    frame_from(points_[top_of(left + 1)].*when - points_[top_of(left)].*when, middle(2) - middle(0))};
    };
    // Each bone is turned as its parent has been, and then by the least that lays it along its points.
    const auto aligned = [&](const Mat3& parent, int from, int to) {
        return turn_between(parent * (points_[to].first - points_[from].first),
                            points_[to].position - points_[from].position) *
               parent;
    };
    Mat3 chest_turn(1);
    for (const int left : {0, 2}) {
        const Bone now = girdle(left, &Point::position);
        chest_turn = now.turn * glm::transpose(girdle(left, &Point::first).turn);
        const BoneName name = left == 0 ? BoneName::hips : BoneName::chest;
        skeleton[name] = {now.position, chest_turn * first_[name].turn};
        for (const int limb : {left, left + 1}) {
            Mat3 turn = chest_turn;
            for (int joint = 0; joint < 3; ++joint) {
                const int point = top_of(limb) + joint;
                turn = aligned(turn, point, point + 1);
                skeleton[limb_bone(limb, joint)] = {points_[point].position,
                                                    turn * first_[limb_bone(limb, joint)].turn};
            }
            // Links are only nearly met, and it is the toe that must not creep.
            if (limb < physique_.legs) {
                skeleton[ankle_of(limb)].position +=
                    points_[top_of(limb) + 3].position - toe_of(skeleton, physique_, limb);
            }
        }
    }
    const Vec3& head = points_[head_point].position;
    const Mat3 head_turn = turn_between(chest_turn * (points_[head_point].first - first_[BoneName::chest].position),
                                        head - skeleton[BoneName::chest].position);
    // A muzzle that followed its neck down would go into the ground.
    skeleton[BoneName::head] = {
        head, (physique_.four_legged() ? Mat3(1) : head_turn) * chest_turn * first_[BoneName::head].turn};

    for (int weapon = 0; weapon < 2; ++weapon) {
        const Bone& held = first_[weapon_bone(weapon)];
        const Bone& holder_then = first_[holders_[weapon]];
        const Bone& holder = skeleton[holders_[weapon]];
        Mat3 turn = holder.turn * glm::transpose(holder_then.turn);
        if (holders_[weapon] == BoneName::left_hand || holders_[weapon] == BoneName::right_hand) {
            const Point& tip = points_[first_tip + weapon];
            turn = turn_between(tip.first - holder_then.position, tip.position - holder.position);
        }
        skeleton[weapon_bone(weapon)] = {holder.position + turn * (held.position - holder_then.position),
                                         turn * held.turn};
    }
}

}  // namespace tidefold
