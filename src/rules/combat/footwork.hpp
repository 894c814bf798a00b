#pragma once

#include "tidefold/rules/combat/acting.hpp"

namespace tidefold {

/// Turns a fighter and steps its body, as its move, its orders and those round it allow. Every change of place is
/// the mover's, so none can end in a solid. With nothing of a fight to add, it is exactly the mover's own step.
StepReport step_fighter(World& world, const Level& level, FighterId id, const Orders& orders);

/// Sets a fighter sliding, so far in all if nothing is in the way.
void knock_back(Fighter& fighter, const Vec3& metres);

}  // namespace tidefold
