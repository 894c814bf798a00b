// Finds any fighter by its id.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

[[nodiscard]] inline int fighter_count(const World& world) {
    return 1 + static_cast<int>(world.enemies.size());
}

[[nodiscard]] inline const Creature& creature_of(const Level& level, FighterId id) {
    return level.creatures[id == the_ferrier ? 0 : level.enemies[id - 1].creature];
}

/// These two are as constant as the world that they are given.
template <typename AnyWorld>
[[nodiscard]] auto& body_of(AnyWorld& world, FighterId id) {
    return id == the_ferrier ? world.hero : world.enemies[id - 1].body;
}

template <typename AnyWorld>
[[nodiscard]] auto& fighter_of(AnyWorld& world, FighterId id) {
    return id == the_ferrier ? world.fighter : world.enemies[id - 1].fighter;
}

}  // namespace tidefold
