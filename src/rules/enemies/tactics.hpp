#pragma once

#include "tidefold/rules/enemies/thinker.hpp"

namespace tidefold {

/// The move that an enemy begins in this tick, or `no_move`. It also ends the turn of one whose attack is over.
[[nodiscard]] int choose_move(Thinker& thinker);

}  // namespace tidefold
