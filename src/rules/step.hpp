#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

using EnemyStage = void (*)(World& world, const Level& level, GameEvents& events);

/// `step`, with something else in place of the enemies' minds. Bots imagine the future by it.
HeroStep step_with(World& world, const Level& level, const Command& command, GameEvents& events, EnemyStage stage);

}  // namespace tidefold
