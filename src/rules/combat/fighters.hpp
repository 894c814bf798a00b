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

/// Null while it is in none.
[[nodiscard]] inline const Move* move_of(const Creature& creature, const Fighter& fighter) {
    return fighter.busy() ? &creature.moves[fighter.move] : nullptr;
}

/// Whether it can be hit, walked into and locked on to.
[[nodiscard]] inline bool is_in_play(const World& world, FighterId id) {
    if (id == the_ferrier) return world.fighter.alive() && world.dying_ticks == 0;
    return world.enemies[id - 1].fighter.alive() && !world.enemies[id - 1].mind.dormant;
}

[[nodiscard]] inline Vec3 middle_of(const World& world, const Level& level, FighterId id) {
    return body_of(world, id).feet + world_up * (creature_of(level, id).mover.capsule.height_m / 2);
}

}  // namespace tidefold
