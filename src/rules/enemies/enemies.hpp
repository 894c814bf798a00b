// The stages of a tick that belong to the enemies.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Whole and unaware at its post, as a level starts and as enemies return.
[[nodiscard]] Enemy enemy_at_post(const Level& level, const World& world, int index);

/// After the Ferrier has acted: each enemy that is awake thinks, and acts on its orders.
void move_enemies(World& world, const Level& level, GameEvents& events);

}  // namespace tidefold
