// The stages of a tick that every fighter shares. A command or a mind only gives orders.
#pragma once

#include <optional>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// What a fighter tries to do in one tick.
struct Orders {
    Intent intent;       // a move overrides its walking and jumping, but never its folding
    int move = no_move;  // begun if the fighter is free to
    bool guard = false;
    std::optional<Vec3> facing;  // a place to turn to, as the body meets it, whichever way it walks; throws aim there
};

/// Whole and idle.
[[nodiscard]] Fighter fresh_fighter(const Creature& creature);

/// Begins a move at once, breaking off any other.
void begin_move(World& world, const Level& level, FighterId id, int move, GameEvents& events);

/// One tick of a fighter: its move, its stamina and poise, and the step of its body.
StepReport act(World& world, const Level& level, FighterId id, const Orders& orders, GameEvents& events);

/// After all have acted: sweeps the weapons, flies the shots and deals what lands. Whoever is left with no health
/// begins to `die`, and `Slain` is posted.
void resolve_blows(World& world, const Level& level, GameEvents& events);

}  // namespace tidefold
