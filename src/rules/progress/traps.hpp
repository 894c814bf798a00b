// A trap is a wire from triggers or plates that a wire from an enemy lifts, by doing the opposite to one of its
// targets. The rule to keep: no order of deaths, rests and steps leaves it sprung with no way to lift it.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Before the wires run: a trap that is lifted already does not spring.
void spend_lifted_traps(World& world, const Level& level);

/// Once enemies have returned: undoes each trap that is still to be lifted, and arms it again.
void rearm_traps(World& world, const Level& level, GameEvents& events);

}  // namespace tidefold
