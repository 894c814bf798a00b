// The one source of where a weapon is. Blows are swept along it, and figures and trails are drawn at it.
#pragma once

#include "tidefold/rules/combat/creature.hpp"

namespace tidefold {

/// A weapon in the world.
struct PlacedWeapon {
    Vec3 grip{0};
    Mat3 turn{1};  // its columns are right, up and back: it points along -Z
    Vec3 from{0};  // the ends of its capsule
    Vec3 to{0};
    float radius_m = 0;
};

/// `ticks` into a move, which need not be whole. With `no_move`, the resting pose. It runs smoothly through the
/// move's keys and overshoots none.
[[nodiscard]] WeaponPose weapon_pose(const Creature& creature, int weapon, int move, float ticks);

[[nodiscard]] PlacedWeapon place_weapon(const Weapon& weapon, const WeaponPose& pose, const Vec3& feet, float yaw);

}  // namespace tidefold
