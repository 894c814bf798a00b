// The stages of a tick that belong to the level's actors.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Timers, movers and gates first, then the crates that they may carry.
void move_actors(World& world, const Level& level, GameEvents& events);

/// Passes changes along the wires, in the order in which they were written.
void run_wires(World& world, const Level& level, GameEvents& events);

/// Whether all of a wire's sources are on.
[[nodiscard]] bool is_fed(const Wire& wire, const World& world);
/// What a wire makes of a target that is `on` or not, as it becomes `live` or ceases to be.
[[nodiscard]] bool wired_state(const Wire& wire, bool live, bool on);

/// Puts movers and gates where a world starts with them: a gate is all the way open or shut.
void place_actors(World& world, const Level& level);

/// Turns an actor on or off, and tells of it if that is a change.
void switch_actor(World& world, int actor, bool on, GameEvents& events);

/// Of a mover's whole round.
[[nodiscard]] int cycle_ticks(const Travel& travel);

/// Where a mover or a gate is, given its clocks.
[[nodiscard]] SolidPose pose_by_clock(const Actor& actor, const ActorState& state);

/// The box round an actor's moving solids, as they would be at `position`.
[[nodiscard]] Bounds solid_bounds(const Level& level, const Actor& actor, const Vec3& position);

}  // namespace tidefold
