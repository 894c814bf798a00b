#include "tidefold/rules/world.hpp"

#include "tidefold/core/hash.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/enemies/enemies.hpp"
#include "tidefold/rules/machinery.hpp"

namespace tidefold {

World make_world(const Level& level) {
    return make_world(level, level.spawn);
}

World make_world(const Level& level, const Spawn& hero) {
    World world{.fighter = fresh_fighter(level.creatures[0]), .checkpoint = level.spawn, .solids = level.solids};
    world.wires.resize(level.wires.size());
    for (const Actor& actor : level.actors) world.actors.push_back({.on = actor.starts_on});
    place_actors(world, level);
    world.hero = standing_body(level, world, hero);
    for (int enemy = 0; enemy < std::ssize(level.enemies); ++enemy) {
        world.enemies.push_back(enemy_at_post(level, world, enemy));
    }
    return world;
}

Body standing_body(const Level& level, const World& world, const Spawn& place) {
    constexpr int most_ticks = 15;  // enough to drop from a step's height
    const Body placed{.feet = place.feet, .yaw = place.yaw};
    Body body = placed;
    for (int tick = 0; tick < most_ticks && !body.grounded(); ++tick) {
        step_body(body, {}, surroundings_of(level, world), level.tuning.mover);
    }
    return body.grounded() ? body : placed;
}

Surroundings surroundings_of(const Level& level, const World& world) {
    return {level.fixed, level.solid_shapes, world.solids, level.zones};
}

std::uint64_t state_hash(const World& world) {
    Hasher hasher;
    const auto add = [&hasher](const auto& field) { hasher.add(field); };
    world.hero.each_field(add);
    hasher.add(world.tick, world.pushing, world.pushed, world.push, world.dying_ticks, world.checkpoint.feet,
               world.checkpoint.yaw, world.held.bits, world.coins, world.folds, world.deaths, world.finished);
    hasher.add(world.stick.kept, world.stick.direction, world.stick.ahead_yaw, world.stick.view_yaw);
    for (const ActorState& actor : world.actors) {
        hasher.add(actor.on, actor.changed_tick, actor.clock, actor.turn_clock, actor.pose.position, actor.pose.yaw);
        actor.crate.each_field(add);
    }
    for (const WireState& wire : world.wires) hasher.add(wire.live, wire.waited_ticks);
    for (const MovingSolid& solid : world.solids) solid.each_field(add);
    // What has no part in this world adds nothing, so that a recording with no fight in it keeps its hashes.
    if (world.fighter.move_count > 0 || !world.enemies.empty()) hasher.add(world.fighter, world.enemies, world.shots);
    if (world.progress != Progress{}) hasher.add(world.progress);
    if (!world.abilities.empty() || world.peaceful) {
        hasher.add(world.abilities.bits, world.hero.air_jumped, world.peaceful);
    }
    return hasher.finish();
}

}  // namespace tidefold
