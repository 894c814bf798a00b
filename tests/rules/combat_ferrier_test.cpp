// What the Ferrier's buttons do, tick by tick.
#include "rules/combat_arena.hpp"
#include "tidefold/rules/combat/targeting.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Duel : public testing::Test, public Arena {
protected:
    /// The dummy pokes on tick 31, and the Ferrier presses a button on tick `press_tick`.
    std::vector<Outcome> answer_a_poke(Button button, int press_tick, bool holds = false) {
        clear();
        order(add(within_reach), "poke");
        wait(press_tick - 1);
        press(button);
        command.buttons.set(button, holds);
        wait(40 - press_tick);
        return outcomes();
    }
};

TEST_F(Duel, AnAttackStartsOnTheTickOfThePressAndCommitsUntilItsLast) {
    press(Button::light_attack);
    EXPECT_EQ(doing(), "light_1");
    EXPECT_EQ(await<event::Swung>(), 11);
    command.set_stick(stick_right);
    wait(35 - 11);
    EXPECT_EQ(doing(), "light_1");
    EXPECT_THAT(feet(), IsNear(Vec3(0), 0.02f));
    EXPECT_FLOAT_EQ(world.hero.yaw, radians(-90));
    wait(1);
    EXPECT_EQ(doing(), "");
}

TEST_F(Duel, ThreeLightAttacksChainAtTheirCancelPointsAndThenStartOver) {
    std::vector<std::pair<int, std::string>> begun;
    while (begun.size() < 4) {
        const int count = fighter().move_count;
        command.buttons.set(Button::light_attack, world.tick % 2 == 0);
        wait(1);
        if (fighter().move_count > count) begun.emplace_back(world.tick, doing());
    }
    using testing::Pair;
    EXPECT_THAT(begun, ElementsAre(Pair(1, "light_1"), Pair(21, "light_2"), Pair(41, "light_3"), Pair(72, "light_1")));
}

TEST_F(Duel, APressIsRememberedForNineTicksAndTheNewestWins) {
    const auto follows = [this](const std::vector<std::pair<int, Button>>& presses) {
        clear();
        press(Button::light_attack);
        for (const auto& [tick, button] : presses) {
            wait(tick - 1 - world.tick);
            press(button);
        }
        const int tick = await<event::MoveBegun>(40);
        return std::to_string(tick) + doing();
    };
    EXPECT_EQ(follows({{11, Button::light_attack}}), "0");
    EXPECT_EQ(follows({{12, Button::light_attack}}), "21light_2");
    EXPECT_EQ(follows({{16, Button::roll}}), "0");
    EXPECT_EQ(follows({{17, Button::roll}}), "26backstep");
    EXPECT_EQ(follows({{17, Button::light_attack}, {19, Button::roll}}), "26backstep");
    EXPECT_EQ(follows({{17, Button::roll}, {19, Button::heavy_attack}}), "21heavy");
}

TEST_F(Duel, AJumpWaitsForTheLateRecovery) {
    press(Button::light_attack);
    wait(18);
    press(Button::jump);
    wait(5);
    EXPECT_TRUE(world.hero.grounded());
    wait(1);
    EXPECT_FALSE(world.hero.grounded());
    EXPECT_EQ(doing(), "");
}

TEST_F(Duel, AWoundClearsTheBuffer) {
    fighter().poise = 100;
    const FighterId enemy = add({-1.5f, 0, 0}, radians(-90));
    order(enemy, "poke");
    wait(12);
    press(Button::light_attack);
    wait(16);
    press(Button::light_attack);
    EXPECT_EQ(await<event::Struck>(), 31);
    EXPECT_EQ(await<event::MoveBegun>(40), 0);
}

TEST_F(Duel, AHeavyGrowsWithItsChargeAndLetsGoWhenFull) {
    for (const auto& [held_ticks, swung_at, damage] : {std::tuple(1, 21, 30), {30, 36, 45}, {100, 51, 60}}) {
        clear();
        add(within_reach);
        while (heard<event::Struck>().empty()) {
            command.buttons.set(Button::heavy_attack, world.tick < held_ticks);
            wait(1);
        }
        EXPECT_EQ(world.tick, swung_at);
        EXPECT_EQ(heard<event::Struck>()[0].damage, damage);
    }
}

TEST_F(Duel, SprintingIsFreeAndMakesARunningAttack) {
    command.set_stick(stick_ahead);
    command.buttons.set(Button::sprint);
    wait(30);
    EXPECT_EQ(fighter().stamina, 100);
    press(Button::light_attack);
    EXPECT_EQ(doing(), "running");
}

TEST_F(Duel, AFallingAttackStrikesAllTheWayDown) {
    const FighterId enemy = add({0.9f, 0, 0});
    world.hero = {.feet = {0, 7, 0}, .yaw = radians(-90)};
    press(Button::light_attack);
    EXPECT_EQ(doing(), "falling");
    EXPECT_GT(await<event::Struck>(), 25);
    wait(40);
    EXPECT_EQ(fighter(enemy).health, 185);
    EXPECT_EQ(doing(), "");
}

TEST_F(Duel, ARollGoesWhereTheStickPointsAndABackstepAwayFromTheFront) {
    command.target = add({8, 0, 0});
    command.set_stick(stick_right);
    press(Button::roll);
    wait(41);
    EXPECT_EQ(doing(), "roll");
    EXPECT_THAT(feet(), IsNear(Vec3(0, 0, 3), 0.02f));
    clear();
    press(Button::roll);
    wait(30);
    EXPECT_THAT(feet(), IsNear(Vec3(-1.5f, 0, 0), 0.02f));
}

TEST_F(Duel, ARollIsImmuneFromItsThirdTickToItsTwentySixth) {
    for (int press_tick = 1; press_tick <= 31; ++press_tick) {
        clear();
        order(add({0.8f, 0, 0}), "poke");
        wait(press_tick - 1);
        command.set_stick(stick_ahead);  // into its body, so that only immunity can help
        press(Button::roll);
        wait(31 - press_tick);
        const int roll_tick = 32 - press_tick;
        EXPECT_EQ(outcomes().empty(), roll_tick >= 3 && roll_tick <= 26) << roll_tick;
    }
}

TEST_F(Duel, StaminaReturnsAfterAPauseAndSlowlyOnGuard) {
    press(Button::light_attack);
    EXPECT_EQ(fighter().stamina, 82);
    wait(14 + 20);
    EXPECT_EQ(fighter().stamina, 82);
    wait(4);
    EXPECT_FLOAT_EQ(fighter().stamina, 85);
    command.buttons.set(Button::guard);
    wait(60);
    EXPECT_NEAR(fighter().stamina, 94, 0.01f);
}

TEST_F(Duel, TheLastOfTheStaminaBuysOneMoveAndALongerPause) {
    fighter().stamina = 1;
    press(Button::light_attack);
    wait(39);
    press(Button::light_attack);
    EXPECT_EQ(await<event::Faltered>(), 50);
    EXPECT_EQ(doing(), "");
    wait(15);
    EXPECT_EQ(fighter().stamina, 0);
    wait(1);
    EXPECT_GT(fighter().stamina, 0);
}

TEST_F(Duel, AParryIsOpenForElevenTicksAndAnEarlyOneIsAGuard) {
    EXPECT_THAT(answer_a_poke(Button::guard, 32), ElementsAre(Outcome::wounded));
    EXPECT_THAT(answer_a_poke(Button::guard, 31), ElementsAre(Outcome::parried));
    EXPECT_THAT(answer_a_poke(Button::guard, 21), ElementsAre(Outcome::parried));
    EXPECT_EQ(fighter().stamina, 100);
    EXPECT_THAT(answer_a_poke(Button::guard, 20), ElementsAre(Outcome::guarded));
    EXPECT_THAT(answer_a_poke(Button::guard, 5), ElementsAre(Outcome::wounded));
    EXPECT_THAT(answer_a_poke(Button::guard, 5, true), ElementsAre(Outcome::guarded));
    EXPECT_EQ(fighter().health, 100);
    EXPECT_EQ(fighter().stamina, 80);
}

TEST_F(Duel, AMashedParryShrinksAndRestRestoresIt) {
    std::vector<int> windows;
    for (const int pause : {0, 14, 14, 14, 28, 29}) {
        wait(pause);
        press(Button::guard);
        windows.push_back(fighter().parry_ticks);
    }
    EXPECT_THAT(windows, ElementsAre(11, 7, 3, 2, 2, 11));
    for (const auto& [second, outcome] : {std::pair(25, Outcome::parried), {24, Outcome::guarded}}) {
        clear();
        order(add(within_reach), "poke");
        press(Button::guard);
        wait(second - 2);
        press(Button::guard);
        wait(20);
        EXPECT_THAT(outcomes(), ElementsAre(outcome));
    }
}

TEST_F(Duel, AGuardBreaksWithItsStaminaAndCoversOnlyTheFront) {
    order(add(within_reach), "poke");
    command.buttons.set(Button::guard);
    fighter().stamina = fighter().most_stamina = 20;
    wait(31);
    EXPECT_THAT(outcomes(), ElementsAre(Outcome::guard_broken));
    EXPECT_EQ(fighter().health, 90);
    EXPECT_EQ(doing(), "guard_break");

    for (const auto& [angle, move, outcome] : {std::tuple(70.0f, "poke", Outcome::guarded),
                                               {80.0f, "poke", Outcome::wounded},
                                               {0.0f, "grab", Outcome::wounded}}) {
        clear();
        order(add(direction_of(radians(angle - 90)) * 1.5f, radians(angle + 90)), move);
        command.buttons.set(Button::guard);
        wait(31);
        EXPECT_THAT(outcomes(), ElementsAre(outcome)) << angle;
    }
}

TEST_F(Duel, AParryOpensOneRiposte) {
    answer_a_poke(Button::guard, 30);
    EXPECT_EQ(doing(1), "parried");
    EXPECT_EQ(find_opening(world, level).victim, 1);
    press(Button::light_attack);
    EXPECT_EQ(doing(), "riposte");
    EXPECT_EQ(await<event::Struck>(), 41 + 15);
    EXPECT_THAT(outcomes(), ElementsAre(Outcome::parried, Outcome::critical));
    EXPECT_EQ(fighter(1).health, 130);
    EXPECT_EQ(doing(1), "riposted");
    EXPECT_EQ(find_opening(world, level).move, no_move);
}

TEST_F(Duel, ABackstabNeedsTheBackAndHoldsItsVictim) {
    for (const auto& [yaw, move] : {std::pair(-90.0f, "backstab"), {-50.0f, "backstab"}, {-40.0f, "light_1"}}) {
        clear();
        add(within_reach, radians(yaw));
        press(Button::light_attack);
        EXPECT_EQ(doing(), move) << yaw;
    }
    clear();
    Creature low = dummy();
    low.name = "low";
    low.mover.capsule = {0.3f, 0.6f};  // under the stab's arc
    add(low, within_reach, radians(-90));
    orders[0].intent.move = {1, 0, 0};
    press(Button::light_attack);
    ASSERT_NE(await<event::Struck>(), 0);
    EXPECT_NEAR(feet(1).x, 1.5f, 0.01f);
    EXPECT_EQ(fighter(1).health, 140);
    EXPECT_EQ(doing(1), "backstabbed");
}

TEST_F(Duel, TheFlaskHealsAsItIsDrunkAndRunsOut) {
    fighter().health = 30;
    for (const int health : {70, 100}) {
        const int start = world.tick;
        press(Button::heal);
        EXPECT_EQ(await<event::Healed>(), start + 31);
        EXPECT_EQ(fighter().health, health);
        wait(30);
    }
    press(Button::heal);
    EXPECT_EQ(doing(), "");
    ASSERT_EQ(heard<event::Faltered>().size(), 1U);
    EXPECT_FALSE(heard<event::Faltered>()[0].for_stamina);

    answer_a_poke(Button::heal, 5);
    wait(60);
    EXPECT_THAT(heard<event::Healed>(), IsEmpty());
    EXPECT_EQ(fighter().flasks, 2);
}

TEST_F(Duel, AnAttackTracksOnlyDuringItsWindUp) {
    press(Button::heavy_attack);
    command.set_stick(-stick_ahead + stick_right * 0.1f);
    wait(40);
    EXPECT_NEAR(degrees(std::abs(wrap_angle(world.hero.yaw - radians(-90)))), 19 * 6, 0.1f);
}

TEST(Ledge, StopsAnAttackButNotARoll) {
    for (const bool flat : {false, true}) {
        for (const Button button : {Button::light_attack, Button::roll}) {
            Arena arena;
            arena.world.hero.feet.x = 16;
            if (flat) arena.press(Button::fold);
            arena.command.set_stick(flat ? stick_right : stick_ahead);
            arena.command.buttons.set(Button::sprint);
            while (arena.feet().x < 19) arena.wait(1);
            arena.press(button);
            arena.wait(1);
            arena.command.set_stick(Vec2(0));
            arena.wait(60);
            EXPECT_EQ(arena.world.hero.grounded(), button != Button::roll);
            EXPECT_TRUE(button == Button::roll || (arena.feet().x > 19.7f && arena.feet().x <= 20.01f));
        }
    }
}

TEST_F(Duel, ALockTurnsTheBodyAndStrafesButASprintRunsFree) {
    command.target = add({5, 0, 0});
    command.set_stick(stick_right);
    wait(30);
    EXPECT_NEAR(world.hero.yaw, yaw_of(feet(1) - feet()), 0.03f);
    EXPECT_NEAR(world.hero.velocity.z, 4.5f, 0.01f);
    command.buttons.set(Button::sprint);
    wait(30);
    EXPECT_NEAR(direction_of(world.hero.yaw).z, 1, 0.001f);
    EXPECT_EQ(fighter().target, 1);
}

TEST_F(Duel, ALockOnWhatCannotBeTargetedIsNone) {
    add({5, 0, 0});
    add({19, 0, 19});
    world.enemies[add({3, 0, 3}) - 1].mind.dormant = true;
    slay(world, level, add({3, 0, -3}), events);
    for (const std::uint32_t id : {1U, 2U, 3U, 4U, 5U, 0x80000000U, 0xffffffffU}) {
        command.target = id;
        wait(1);
        EXPECT_EQ(fighter().target, id == 1 ? 1 : 0) << id;
    }
}

TEST(Targeting, ChoosesWhatIsInSightAndSwitchesAcrossTheScreen) {
    Arena arena(R"({ kind = "block", at = [-3, 0, 0], size = [0.2, 4, 4] },)");
    const FighterId ahead = arena.add({6, 0, 0});
    const FighterId left = arena.add({4, 0, -4});
    const FighterId right = arena.add({8, 0, 3});
    arena.add({-4, 0, 0});
    const auto next = [&](FighterId from, int side) { return switch_target(arena.world, arena.level, from, side); };
    EXPECT_EQ(choose_target(arena.world, arena.level, radians(-90)), ahead);
    EXPECT_EQ(choose_target(arena.world, arena.level, radians(80)), left);
    EXPECT_THAT((std::array{next(ahead, -1), next(ahead, 1), next(left, 1), next(right, 1)}),
                ElementsAre(left, right, ahead, right));
    arena.press(Button::fold);
    EXPECT_EQ(choose_target(arena.world, arena.level, 0), left);
    EXPECT_THAT((std::array{next(left, 1), next(ahead, 1), next(right, -1), next(left, -1)}),
                ElementsAre(ahead, right, ahead, left));
}

}  // namespace
}  // namespace tidefold
