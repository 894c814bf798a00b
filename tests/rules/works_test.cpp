// The works' layout. That its puzzles need the fold is in whole_level_proof_test.cpp.
#include "rules/playground.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/progress/saved_game.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

class Works : public testing::Test {
protected:
    [[nodiscard]] bool is_on(const World& world, std::string_view id) const {
        return world.actors.at(level.find_actor(id)).on;
    }

    Level level = loaded(load_level("works", game_content()));
};

TEST_F(Works, TheRouteIsFiveMinutesOfMovingAndFightingAndWhatItWinsIsSaved) {
    int busy_ticks = 0;
    Vec3 feet = level.spawn.feet;
    const BotRun run = play_route(level, level.routes[0], [&](const Command&, const World& after) {
        const bool moved = glm::distance(std::exchange(feet, after.hero.feet), after.hero.feet) > tick_s;
        busy_ticks += moved || is_hunted(after) ? 1 : 0;
    });
    ASSERT_TRUE(run.finished) << run.errors.front().text();
    EXPECT_EQ(run.world.deaths + run.violations, 0);
    EXPECT_GE(busy_ticks, 300 * ticks_per_second);
    EXPECT_GE(run.fresh_metres, 600);
    RecordProperty("busy_s", busy_ticks / ticks_per_second);

    const SavedGame saved = saved_from({}, level, run.world);
    const World resumed = resumed_world(level, saved);
    for (const char* id : {"dynamo", "crane_bridge", "hall_door"}) EXPECT_TRUE(is_on(resumed, id)) << id;
    EXPECT_TRUE(resumed_world(loaded(load_level("street", game_content())), saved).abilities.has(Ability::double_jump));
}

TEST_F(Works, RandomPlayBreaksNoRule) {
    const BotRun run = play_at_random(level, 60'000, 1);
    EXPECT_EQ(run.violations, 0) << run.errors.front().text();
    EXPECT_GT(run.world.folds, 100);
}

TEST_F(Works, NoEnemyNoticesTheFerrierWhereTheyRestOrComeBack) {
    for (const Actor& actor : level.actors) {
        if (actor.kind != ActorKind::mooring && actor.kind != ActorKind::checkpoint) continue;
        World world = make_world(level, actor.returns_to);
        // Those that were beaten on the way to a checkpoint, and that stay beaten.
        for (std::size_t index = 0; index < world.enemies.size() && actor.kind == ActorKind::checkpoint; ++index) {
            if (level.actors[level.enemies[index].actor].once) world.enemies[index].fighter.health = 0;
        }
        GameEvents events;
        for (int tick = 0; tick < 240; ++tick) step(world, level, {}, events);
        EXPECT_TRUE(events_of<event::Noticed>(events).empty()) << actor.id;
        EXPECT_EQ(world.deaths + world.dying_ticks, 0) << actor.id;
    }
}

TEST_F(Works, EachViewHasTheFerrierStandingAndTheCameraInTheOpen) {
    EXPECT_GE(level.views.size(), 8U);
    for (const NamedView& view : level.views) {
        const World world = make_world(level, view.hero);
        EXPECT_TRUE(world.hero.grounded()) << view.name;
        EXPECT_FALSE(cast_ray(surroundings_of(level, world), view.eye, world.hero.feet + world_up * 1.5f - view.eye))
            << view.name;
    }
}

}  // namespace
}  // namespace tidefold
