// Blows, shots and bodies, for every fighter alike.
#include "rules/combat_arena.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/combat/crowd.hpp"
#include "tidefold/rules/combat/sweep.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Blows : public testing::Test, public Arena {
protected:
    static Creature giant() { return load_creature("giant", arena_content()).value(); }
};

TEST_F(Blows, TheTellComesTwentyOneTicksBeforeContactEvenUnderBlows) {
    order(add(within_reach), "poke");
    EXPECT_EQ(await<event::Told>(), 10);
    press(Button::light_attack);
    EXPECT_EQ(await<event::Struck>(), 23);
    EXPECT_EQ(await<event::Struck>(), 31);
    EXPECT_EQ(fighter().health, 80);
}

TEST_F(Blows, AStrikeLandsOnceOnEachAndStopsBothForItsTicks) {
    add({1.3f, 0, 0.4f});
    add({1.3f, 0, -0.4f});
    level.combat.assist_reach_m = 0;
    press(Button::light_attack);
    await<event::Struck>();
    const int move_ticks = fighter().move_ticks;
    EXPECT_EQ(fighter(1).stop_ticks, 3);
    wait(3);
    EXPECT_EQ(fighter().move_ticks, move_ticks);
    wait(1);
    EXPECT_EQ(fighter().move_ticks, move_ticks + 1);
    wait(40);
    EXPECT_EQ(fighter(1).health, 190);
    EXPECT_EQ(fighter(2).health, 190);
}

TEST_F(Blows, AWholeTurnInOneTickMissesNothingInReachAndHitsNothingBeyond) {
    Creature thin = dummy();
    thin.mover.capsule.radius_m = 0.1f;
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        clear();
        const Vec3 way = direction_of(random.spread(pi));
        const float distance_m = random.between(1.1f, 1.6f);
        add(thin, way * distance_m);
        begin_move(world, level, the_ferrier, level.creatures[0].find_move("light_3"), events);
        wait(12);
        if (std::abs(distance_m - 1.35f) < 0.01f) continue;  // the blade, its radius and the victim's
        ASSERT_EQ(outcomes().size(), distance_m < 1.35f ? 1U : 0U) << trial;
    }
}

TEST(Rods, TouchExactlyWhenASearchOfBothSaysSo) {
    Random random(2);
    for (int trial = 0; trial < 400; ++trial) {
        std::array<Rod, 2> rods;
        for (Rod& rod : rods) {
            rod.from = random.in_ball();
            rod.to = trial % 7 == 0 ? rod.from : random.in_ball();
            rod.radius_m = 0.25f;
        }
        if (trial % 5 == 0) rods[1].to = rods[1].from + (rods[0].to - rods[0].from) * 0.7f;
        const Vec3 axis(0, 0, trial % 2);
        float least_m = infinity;
        for (int step = 0; step < 41 * 41; ++step) {
            const Vec2 shares = Vec2(Int2(step / 41, step % 41)) / 40.0f;
            const Vec3 offset =
                glm::mix(rods[0].from, rods[0].to, shares.x) - glm::mix(rods[1].from, rods[1].to, shares.y);
            least_m = std::min(least_m, glm::length(offset * (Vec3(1) - axis)));
        }
        if (std::abs(least_m - 0.5f) < 0.005f) continue;
        ASSERT_EQ(touch_point(rods[0], rods[1], axis).has_value(), least_m < 0.5f) << trial;
    }
}

TEST(Walls, StopBlowsAndShotsAndRingWhenStruck) {
    Arena arena(R"({ kind = "block", at = [0.75, 0, 0], size = [0.04, 6, 6] },)");
    const FighterId near = arena.add({1.2f, 0, 0});
    const FighterId far = arena.add({6, 0, 0});
    arena.order(near, "poke");
    arena.order(far, "spit");
    arena.orders[far - 1].facing = world_up;
    arena.press(Button::light_attack);
    arena.wait(90);
    EXPECT_THAT(arena.outcomes(), IsEmpty());
    EXPECT_EQ(arena.heard<event::Clashed>().size(), 2U);
    EXPECT_NEAR(arena.heard<event::ShotBurst>().at(0).position.x, 0.77f, 0.01f);
}

TEST(Projection, JoinsThoseInEachOthersRunAndCoverAtAnyDepthParts) {
    const auto blows = [](const std::string& things, bool flat) {
        Arena arena(things);
        arena.order(arena.add({1.5f, 0, -6}), "poke");
        if (flat) arena.press(Button::fold);
        arena.press(Button::light_attack);
        arena.wait(40);
        return arena.heard<event::Struck>();
    };
    EXPECT_THAT(blows("", false), IsEmpty());
    const std::vector<event::Struck> landed = blows("", true);
    ASSERT_EQ(landed.size(), 2U);
    EXPECT_NEAR(landed[0].point.z, -6, 0.01f);
    EXPECT_THAT(blows(R"({ kind = "block", at = [0, 0, -3], size = [9, 4, 0.2] },)", true), IsEmpty());
    EXPECT_THAT(blows(R"({ kind = "block", at = [0.75, 0, 4], size = [0.1, 4, 1] },)", true), IsEmpty());
}

TEST_F(Blows, FoldingOnAnyTickNeitherProtectsNorCancels) {
    for (int fold_tick = 2; fold_tick <= 31; ++fold_tick) {
        clear();
        order(add(within_reach), "poke");
        press(Button::light_attack);
        while (world.tick < 31) {
            command.buttons.set(Button::fold, world.tick + 1 >= fold_tick && (world.tick + fold_tick) % 2 == 1);
            wait(1);
        }
        ASSERT_EQ(fighter().health, 80) << fold_tick;
        ASSERT_EQ(fighter(1).health, 190) << fold_tick;
    }
}

TEST_F(Blows, PoiseBreaksIntoAStaggerAndIsWholeAfterFiveSecondsUnhit) {
    add(within_reach);
    press(Button::light_attack);
    await<event::Struck>();
    wait(3 + 299);
    EXPECT_EQ(fighter(1).poise, 15);
    EXPECT_NEAR(feet(1).x, 1.5f, 0.001f);
    wait(1);
    EXPECT_EQ(fighter(1).poise, 25);

    order(1, "poke");
    press(Button::heavy_attack);
    ASSERT_NE(await<event::Staggered>(), 0);
    EXPECT_EQ(doing(1), "stagger");
    wait(60);
    EXPECT_EQ(fighter().health, 100);
    EXPECT_NEAR(feet(1).x, 2.5f, 0.05f);
}

TEST_F(Blows, ASteadfastMoveIsNotBrokenOffAndTwoBlowsInOneTickBothLand) {
    order(add(within_reach), "grab");
    press(Button::heavy_attack);
    wait(30);
    EXPECT_EQ(fighter().health, 80);

    clear();
    order(add(within_reach), "poke");
    fighter(1).health = 30;
    wait(10);
    press(Button::heavy_attack);
    EXPECT_EQ(await<event::Slain>(), 31);
    EXPECT_EQ(fighter().health, 80);
    wait(100);
    EXPECT_EQ(doing(1), "die");
    EXPECT_EQ(heard<event::Slain>().size(), 1U);
}

TEST_F(Blows, AGroupCannotWoundTwiceInTwentyTicks) {
    for (const auto& [later_ticks, health] : {std::pair(0, 80), {22, 80}, {23, 60}}) {  // 3 of them are hit-stop
        clear();
        order(add(within_reach), "grab");
        add({-1.5f, 0, 0}, radians(-90));
        wait(later_ticks);
        order(2, "grab");
        wait(40);
        EXPECT_EQ(fighter().health, health) << later_ticks;
    }
}

TEST_F(Blows, AShieldTurnsBlowsFromTheFrontUnlessItsBearerIsBusy) {
    Creature bearer = dummy();
    bearer.weapons.push_back({.use = WeaponUse::shield});
    bearer.guard_cost = 0;
    for (const auto& [yaw, busy, outcome] : {std::tuple(90.0f, false, Outcome::guarded),
                                             {0.0f, false, Outcome::wounded},
                                             {90.0f, true, Outcome::wounded}}) {
        clear();
        add(bearer, within_reach, radians(yaw));
        if (busy) order(1, "poke");
        press(Button::heavy_attack);
        await<event::Struck>();
        EXPECT_THAT(outcomes(), ElementsAre(outcome));
        EXPECT_EQ(doing(), outcome == Outcome::guarded ? "recoil" : "heavy");
    }
}

TEST_F(Blows, AWeakSpotHeldAsideIsReachedFlatWhileItIsExposed) {
    for (const auto& [flat, exposed] : {std::pair(false, true), {true, false}, {true, true}}) {
        clear();
        add(giant(), {3.3f, 0, 0});
        if (exposed) order(1, "raise");
        if (flat) press(Button::fold);
        press(Button::light_attack);
        wait(20);
        EXPECT_EQ(fighter(1).health, flat && exposed ? 470 : 500);
    }
    EXPECT_EQ(doing(1), "stunned");
}

TEST_F(Blows, WhatCannotBeParriedOpenLosesPoiseInstead) {
    order(add(giant(), {2, 0, 0}), "poke");
    wait(28);
    press(Button::guard);
    await<event::Struck>();
    EXPECT_EQ(fighter().stop_ticks, 8);
    EXPECT_EQ(fighter(1).poise, 60);
    EXPECT_EQ(doing(1), "poke");
}

TEST_F(Blows, AShotLandsWhereItWasAimedAndFlatMeetsAnyDepth) {
    Random random(3);
    for (int trial = 0; trial < 30; ++trial) {
        clear();
        const bool flat = trial % 2 == 1;
        const bool aims_along_lane = trial % 3 == 0;
        const float depth = random.between(2, 9);
        const FighterId spitter = add({random.between(4, 12), 0, depth});
        orders[0].facing = Vec3(0, 1, aims_along_lane ? depth : 0);
        if (flat) press(Button::fold);
        order(spitter, "spit");
        ASSERT_NE(await<event::ShotBurst>(), 0);
        ASSERT_EQ(fighter().health, flat || !aims_along_lane ? 85 : 100) << trial;
        ASSERT_THAT(world.shots, IsEmpty());
    }
}

TEST_F(Blows, AShockIsOneBlowAndCanBeJumped) {
    for (const bool flat : {false, true}) {
        for (const Button answer : {Button::use, Button::guard, Button::jump}) {
            clear();
            add({5, 0, 0});
            if (flat) press(Button::fold);
            order(1, "stamp");
            command.buttons.set(Button::guard, answer == Button::guard);
            wait(31);
            EXPECT_EQ(world.shots.size(), flat ? 2U : 48U);
            wait(5);
            command.buttons.set(answer);
            wait(60);
            EXPECT_EQ(outcomes().size(), answer == Button::jump ? 0U : 1U);
            EXPECT_EQ(fighter().health, answer == Button::use ? 88 : 100);
            EXPECT_THAT(world.shots, IsEmpty());
        }
    }
}

TEST(Props, BreakUnderABlowOrARoll) {
    for (const Button button : {Button::light_attack, Button::roll}) {
        Arena arena(R"({ kind = "block", id = "box", at = [1.4, 0, 0], size = [0.6, 1.2, 0.6], breakable = {} },)");
        arena.command.set_stick(stick_ahead);
        arena.press(button);
        arena.wait(30);
        EXPECT_EQ(arena.heard<event::Smashed>().size(), 1U);
    }
}

class Bodies : public Blows {};

TEST_F(Bodies, DeepOneIsSlidRoundAndFlatItFillsTheLaneEvenForARoll) {
    add({2, 0, 0.2f});
    command.set_stick(stick_ahead);
    for (int tick = 0; tick < 90; ++tick) {
        wait(1);
        ASSERT_GT(gap_between(world, level, the_ferrier, 1), -0.03f);
    }
    EXPECT_GT(feet().x, 4);

    clear();
    add({2, 0, -7});
    press(Button::fold);
    command.set_stick(stick_right);
    for (const Button button : {Button::sprint, Button::roll, Button::jump}) {
        command.buttons.set(button);
        wait(60);
        EXPECT_NEAR(feet().x, 1.3f, 0.04f);
    }
    EXPECT_NEAR(feet(1).x, 2, 0.04f);
}

TEST_F(Bodies, ALowOneIsJumpedAndALungeStopsAtItsMark) {
    Creature low = dummy();
    low.name = "low";
    low.mover.capsule = {0.35f, 0.8f};
    add(low, {3, 0, -2});
    press(Button::fold);
    command.set_stick(stick_right);
    wait(16);
    command.buttons.set(Button::jump);
    wait(50);
    EXPECT_GT(feet().x, 5);

    clear();
    order(add({3, 0, 0}), "lunge");
    wait(70);
    EXPECT_NEAR(feet(1).x - feet().x, 0.7f, 0.03f);
}

TEST_F(Bodies, AHeapFoldedTogetherPartsIntoAQueueThatComesToRest) {
    for (int index = 0; index < 6; ++index) add({3, 0, static_cast<float>(index)});
    press(Button::fold);
    wait(240);
    for (Orders& each : orders) each.intent.move = {-1, 0, 0};
    wait(120);
    std::vector<float> places;
    for (FighterId id = 0; id <= 6; ++id) places.push_back(feet(id).x);
    wait(30);
    for (FighterId id = 0; id <= 6; ++id) EXPECT_NEAR(feet(id).x, places[id], 0.002f);
    std::ranges::sort(places);
    for (std::size_t index = 1; index < places.size(); ++index) {
        EXPECT_NEAR(places[index] - places[index - 1], 0.7f, 0.05f);
    }
}

TEST_F(Bodies, ACrowdPressingInwardsNeverSinksIntoItself) {
    Random random(4);
    for (int index = 0; index < 40; ++index) {
        const Vec3 slip = random.in_box({0.2f, 0, 0.2f});
        const Int2 seat(index % 8, index / 8);
        add(Vec3(2 + seat.x * 1.2, 0, seat.y * 1.2 - 3) + slip);
    }
    for (int tick = 0; tick < 200; ++tick) {
        for (FighterId id = 1; id <= 40; ++id) orders[id - 1].intent.move = glm::normalize(horizontal(-feet(id)));
        wait(1);
    }
    for (FighterId id = 0; id <= 40; ++id) {
        for (FighterId other = 0; other < id; ++other) ASSERT_GT(gap_between(world, level, id, other), -0.1f);
    }
    EXPECT_THAT(feet(), IsNear(Vec3(0), 0.2f));
}

}  // namespace
}  // namespace tidefold
