#pragma once

#include "tidefold/rules/enemies/thinker.hpp"

namespace tidefold {

/// The move that an enemy begins in this tick, or `no_move`. It also ends the turn of one whose attack is over.
[[nodiscard]] int choose_move(Thinker& thinker);

/// The middle of the nearest range at which it has a move to open with.
[[nodiscard]] float opening_distance_m(const Thinker& thinker);

}  // namespace tidefold
