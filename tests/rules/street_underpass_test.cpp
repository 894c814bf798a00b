// The street's underpass: its puzzles need the fold, its secret can be had, and it keeps whoever enters.
#include "rules/street_search.hpp"
#include "tidefold/rules/enemies/enemies.hpp"

namespace tidefold {
namespace {

using enum RouteStep::Action;

constexpr Vec3 before_the_breach{273, -0.2f, 24};
constexpr Vec3 on_the_island{261.6f, -0.2f, 24};
constexpr Vec3 at_the_camp{243.6f, -0.2f, 25};
constexpr Vec3 on_the_first_walk{230, -0.2f, 28.6f};
constexpr Vec3 on_the_second_walk{226.2f, -0.2f, 14.6f};
constexpr Vec3 on_the_third_walk{238.6f, -0.2f, 9};
constexpr Vec3 at_the_store{235, 0, -11.6f};
constexpr float west = radians(90);

/// All that may be stood on, from the quay's foot to the store's door.
bool is_in_the_underpass(const Vec3& feet) {
    const std::array<Bounds, 5> rooms{{{{300.9f, -1, 8}, {309.2f, 2, 18}},
                                       {{240, -1, 17.9f}, {309.2f, 2.9f, 30.2f}},
                                       {{273.7f, -1, 14}, {277.9f, 1, 18}},
                                       {{224.8f, -1, 9}, {240, 1, 33.1f}},
                                       {{230, -1, -13}, {240, 2, 9}}}};
    return std::ranges::any_of(rooms, [&feet](const Bounds& room) { return room.contains(feet); });
}

/// To stand within 2 m of a place, without going far back.
Quest quest_for(const Vec3& from, const Vec3& goal) {
    Bounds span{glm::min(from, goal), glm::max(from, goal)};
    return {.keeps_to = [span = span.padded(14)](const Vec3& feet) { return span.contains(feet); },
            .is_past = [goal](const Vec3& feet) { return glm::distance(feet, goal) < 2; },
            .yaw = yaw_of(goal - from),
            .promise = [goal](const World& world) { return -glm::distance(world.hero.feet, goal) / 4; }};
}

void expect_way_to_need_the_fold(const Vec3& from, const Vec3& goal, bool flat) {
    expect_to_need_the_fold(in_state(at_peace(from), flat), quest_for(from, goal), 40'000);
}

World after_ticks(World world, int ticks, const Command& command = {}) {
    GameEvents events;
    for (int tick = 0; tick < ticks && world.dying_ticks == 0; ++tick) step(world, street(), command, events);
    return world;
}

Command running(const Vec3& way, const World& world) {
    Command command;
    hold_stick_towards(way, street(), world, command);
    return command;
}

TEST(Underpass, TheBreachIsCrossedNeitherDeepNorFlatAlone) {
    expect_way_to_need_the_fold(before_the_breach, on_the_island, false);
    expect_way_to_need_the_fold(on_the_island, at_the_camp, false);
    expect_way_to_need_the_fold(on_the_island, at_the_camp, true);
}

TEST(Underpass, EachLegOfTheSumpNeedsTheFold) {
    expect_way_to_need_the_fold(on_the_first_walk, on_the_second_walk, false);
    expect_way_to_need_the_fold(on_the_second_walk, on_the_third_walk, false);
}

TEST(Underpass, AWireIsPassedDeepAndKillsWhoeverRunsThroughItsLaneFlat) {
    for (const bool flat : {false, true}) {
        const World start = in_state(at_peace({289, -0.9f, 25.4f}, west), flat);
        const World end = after_ticks(start, 60, running({-1, 0, 0}, start));
        EXPECT_EQ(end.dying_ticks > 0, flat);
        EXPECT_EQ(end.hero.feet.x < 285, !flat);
    }
}

TEST(Underpass, TheLastWireIsLeaptFromAnywhereInTwoMetresOfBridge) {
    for (const float x : {249.8f, 250.4f, 251.0f, 251.8f}) {
        const World end =
            after_steps(at_peace({257.6f, -0.2f, 24}, west), {{fold},
                                                              {.to = {x, -0.2f, 24}, .within_m = 0.1f},
                                                              {.action = jump, .to = {246.4f, -0.2f, 24}, .ticks = 6}});
        EXPECT_LT(end.hero.feet.x, 247.4f) << x;
    }
}

TEST(Underpass, AFoldAsTheDoorkeeperPassesTheWireSlaysIt) {
    const int actor = street().find_actor("doorkeeper");
    const auto keeper = std::ranges::find(street().enemies, actor, &EnemyPost::actor) - street().enemies.begin();
    const float wire_z = street().actors[street().find_actor("drain_wire")].home.z;
    World world = at_peace({236, -0.9f, 1}, 0);
    world.enemies[keeper] = enemy_at_post(street(), world, static_cast<int>(keeper));
    while (world.enemies[keeper].body.feet.z < wire_z - 0.4f && world.tick < 600) world = after_ticks(world, 1);
    EXPECT_FALSE(is_on(after_ticks(world, 20), "doorkeeper"));
    const World folded = after_ticks(in_state(world, true), 20);
    EXPECT_TRUE(is_on(folded, "doorkeeper"));
    EXPECT_EQ(folded.dying_ticks, 0);
}

TEST(Underpass, TheKeepersPurseIsBehindBoardsThatBreak) {
    const World before = at_peace({275.8f, -0.3f, 18.9f}, 0);
    const Command north = running({0, 0, -1}, before);
    EXPECT_FALSE(is_on(after_ticks(before, 90, north), "keepers_purse"));
    EXPECT_FALSE(is_on(after_ticks(in_state(before, true), 30), "keepers_purse"));
    const World broken = after_steps(before, {{attack, {275.8f, -0.3f, 17}}, {.action = wait, .ticks = 40}});
    EXPECT_TRUE(is_on(after_ticks(broken, 90, north), "keepers_purse"));
}

TEST(Underpass, TheHighHoardWaitsForASecondJump) {
    const Vec3 hoard = street().actors[street().find_actor("high_hoard")].home;
    const auto standing_within = [hoard](float below_m) {
        return Quest{.keeps_to = [hoard](const Vec3& feet) { return glm::distance(feet, hoard) < 16; },
                     .is_past =
                         [=](const Vec3& feet) {
                             return glm::length(horizontal(feet - hoard)) < 2 && feet.y > hoard.y - below_m;
                         },
                     .yaw = yaw_of(hoard - at_the_camp)};
    };
    EXPECT_TRUE(Search(at_peace(at_the_camp), standing_within(6), true).run(50'000));
    EXPECT_FALSE(Search(at_peace(at_the_camp), standing_within(3), true).run(50'000));
    EXPECT_TRUE(is_on(after_ticks(at_peace(hoard - world_up * 0.8f), 30), "high_hoard"));
}

TEST(Underpass, ItCanBeWalkedBackFromTheStoreToTheQuay) {
    const World end = after_steps(at_peace(at_the_store), {{go, {237.6f, -0.9f, 0.6f}},
                                                           {jump, {238.6f, -0.2f, 3}},
                                                           {go, {238.6f, -0.2f, 11.8f}},
                                                           {fold},
                                                           {go, on_the_second_walk},
                                                           {unfold},
                                                           {go, {226.2f, -0.2f, 16.8f}},
                                                           {fold},
                                                           {go, on_the_first_walk},
                                                           {unfold},
                                                           {go, {242, -0.2f, 28.4f}},
                                                           {go, {244, -0.2f, 24}},
                                                           {go, {247, -0.2f, 24}},
                                                           {.action = jump, .to = {251, -0.2f, 24}, .ticks = 24},
                                                           {go, {257.6f, -0.2f, 24}},
                                                           {unfold},
                                                           {go, on_the_island},
                                                           {fold},
                                                           {go, before_the_breach},
                                                           {unfold},
                                                           {go, {284, -0.9f, 25.2f}},
                                                           {go, {298, -0.9f, 24.6f}},
                                                           {go, {303, -0.9f, 22}},
                                                           {go, {305, -0.9f, 16.8f}},
                                                           {go, {305, 0, 6}}});
    EXPECT_EQ(end.deaths, 0);
    EXPECT_LT(end.hero.feet.z, 8);
}

TEST(Underpass, NoSearchFindsAWayOutOfIt) {
    for (const Vec3& start : {Vec3(304, -0.9f, 20), Vec3(290, -0.9f, 25), on_the_island, at_the_camp,
                              on_the_second_walk, Vec3(236, -0.9f, 0)}) {
        const auto is_indoors = [](const Vec3& feet) { return feet.z > (feet.x < 250 ? -12.8f : 8.6f); };
        const Quest out{.keeps_to = is_indoors,
                        .is_past = [](const Vec3& feet) { return !is_in_the_underpass(feet); },
                        .yaw = west};
        const std::optional<Vec3> found = Search(at_peace(start), out, true).run(30'000);
        EXPECT_FALSE(found) << "it stood at " << found->x << ", " << found->y << ", " << found->z;
    }
}

}  // namespace
}  // namespace tidefold
