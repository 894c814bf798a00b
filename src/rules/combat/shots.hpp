// What is thrown, and shocks that run along the ground. Flat, they meet whoever has them in their run.
#pragma once

#include <vector>

#include "tidefold/rules/combat/blow.hpp"

namespace tidefold {

[[nodiscard]] float shot_radius_m(const Level& level, const Shot& shot);

/// Lets go of whatever the fighter's move throws in this tick.
void launch_shots(World& world, const Level& level, FighterId id, GameEvents& events);

/// One tick of every shot. Those that reach a fighter are added to `blows`.
void fly_shots(World& world, const Level& level, std::vector<Blow>& blows, GameEvents& events);

}  // namespace tidefold
