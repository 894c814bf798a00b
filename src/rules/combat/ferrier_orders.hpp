// Turns a command's buttons into the Ferrier's orders.
#pragma once

#include "tidefold/rules/combat/acting.hpp"

namespace tidefold {

/// `intent` is what the command asks of the mover. Call it once a tick, and give its answer to `act`: it keeps the
/// input buffer and the lock, and holds the victim of a riposte or a backstab.
[[nodiscard]] Orders order_ferrier(World& world, const Level& level, const Command& command, const Intent& intent);

/// The riposte or backstab that a light attack would be now, and on whom; otherwise `no_move`.
struct Opening {
    int move = no_move;
    FighterId victim = 0;
};
[[nodiscard]] Opening find_opening(const World& world, const Level& level);

}  // namespace tidefold
