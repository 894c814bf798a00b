// The stages of a tick that make the loop: rest, win coins, lose them, and fetch them back.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Only in such a level are coins dropped on death, and is the game saved.
[[nodiscard]] bool has_moorings(const Level& level);

/// Whether the Ferrier is far enough from every hazard, on or off, for coins to be left there.
[[nodiscard]] bool is_clear_of_hazards(const World& world, const Level& level);

/// Whether any enemy is after the Ferrier, which forbids resting.
[[nodiscard]] bool is_hunted(const World& world);

/// The mooring that the use button would rest at if nothing hunted the Ferrier, or null. A lever comes first.
[[nodiscard]] const Actor* mooring_in_reach(const Level& level, const World& world);

/// The use button's part, where there is no lever to pull.
void try_to_rest(World& world, const Level& level, GameEvents& events);

/// Before the Ferrier moves: buys what is chosen, or gets up. Call it only while they rest.
void keep_resting(World& world, const Level& level, const Command& command, GameEvents& events);

/// After the blows: pays for the slain, notes safe ground, and takes back lost coins that are touched.
void settle_fares(World& world, const Level& level, GameEvents& events);

/// As the Ferrier dies: leaves their coins on the last safe ground, in place of any that lay about.
void drop_fare(World& world, const Level& level);

/// What a rest or a death does: the Ferrier is whole, and so is every enemy that returns.
void renew_world(World& world, const Level& level, GameEvents& events);

/// The actors' part of that. Enemies and breakables come back unless they are `once`. Traps are armed again.
void renew_actors(World& world, const Level& level, GameEvents& events);

}  // namespace tidefold
