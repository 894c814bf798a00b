// The street's layout. Its puzzles are tried by a search that has the real mover, with the fold and without.
#include <set>

#include "rules/street_search.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/random_bot.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/enemies/enemies.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/progress/saved_game.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float fighting_from_x = 158;

/// Where the route first stands at or past an x.
World on_route_at(float x) {
    World world = make_world(street());
    RouteBot bot(street(), street().routes[0]);
    GameEvents events;
    while (world.hero.feet.x < x || !world.hero.grounded()) {
        step(world, street(), bot.next(world).value(), events);
        events.deliver();
    }
    return world;
}

struct Puzzle {
    const char* name;
    float from_x;
    float past_x;
    bool flat = false;  // the state that is not enough
    int effort = 1;
};

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
    return out << puzzle.name;
}

/// Along the avenue, keeping to the right of `least_x` and leaning towards high ground and a crate that is moved on.
Quest eastwards(float least_x, float past_x) {
    return {.keeps_to = [least_x](const Vec3& feet) { return feet.x >= least_x; },
            .is_past = [past_x](const Vec3& feet) { return feet.x > past_x; },
            .moved = {"crate"},
            .switched = {"gate"},
            .promise =
                [crate = street().find_actor("crate")](const World& world) {
                    const Vec3 place = world.actors[crate].pose.position;
                    return world.hero.feet.y + place.x * 2 + place.z;
                }};
}

class StreetPuzzle : public testing::TestWithParam<Puzzle> {};

TEST_P(StreetPuzzle, IsSolvedWithTheFoldAndNotWithout) {
    const Puzzle& puzzle = GetParam();
    expect_to_need_the_fold(in_state(on_route_at(puzzle.from_x), puzzle.flat),
                            eastwards(puzzle.from_x - 4, puzzle.past_x), puzzle.effort * 100'000);
}

INSTANTIATE_TEST_SUITE_P(Street, StreetPuzzle,
                         testing::Values(Puzzle{"Ledges", 21, 44.4f}, Puzzle{"Containers", 45, 50.4f, true},
                                         Puzzle{"Stair", 50.5f, 63.6f}, Puzzle{"Bridge", 69, 86},
                                         Puzzle{"LeapDeep", 87, 100}, Puzzle{"LeapFlat", 87, 110, true},
                                         Puzzle{"Lever", 111, 122.2f}, Puzzle{"Crate", 124, 136.2f, false, 4},
                                         Puzzle{"Lifts", 138, 158}),
                         testing::PrintToStringParamName());

TEST(Street, TheCanopyAndTheFloodWallAreReachedWithTheFoldAndNotWithout) {
    expect_to_need_the_fold(at_peace({262, 5.4f, 5}), eastwards(238, 281.4f), 60'000);
}

TEST(Street, TheRouteMeetsEveryCreatureAndWinsWithACameraThatTurnsGentlyInThePuzzles) {
    float yaw = street().spawn.yaw;
    float fastest = 0;
    std::set<std::string> slain;
    const BotRun run = play_route(street(), street().routes[0], [&](const Command& command, const World& after) {
        const float speed = glm::abs(wrap_angle(angle_of(command.yaw) - yaw)) / tick_s;
        if (after.hero.feet.x < fighting_from_x) fastest = glm::max(fastest, speed);
        yaw = angle_of(command.yaw);
        for (const EnemyPost& post : street().enemies) {
            if (after.actors[post.actor].on) slain.insert(street().creatures[post.creature].name);
        }
    });
    EXPECT_TRUE(run.finished) << run.errors.front().text();
    EXPECT_TRUE(run.world.finished);
    EXPECT_EQ(run.world.deaths, 0);
    EXPECT_EQ(run.violations, 0);
    EXPECT_GE(run.world.folds, 6);
    EXPECT_LT(fastest, radians(120));
    EXPECT_THAT(slain, testing::ElementsAre("bulwark", "hound", "husk", "poster", "spitter", "warden"));
}

TEST(Street, TheRouteIsFourMinutesOfMovingAndFightingWithSomethingNewEveryHalfMinute) {
    int busy_ticks = 0;
    int longest_lull_ticks = 0;
    int news_tick = 0;
    Vec3 feet = street().spawn.feet;
    int folds = 0;
    const BotRun run = play_route(street(), street().routes[0], [&](const Command&, const World& after) {
        const bool moved = glm::distance(std::exchange(feet, after.hero.feet), after.hero.feet) > tick_s;
        busy_ticks += moved || is_hunted(after) ? 1 : 0;
        if (std::exchange(folds, after.folds) != after.folds || is_hunted(after)) news_tick = after.tick;
        longest_lull_ticks = glm::max(longest_lull_ticks, after.tick - news_tick);
    });
    ASSERT_TRUE(run.finished);
    EXPECT_GE(busy_ticks, 240 * ticks_per_second);
    EXPECT_LE(longest_lull_ticks, 30 * ticks_per_second);
    EXPECT_GE(run.fresh_metres, 600);
    RecordProperty("busy_s", busy_ticks / ticks_per_second);
    RecordProperty("longest_lull_s", longest_lull_ticks / ticks_per_second);
}

TEST(Street, TheRouteTakesEveryCoinOfThePuzzlesButThreeSecretsWhichCanBeHadToo) {
    using enum RouteStep::Action;
    const World past = on_route_at(fighting_from_x);
    std::vector<std::string> left;
    for (const Actor& actor : street().actors) {
        if (actor.kind == ActorKind::pickup && actor.home.x < fighting_from_x && !is_on(past, actor.id))
            left.push_back(actor.id);
    }
    EXPECT_THAT(left, testing::UnorderedElementsAre("hoard", "stacked", "sunken"));
    EXPECT_TRUE(is_on(after_steps(on_route_at(0), {{fold},
                                                   {go, {-5.2f, 0, 0}},
                                                   {jump, {-7.6f, 2.85f, 0}},
                                                   {jump, {-10.2f, 4.15f, 0}},
                                                   {jump, {-10.2f, 4.15f, 0}}}),
                      "hoard"));
    EXPECT_TRUE(is_on(after_steps(on_route_at(57), {{go, {56.2f, 2.65f, 6.9f}},
                                                    {jump, {53.6f, 5.6f, 0}},
                                                    {go, {52.6f, 5.6f, 0}},
                                                    {jump, {48.6f, 5.2f, 3.1f}}}),
                      "stacked"));
    // Down into the collapse, along its floor, and back up to the road.
    EXPECT_TRUE(is_on(after_steps(on_route_at(22), {{go, {25, 0, -2}},
                                                    {go, {33, -5, -1.2f}},
                                                    {go, {42.8f, -5, -1}},
                                                    {go, {33, -5, -1.2f}},
                                                    {go, {28.4f, -5, 0}},
                                                    {jump, {26.8f, -2.7f, 0}},
                                                    {jump, {25, 0, 0}}}),
                      "sunken"));
}

TEST(Street, TheThreeSecretsOfTheFightingStretchCanBeHad) {
    using enum RouteStep::Action;
    const RouteStep pause{.action = wait, .ticks = 40};
    EXPECT_TRUE(is_on(after_steps(at_peace({227.4f, 5.4f, 5.4f}),
                                  {{jump, {230.1f, 8.4f, 5.2f}}, {attack, {230.1f, 8.4f, 3.9f}}, pause}),
                      "roof_pot"));
    EXPECT_TRUE(is_on(
        after_steps(at_peace({245.4f, 1.15f, 7.4f}), {{attack, {244, 1, 7.4f}}, pause, {go, {242.4f, 1.15f, 7.4f}}}),
        "sheltered"));
    EXPECT_TRUE(is_on(after_steps(at_peace({272, 6.2f, -7.2f}), {{go, {268.1f, 6.2f, -7.2f}},
                                                                 {jump, {262.4f, 5.4f, -7.2f}},
                                                                 {go, {259.8f, 5.4f, -7.2f}},
                                                                 {jump, {256.2f, 5.4f, -7.2f}},
                                                                 {jump, {256, 5.4f, -7.2f}}}),
                      "perch"));
}

TEST(Street, TheSluiceStaysOpenAndLeadsBackToTheTerminus) {
    using enum RouteStep::Action;
    World world = after_steps(at_peace({283.2f, 1, -3.4f}), {{use}});
    GameEvents events;
    renew_actors(world, street(), events);
    world = after_steps(world, {{.action = wait, .ticks = 100},
                                {go, {283, 1, 0}},
                                {go, {244.4f, 1, 0}},
                                {jump, {242.3f, 3.2f, 0}},
                                {jump, {240, 5.4f, 0}},
                                {go, {239.2f, 5.4f, -1.6f}},
                                {use}});
    EXPECT_TRUE(is_on(world, "terminus"));
}

TEST(Street, TheBulwarkLeavesNoRoomToSprintPastItBetweenTheTrams) {
    for (const float z : {-0.7f, -0.3f, 0.0f, 0.3f, 0.7f}) {
        World world = at_peace({219, 5.4f, z});
        const auto post = std::ranges::find(street().enemies, street().find_actor("conductor"), &EnemyPost::actor);
        const auto bulwark = static_cast<int>(post - street().enemies.begin());
        world.enemies[bulwark] = enemy_at_post(street(), world, bulwark);
        GameEvents events;
        Command ahead{.yaw = quantise_angle(radians(-90))};
        ahead.set_stick(stick_ahead);
        ahead.buttons.set(Button::sprint);
        for (int tick = 0; tick < 110; ++tick) step(world, street(), ahead, events);
        EXPECT_LT(world.hero.feet.x, 231) << z;
    }
}

TEST(Street, NoEnemyNoticesTheFerrierAtAMooringOrWhereAnotherFightIsFought) {
    constexpr float one_encounter_m = 8;
    const auto noticing = [](const Spawn& place) {
        World world = make_world(street(), place);
        GameEvents events;
        for (int tick = 0; tick < 60; ++tick) step(world, street(), {}, events);
        return events_of<event::Noticed>(events);
    };
    for (const Actor& actor : street().actors) {
        if (actor.kind != ActorKind::mooring) continue;
        EXPECT_TRUE(noticing(actor.returns_to).empty()) << actor.id;
    }
    for (const EnemyPost& post : street().enemies) {
        const Vec3 near = post.home.feet - Vec3(1, 0, 0);
        for (const event::Noticed& noticed : noticing({near})) {
            const EnemyPost& other = street().enemies[noticed.who - 1];
            // Spitters see far, and are meant to harry whoever runs past them to the canopy.
            if (street().creatures[other.creature].name == "spitter") continue;
            EXPECT_LT(std::abs(other.home.feet.x - near.x), one_encounter_m) << street().actors[other.actor].id;
        }
    }
}

TEST(Street, TheWardenIsSecondsFromAMooringAndItsCrossingShutsBehindTheFerrier) {
    const Spawn mooring = street().actors[street().find_actor("harbour")].returns_to;
    SavedGame saved;
    saved.levels["street"] = {.mooring = "harbour", .actors = {{"barrier_lever", true}}};
    World world = resumed_world(street(), saved);
    GameEvents events;
    Command ahead{.yaw = quantise_angle(mooring.yaw)};
    ahead.set_stick(stick_ahead);
    while (!is_hunted(world) && world.tick < 5 * ticks_per_second) step(world, street(), ahead, events);
    ASSERT_EQ(events_of<event::Noticed>(events).size(), 1U);
    EXPECT_TRUE(street().creatures[street().enemies[events_of<event::Noticed>(events)[0].who - 1].creature].boss);

    ahead.set_stick(-stick_ahead);
    ahead.buttons.set(Button::sprint);
    for (int tick = 0; tick < 150; ++tick) step(world, street(), ahead, events);
    EXPECT_FALSE(is_on(world, "arena_gate") || is_on(world, "sea_gate"));
    EXPECT_THAT(world.hero.feet, IsNear(Vec3(309.9f, 0, mooring.feet.z), 0.3f));
}

TEST(Street, FromWhereverRandomPlayLeavesAPuzzleTheNextCheckpointCanBeReached) {
    std::vector<World> messes;
    const auto sample = [&](const Command&, const World& after) {
        const bool due = after.tick > 2500 * std::ssize(messes);
        if (due && after.hero.grounded() && after.dying_ticks == 0 && after.hero.feet.x < fighting_from_x)
            messes.push_back(after);
    };
    ASSERT_EQ(play_at_random(street(), 60'000, 2, sample).violations, 0);
    for (const World& mess : messes) {
        const Vec3 feet = mess.hero.feet;
        float behind_x = -8;
        float ahead_x = street().actors[street().find_actor("goal")].home.x;
        for (const Actor& actor : street().actors) {
            if (actor.kind != ActorKind::checkpoint && actor.kind != ActorKind::mooring) continue;
            if (actor.home.x > feet.x) ahead_x = glm::min(ahead_x, actor.home.x);
            if (actor.home.x <= feet.x) behind_x = glm::max(behind_x, actor.home.x);
        }
        EXPECT_TRUE(Search(mess, eastwards(behind_x - 4, ahead_x), true).run(600'000))
            << "at tick " << mess.tick << ", from " << feet.x << ", " << feet.y << ", " << feet.z;
    }
}

TEST(Street, RandomPlayCoversItBreaksNoRuleAndNeverLeavesIt) {
    constexpr float store_from_x = 205;
    Bounds before_the_store;
    const BotRun run = play_at_random(street(), 120'000, 1, [&](const Command&, const World& after) {
        if (after.hero.grounded() && after.hero.feet.x < store_from_x) before_the_store.include(after.hero.feet);
    });
    EXPECT_EQ(run.violations, 0) << run.errors.front().text();
    EXPECT_GT(run.world.folds, 300);
    EXPECT_GT(run.trodden.max.x, 137);
    const Bounds between_the_facades{{-12, -5.1f, -8}, {347, 14, 8}};
    EXPECT_TRUE(between_the_facades.contains(before_the_store.min) &&
                between_the_facades.contains(before_the_store.max));
    const Bounds with_the_loop{{-12, -5.1f, -49}, {347, 20, 30.2f}};
    EXPECT_TRUE(with_the_loop.contains(run.trodden.min) && with_the_loop.contains(run.trodden.max));
}

TEST(Street, EachViewHasTheFerrierStandingAndTheCameraInTheOpen) {
    EXPECT_EQ(street().views.front().name, "postcard");
    for (const NamedView& view : street().views) {
        const World world = make_world(street(), view.hero);
        const Surroundings surroundings = surroundings_of(street(), world);
        EXPECT_TRUE(world.hero.grounded()) << view.name;
        EXPECT_FALSE(cast_ray(surroundings, view.eye, world.hero.feet + world_up * 1.5f - view.eye)) << view.name;
    }
}

}  // namespace
}  // namespace tidefold
