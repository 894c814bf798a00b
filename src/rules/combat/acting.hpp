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
    bool charge = false;         // holds the wind-up of a move that can be charged
    bool rooted = false;         // withholds a move's own travel in this tick
    bool reckless = false;       // lets that travel go over a drop
    std::optional<Vec3> facing;  // a place to turn to, as the body meets it, whichever way it walks; throws aim there
};

/// Whole and idle.
[[nodiscard]] Fighter fresh_fighter(const Creature& creature);

/// Whether a fighter is far enough through what it is doing for this move to begin in its next tick.
[[nodiscard]] bool can_begin(const Creature& creature, const Fighter& fighter, int move);
/// The same for a jump, the guard or any dodge.
[[nodiscard]] bool can_evade(const Creature& creature, const Fighter& fighter);

/// Begins a move at once, breaking off any other. `no_move` only breaks off.
void begin_move(World& world, const Level& level, FighterId id, int move, GameEvents& events);

/// Takes stamina, down to none, and puts off its return.
void spend_stamina(Fighter& fighter, float stamina, const CombatTuning& tuning);

/// One tick of a fighter: its move, its stamina and poise, and the step of its body. One that is not given its tick is
/// asleep, and costs nothing.
StepReport act(World& world, const Level& level, FighterId id, const Orders& orders, GameEvents& events);

/// After all have acted: sweeps the weapons, flies the shots and deals what lands. Whoever is left with no health
/// begins to `die`, and for an enemy `Slain` is posted.
void resolve_blows(World& world, const Level& level, GameEvents& events);

/// Takes all of a living fighter's health, as a last blow does.
void slay(World& world, const Level& level, FighterId id, GameEvents& events);

}  // namespace tidefold
