// What a fighter does to the whole room, and what the room's wiring does to a fighter.
#pragma once

#include <vector>

#include "tidefold/rules/combat/blow.hpp"

namespace tidefold {

/// How high over the floor a discharge runs. Anything as tall is cover.
inline constexpr float discharge_height_m = 0.5f;

/// Whether nothing covers a body from a discharge of this enemy's. Flat, cover at any depth in its run will do.
[[nodiscard]] bool is_open_to_discharge(const World& world, const Level& level, FighterId id, const Body& body);

/// Adds the blow of an enemy's discharge, if it is making one that reaches the Ferrier.
void discharge(World& world, const Level& level, FighterId id, std::vector<Blow>& blows);

/// Whether an enemy is in the strike of a move that `folds`.
[[nodiscard]] bool is_held_flat(const World& world, const Level& level);

/// Whether a blow would glance off a fighter now.
[[nodiscard]] bool is_armour_shut(const World& world, const Level& level, FighterId id);

/// Stuns an enemy that is in a move that `shorts`, if a wire to it is live.
void suffer_short_circuit(World& world, const Level& level, FighterId id, GameEvents& events);

}  // namespace tidefold
