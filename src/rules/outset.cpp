#include "tidefold/rules/outset.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/progress/saved_game.hpp"

namespace tidefold {
namespace {

World world_at_section(const Level& level, std::size_t section) {
    if (section == 0) return make_world(level);
    SavedGame saved;
    for (const Section& earlier : std::span(level.sections).first(section)) {
        if (earlier.aside) continue;
        for (const int actor : earlier.leaves_on) saved.levels[level.name].actors[level.actors[actor].id] = true;
    }
    World world = resumed_world(level, saved);
    world.checkpoint = start_of(level, section);
    world.hero = standing_body(level, world, world.checkpoint);
    return world;
}

}  // namespace

Result<World> world_at(const Level& level, const Outset& outset) {
    const Result<const Section*> section =
        outset.section.empty() ? level.sections.data() : level.find_section(outset.section);
    if (!section) return fail(section.error());
    World world = world_at_section(level, *section - level.sections.data());
    if (outset.peaceful) pacify(world);
    return world;
}

Spawn start_of(const Level& level, std::size_t section) {
    if (section == 0) return level.spawn;
    const Vec3 feet = level.sections[section].start;
    return {feet, yaw_of(level.sections[section].end.value_or(feet + direction_of(level.spawn.yaw)) - feet)};
}

void pacify(World& world) {
    world.peaceful = true;
    world.enemies.clear();
}

}  // namespace tidefold
