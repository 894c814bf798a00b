#include "tidefold/rules/combat/weapon.hpp"

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

/// A key, timed in ticks so that a weapon's speed carries smoothly from one part of a move into the next.
struct TimedPose {
    float ticks;
    const WeaponPose* pose;
};

/// The slope at the middle of three values. It is level wherever they turn back, so that no key is overshot.
Vec3 slope_at(const std::array<Vec3, 3>& values, float ticks_before, float ticks_after) {
    Vec3 slope(0);
    if (ticks_before <= 0 || ticks_after <= 0) return slope;
    const Vec3 in = (values[1] - values[0]) / ticks_before;
    const Vec3 out = (values[2] - values[1]) / ticks_after;
    for (int axis = 0; axis < 3; ++axis) {
        if (in[axis] * out[axis] > 0) slope[axis] = 2 * in[axis] * out[axis] / (in[axis] + out[axis]);
    }
    return slope;
}

/// A cubic between the middle two of four keys.
Vec3 curve_at(const std::array<TimedPose, 4>& keys, Vec3 WeaponPose::*part, float ticks) {
    const auto& [first, from, to, last] = keys;
    const Vec3& start = from.pose->*part;
    const Vec3& end = to.pose->*part;
    const float span = to.ticks - from.ticks;
    if (span <= 0) return end;
    const Vec3 leaving = slope_at({first.pose->*part, start, end}, from.ticks - first.ticks, span) * span;
    const Vec3 arriving = slope_at({start, end, last.pose->*part}, span, last.ticks - to.ticks) * span;
    const float share = ramp(from.ticks, to.ticks, ticks);
    return glm::mix(start, end, square(share) * (3 - 2 * share)) +
           (leaving * (1 - share) - arriving * share) * (share * (1 - share));
}

}  // namespace

WeaponPose weapon_pose(const Creature& creature, int weapon, int move, float ticks) {
    const Weapon& carried = creature.weapons[weapon];
    if (move == no_move) return carried.rest;
    const Move& played = creature.moves[move];
    const std::vector<WeaponKey>& keys = played.keys[weapon];
    const WeaponPose& home = played.guards ? carried.guard : carried.rest;
    const auto count = static_cast<int>(keys.size());
    const auto timed = [&](int index) {
        if (index < 0) return TimedPose{0, &home};
        if (index < count) return TimedPose{played.ticks_at(keys[index].phase), &keys[index].pose};
        const bool stays = count > 0 && keys.back().phase == 3;
        return TimedPose{played.ticks_at(3), stays ? &keys.back().pose : &home};
    };
    int next = 0;
    while (next < count && timed(next).ticks <= ticks) ++next;
    const std::array<TimedPose, 4> around{timed(next - 2), timed(next - 1), timed(next), timed(next + 1)};
    return {curve_at(around, &WeaponPose::grip, ticks), curve_at(around, &WeaponPose::turn, ticks)};
}

PlacedWeapon place_weapon(const Weapon& weapon, const WeaponPose& pose, const Vec3& feet, float yaw) {
    const Vec3 grip = feet + rotation(yaw) * Vec3(pose.grip.x, pose.grip.y, -pose.grip.z);
    const Mat3 turn = rotation(yaw + pose.turn.x, pose.turn.y, pose.turn.z);
    return {grip, turn, grip - turn[2] * weapon.from_m, grip - turn[2] * weapon.to_m, weapon.radius_m};
}

}  // namespace tidefold
