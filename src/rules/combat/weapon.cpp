#include "tidefold/rules/combat/weapon.hpp"

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

WeaponPose weapon_pose(const Creature& creature, int weapon, int move, float ticks) {
    const WeaponPose& rest = creature.weapons[weapon].rest;
    if (move == no_move) return rest;
    const float phase = creature.moves[move].phase_at(ticks);
    WeaponKey before{0, rest};
    WeaponKey after{3, rest};
    for (const WeaponKey& key : creature.moves[move].keys[weapon]) {
        if (key.phase > phase) {
            after = key;
            break;
        }
        before = key;
    }
    if (after.phase <= before.phase) return before.pose;
    const float share = ramp(before.phase, after.phase, phase);
    return {glm::mix(before.pose.grip, after.pose.grip, share), glm::mix(before.pose.turn, after.pose.turn, share)};
}

PlacedWeapon place_weapon(const Weapon& weapon, const WeaponPose& pose, const Vec3& feet, float yaw) {
    const Vec3 grip = feet + rotation(yaw) * Vec3(pose.grip.x, pose.grip.y, -pose.grip.z);
    const Mat3 turn = rotation(yaw + pose.turn.x, pose.turn.y, pose.turn.z);
    return {grip, turn, grip - turn[2] * weapon.from_m, grip - turn[2] * weapon.to_m, weapon.radius_m};
}

}  // namespace tidefold
