// Where a strike goes during a tick, and what it touches.
#pragma once

#include <optional>
#include <vector>

#include "tidefold/rules/combat/weapon.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Where one of a fighter's weapons is now.
[[nodiscard]] PlacedWeapon weapon_of(const World& world, const Level& level, FighterId id, int weapon);

/// The striking weapon at even steps from the last tick to this one, so close that no fighter fits between two.
/// Empty unless the fighter struck in this tick; a throw sweeps nothing.
[[nodiscard]] std::vector<PlacedWeapon> sweep_of(const World& world, const Level& level, FighterId id);

/// The points within `radius_m` of a segment.
struct Rod {
    Vec3 from{0};
    Vec3 to{0};
    float radius_m = 0;
};

[[nodiscard]] Rod rod_of(const Vec3& feet, const Capsule& capsule);

/// The point of `target` that `rod` touches, if it does. Distance along `ignored_axis` does not count: give the depth
/// axis for two that meet in the projection, and otherwise zero.
[[nodiscard]] std::optional<Vec3> touch_point(const Rod& rod, const Rod& target, const Vec3& ignored_axis);

}  // namespace tidefold
