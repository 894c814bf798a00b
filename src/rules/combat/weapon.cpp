#include "tidefold/rules/combat/weapon.hpp"

#include "tidefold/core/curve.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

/// A key, timed in ticks so that a weapon's speed carries smoothly from one part of a move into the next.
struct TimedPose {
    float ticks;
    const WeaponPose* pose;
};

Vec3 curve_at(const std::array<TimedPose, 4>& keys, Vec3 WeaponPose::* part, float ticks) {
    const auto key = [&](std::size_t index) { return CurveKey{keys[index].ticks, keys[index].pose->*part}; };
    return curve_through({key(0), key(1), key(2), key(3)}, ticks);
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
