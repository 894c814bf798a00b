// The street's rooftops and the barrier that they open: what needs the fold, what can be had, and old saves.
#include "rules/street_search.hpp"
#include "tidefold/rules/progress/saved_game.hpp"

namespace tidefold {
namespace {

using enum RouteStep::Action;

constexpr Vec3 at_the_roof_camp{249, 12, -19.6f};
constexpr Vec3 past_the_sos{267, 12, -33};
constexpr Vec3 under_the_cradle{271.6f, 12, -22.4f};
constexpr Vec3 before_the_billboard{282.4f, 16.6f, -26};
constexpr Vec3 behind_the_billboard{282.4f, 16.6f, -31.4f};
constexpr Vec3 above_the_chute{302, 16.6f, -41};
constexpr Vec3 at_the_cabin{307.8f, 8, -11.2f};
constexpr Vec3 at_the_quays_foot{304, 0, 1};
constexpr float barrier_x = 308;

RouteStep standing_for(int ticks) {
    return {.action = wait, .ticks = ticks};
}

/// As `at_peace`, once the wires from these things have done their work.
World at_peace_after(const Vec3& feet, const std::vector<std::string>& done) {
    World world = at_peace(at_the_roof_camp);
    for (const std::string& id : done) world.actors.at(street().find_actor(id)).on = true;
    world = after_steps(world, {standing_for(5 * ticks_per_second)});
    world.hero = standing_body(street(), world, {feet, radians(-90)});
    return world;
}

World with_every_hoist_down(const Vec3& feet) {
    return at_peace_after(feet, {"camp_cleat", "cradle_cleat", "word_cleat"});
}

/// Eastwards over the roofs, striking at whatever is there.
Quest over_the_roofs(float least_x, std::function<bool(const Vec3&)> is_past) {
    return {.keeps_to = [least_x](const Vec3& feet) { return feet.x > least_x; },
            .is_past = std::move(is_past),
            .switched = {"camp_cleat", "cradle_cleat", "word_cleat"},
            .promise = [](const World& world) { return world.hero.feet.y / 4; },
            .strikes = true};
}

void expect_no_way(const World& start, const Quest& quest, int ticks) {
    const std::optional<Vec3> way = Search(start, quest, true).run(ticks);
    EXPECT_FALSE(way) << "it stood at " << way->x << ", " << way->y << ", " << way->z;
}

TEST(Roofs, TheSosIsCrossedWithTheFoldAndNotWithout) {
    expect_to_need_the_fold(at_peace(at_the_roof_camp),
                            over_the_roofs(243, [](const Vec3& feet) { return feet.x > 265.5f; }), 50'000);
}

TEST(Roofs, TheCradleIsLoweredWithTheFoldAndNotWithout) {
    const auto is_on_the_lookout = [](const Vec3& feet) { return feet.y > 16; };
    expect_to_need_the_fold(at_peace(under_the_cradle), over_the_roofs(265, is_on_the_lookout), 50'000);

    Quest unarmed = over_the_roofs(265, is_on_the_lookout);
    unarmed.strikes = false;
    expect_no_way(at_peace(under_the_cradle), unarmed, 30'000);
}

TEST(Roofs, TheLastCleatIsStruckOnlyFlatAndFromBehindTheBillboard) {
    const auto is_struck = [](const Vec3& feet, RouteStep::Action state) {
        return is_on(after_steps(at_peace(feet), {{state}, {attack, feet + Vec3(2, 0, 0)}}), "word_cleat");
    };
    EXPECT_FALSE(is_struck(before_the_billboard, fold));
    EXPECT_FALSE(is_struck(behind_the_billboard, unfold));
    EXPECT_TRUE(is_struck(behind_the_billboard, fold));
}

TEST(Roofs, TheLastWordIsCrossedOnlyWhenLoweredAndWithTheFold) {
    Quest east = over_the_roofs(277, [](const Vec3& feet) { return feet.x > 299.3f; });
    east.strikes = false;
    expect_to_need_the_fold(with_every_hoist_down(behind_the_billboard), east, 40'000);
    expect_no_way(at_peace(behind_the_billboard), east, 40'000);
}

TEST(Roofs, TheLettersAreCrossedAtAPlainRunWithNoJumpTimed) {
    for (const Vec3& start : {at_the_roof_camp, behind_the_billboard}) {
        for (const int period : {23, 47, 61}) {
            World world = in_state(with_every_hoist_down(start + Vec3(2.8f, 0, 0)), true);
            GameEvents events;
            Command command;
            for (int tick = 0; tick < 180 && world.hero.feet.x < start.x + 18; ++tick) {
                hold_stick_towards({1, 0, 0}, street(), world, command);
                command.buttons.set(Button::jump, tick % period < 16);
                step(world, street(), command, events);
            }
            EXPECT_GT(world.hero.feet.y, start.y - 3) << start.x << ", jumping every " << period;
        }
    }
}

TEST(Roofs, BothSecretsCanBeHadAndLeftAgain) {
    const World hermit = after_steps(at_peace({253, 12, -24.6f}), {{go, {256, 6.4f, -25}},
                                                                   {go, {255, 6.4f, -30.4f}},
                                                                   {go, {248.6f, 6.4f, -28.8f}},
                                                                   {go, {255.6f, 6.4f, -30.4f}},
                                                                   {go, {255.2f, 6.4f, -21}},
                                                                   {jump, {255.1f, 9.2f, -18.8f}},
                                                                   {jump, {253.2f, 12, -18.8f}}});
    EXPECT_TRUE(is_on(hermit, "hermit"));
    const World cinema = after_steps(at_peace({274, 12, -19}), {{go, {274, 10.75f, -14.4f}},
                                                                {go, {277.2f, 10.75f, -14.4f}},
                                                                {attack, {278.4f, 10.75f, -14.4f}},
                                                                {go, {274, 10.75f, -15}},
                                                                {jump, {274, 12, -18}}});
    EXPECT_TRUE(is_on(cinema, "projection_jar"));
}

TEST(Roofs, WhatWaitsForALaterAbilityCannotBeHadYet) {
    for (const Vec3& start : {before_the_billboard, above_the_chute}) {
        Quest quest = over_the_roofs(start.x - 6, [](const Vec3& feet) { return feet.y > 20 || feet.x > 312; });
        quest.wanted = {"above_billboard", "across_the_road", "high_cleat", "caged"};
        expect_no_way(with_every_hoist_down(start), quest, 40'000);
    }
    const World uncaged = after_steps(at_peace_after(above_the_chute, {"high_cleat"}), {{go, {304.6f, 16.6f, -45.2f}}});
    EXPECT_TRUE(is_on(uncaged, "caged"));
}

TEST(Roofs, FromWhereverTheFerrierCanStandThereIsAWayOn) {
    std::map<Cell, Vec3> places;
    for (const Vec3& start : {at_the_roof_camp, past_the_sos, before_the_billboard, above_the_chute}) {
        const auto note = [&places](const Vec3& feet) {
            places.emplace(cell_of(feet, {9, 2, 9}), feet);
            return false;
        };
        expect_no_way(with_every_hoist_down(start), over_the_roofs(241, note), 12'000);
    }
    ASSERT_GT(places.size(), 30U);
    const auto is_on_the_way = [](const Vec3& feet) {
        return std::ranges::any_of(
            std::array{at_the_roof_camp, past_the_sos, under_the_cradle, before_the_billboard, above_the_chute,
                       at_the_cabin},
            [&feet](const Vec3& place) { return std::abs(feet.y - place.y) < 0.5f && glm::distance(feet, place) < 5; });
    };
    for (const auto& [cell, feet] : places) {
        const World there = with_every_hoist_down(feet);
        if (!there.hero.grounded()) continue;  // it was held there by a projection
        Quest back = over_the_roofs(238, is_on_the_way);
        back.strikes = false;
        back.yaw = radians(feet.x < 265 ? 90.0f : -45.0f);
        EXPECT_TRUE(Search(there, back, true).run(100'000)) << feet.x << ", " << feet.y << ", " << feet.z;
    }
}

/// Into the crossing, or up to the lever by its stair.
Quest past_the_barrier(float least_x) {
    return {
        .keeps_to = [least_x](const Vec3& feet) { return feet.x > least_x && feet.z < 24; },
        .is_past = [](const Vec3& feet) { return feet.z > -9.3f ? feet.x > barrier_x && feet.z < 8.3f : feet.y > -1; },
        .promise = [](const World& world) { return world.hero.feet.x / 4 + world.hero.feet.y; },
        .strikes = true};
}

TEST(Barrier, IsNotPassedFromTheQuayOrTheSlipRoadUntilItsLeverIsPulled) {
    expect_no_way(at_peace(at_the_quays_foot), past_the_barrier(286), 60'000);
    expect_no_way(at_peace({305, 0, 8}), past_the_barrier(301), 30'000);
    EXPECT_TRUE(Search(at_peace_after(at_the_quays_foot, {"barrier_lever"}), past_the_barrier(286), true).run(3000));
}

TEST(Barrier, IsNotJumpedFromTheRoofs) {
    for (const Vec3& start : {above_the_chute, at_the_cabin, Vec3(308, 0, -11.4f)}) {
        Quest down = over_the_roofs(299, [](const Vec3& feet) { return feet.z > -8.3f || feet.x > 312; });
        down.yaw = radians(-135);
        down.uses = false;
        expect_no_way(at_peace(start), down, 25'000);
    }
}

TEST(Barrier, StaysDownInASavedGameAndTheStairThenLeadsBackUp) {
    const World rested = after_steps(at_peace(at_the_cabin), {{use},
                                                              {go, {309.3f, 8, -13}},
                                                              {go, {309.3f, 4, -20.6f}},
                                                              {go, {306.7f, 4, -20.6f}},
                                                              {go, {306.6f, 0, -6}},
                                                              {go, {305.8f, 0, -3.9f}},
                                                              {rest}});
    const World resumed = resumed_world(street(), saved_from({}, street(), rested));
    after_steps(resumed, {{go, {310.4f, 0, 0}},
                          {go, {306.8f, 0, 0}},
                          {go, {306.7f, 4, -20.6f}},
                          {go, {309.3f, 4, -20.6f}},
                          {go, {309.3f, 8, -12.6f}}});
}

/// As the street was saved when it was only the avenue.
World resumed_from_the_avenue(const std::string& mooring, bool warden_slain) {
    SavedGame saved{.coins = 70, .bought = {2, 1, 1}};
    SavedLevel& level = saved.levels["street"];
    level = {.mooring = mooring, .actors = {{mooring, true}, {"cordon", true}, {"hoard", true}}};
    if (warden_slain) {
        for (const char* id : {"warden", "arena", "arena_gate", "sea_gate"}) level.actors[id] = true;
    }
    return resumed_world(street(), saved);
}

TEST(Barrier, ASaveFromBeforeItOpensWholeAtEachMooring) {
    for (const char* mooring : {"bookshop", "hotel", "collapse", "containers", "flood", "island", "gatehouse", "yard",
                                "lifts", "heights", "terminus", "harbour"}) {
        for (const bool warden_slain : {false, true}) {
            SCOPED_TRACE(mooring);
            const World world = after_steps(resumed_from_the_avenue(mooring, warden_slain), {standing_for(30)});
            EXPECT_THAT(world.hero.feet,
                        IsNear(street().actors.at(street().find_actor(mooring)).returns_to.feet, 0.3f));
            EXPECT_LT(world.hero.feet.x, barrier_x);
            EXPECT_EQ(world.coins, 70);
            EXPECT_EQ(world.progress.bought, (TraitLevels{2, 1, 1}));
            EXPECT_TRUE(is_on(world, "cordon") && is_on(world, "hoard"));
            for (const char* id : {"warden", "barrier", "sea_gate"}) EXPECT_EQ(is_on(world, id), warden_slain) << id;
        }
    }
}

TEST(Barrier, ASaveFromBeforeItGoesOnFromTheHarbourAndBack) {
    const RouteStep to_the_quay{jump, {300, 1, 0}};
    after_steps(
        resumed_from_the_avenue("harbour", false),
        {{go, {304.6f, 0, 6.4f}}, {go, {305, -0.9f, 17}}, {go, {304.6f, 0, 3}}, {go, {302, 0, 0}}, to_the_quay});
    const World won =
        after_steps(resumed_from_the_avenue("harbour", true), {{go, {343.4f, 0, 0}}, {go, {302, 0, 0}}, to_the_quay});
    EXPECT_TRUE(won.finished);
}

}  // namespace
}  // namespace tidefold
