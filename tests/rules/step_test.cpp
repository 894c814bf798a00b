#include "rules/playground.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/appearance.hpp"

namespace tidefold {
namespace {

constexpr auto gate =
    R"({ kind = "block", id = "gate", at = [10, 0, 0], size = [0.4, 5, 40], gate = { opens = [0, 3, 0], travel_s = 0.5 } },)";

TEST(Command, KeepsAnglesToAStepAndTheStickWithinItsCircle) {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const float angle = random.spread(20);
        ASSERT_NEAR(wrap_angle(angle_of(quantise_angle(angle)) - angle), 0, 6e-5f);
        Command command;
        const Vec2 stick(random.in_box(Vec3(3)));
        command.set_stick(stick);
        ASSERT_LT(glm::distance(command.stick(), stick / glm::max(glm::length(stick), 1.0f)), 0.007f);
    }
    EXPECT_EQ(quantise_angle(pi), quantise_angle(-pi));
    EXPECT_FLOAT_EQ(glm::length(Command{.move_right = -128, .move_ahead = -128}.stick()), 1);
}

TEST(Step, AHeldButtonIsOnePressAndEventsComeInOrder) {
    Playground play("");
    play.command.buttons.set(Button::jump);
    play.command.buttons.set(Button::fold);
    play.wait(200);
    const auto& events = play.events.pending();
    ASSERT_EQ(events.size(), 3U);
    EXPECT_TRUE(std::holds_alternative<event::Folded>(events[0]));
    EXPECT_TRUE(std::holds_alternative<event::Jumped>(events[1]));
    EXPECT_TRUE(std::holds_alternative<event::Landed>(events[2]));
}

TEST(Stick, HeldAheadKeepsRunningThroughAFoldUntilItIsReleased) {
    Playground play("");
    play.command.set_stick(stick_ahead);
    play.wait(20);
    play.tap(Button::fold);
    play.wait(30);
    EXPECT_THAT(play.world.hero.velocity, IsNear(Vec3(6, 0, 0), 0.01f));
    play.run(Vec2(0), 1);
    const Vec3 stopped = play.world.hero.feet;
    play.run(stick_ahead, 30);
    EXPECT_THAT(play.world.hero.feet, IsNear(stopped, 1e-4f));
}

TEST(Stick, HeldRightKeepsRunningThroughAnUnfoldUntilItIsTurned) {
    Playground play("");
    play.tap(Button::fold);
    play.command.set_stick({1, 1});
    play.wait(20);
    EXPECT_THAT(play.world.hero.velocity, IsNear(Vec3(6, 0, 0), 0.01f));
    play.tap(Button::fold);
    play.wait(30);
    EXPECT_THAT(play.world.hero.velocity, IsNear(Vec3(6, 0, 0), 0.01f));

    play.command.yaw = quantise_angle(0);  // the camera still steers
    play.wait(20);
    EXPECT_THAT(play.world.hero.velocity, IsNear(Vec3(0, 0, -6), 0.01f));
    play.command.set_stick(stick_right);
    play.wait(20);
    EXPECT_THAT(play.world.hero.velocity, IsNear(Vec3(6, 0, 0), 0.01f));
}

TEST(Pickup, IsTakenThroughTheProjectionOnlyWhenFlatAndInTheRun) {
    Playground play(
        R"({ kind = "block", id = "far", at = [3, 0.6, -9], size = [0.3, 0.3, 0.3], pickup = { coins = 5 } },
        { kind = "block", id = "hidden", at = [0, 0.6, -9], size = [0.3, 0.3, 0.3], pickup = {} },
        { kind = "block", id = "high", at = [3, 3, -9], size = [0.3, 0.3, 0.3], pickup = {} },
        { kind = "block", at = [0, 0, -5], size = [3, 3, 0.5] },)");
    play.run(stick_ahead, 32);
    play.run(-stick_ahead, 32);
    EXPECT_EQ(play.world.coins, 0);
    play.tap(Button::fold);
    play.run(stick_right, 60);
    EXPECT_EQ(play.world.coins, 5);
    EXPECT_EQ(play.heard<event::Collected>().size(), 1U);
    EXPECT_EQ(total_coins(play.level), 7);
    play.wait(30);
    const std::vector<PosedPart> posed = pose_parts(play.level, play.world, play.world, 1);
    EXPECT_EQ(posed.at(0).visibility, 0);
    EXPECT_EQ(posed.at(1).visibility, 1);
}

TEST(Lever, AFarOnePulledFlatOpensAGateThatNoFoldCouldPass) {
    Playground play(
        std::string(gate) +
            R"({ kind = "block", id = "lever", at = [9, 0, -12], size = [0.3, 1, 0.3], role = "scenery", lever = {} },)",
        R"(wire = [{ when = ["lever"], then = ["gate"] }])");
    play.command.set_stick(stick_ahead);
    for (int fold = 0; fold < 100; ++fold) play.tap(Button::fold);
    play.run(stick_ahead, 10);
    EXPECT_NEAR(play.world.hero.feet.x, 9.44f, 0.02f);
    EXPECT_EQ(lever_in_reach(play.level, play.world), nullptr);
    play.tap(Button::use);
    EXPECT_FALSE(play.state("gate").on);

    play.tap(Button::fold);
    play.tap(Button::use);
    play.wait(30);
    EXPECT_THAT(play.state("gate").pose.position, IsNear(Vec3(10, 3, 0), 1e-5f));
    play.tap(Button::use);
    play.wait(30);
    EXPECT_THAT(play.state("gate").pose.position, IsNear(Vec3(10, 0, 0), 1e-5f));
}

TEST(Lever, CannotBePulledThroughAWallButCanByItsOwnSolidCasing) {
    const std::string lever =
        R"({ kind = "block", id = "lever", at = [1.1, 0, 0], size = [0.4, 1.2, 0.4], lever = {} },)";
    Playground open(lever);
    Playground walled(lever + R"({ kind = "block", at = [0.6, 0, 0], size = [0.1, 3, 3] },)");
    open.tap(Button::use);
    walled.tap(Button::use);
    EXPECT_TRUE(open.state("lever").on);
    EXPECT_FALSE(walled.state("lever").on);
}

TEST(Wire, NeedsAllItsSourcesAndPassesOnAShortPressAfterItsDelay) {
    Playground play(std::string(gate) + R"({ kind = "volume", id = "a", size = [1, 1, 1], trigger = { once = true } },
                                           { kind = "volume", id = "b", at = [3, 0, 0], size = [0.2, 1, 1], trigger = {} },)",
                    R"(wire = [{ when = ["a", "b"], then = ["gate"], do = "toggle", delay_s = 1 }])");
    play.wait(100);
    EXPECT_FALSE(play.state("gate").on);
    play.command.set_stick(stick_ahead);
    while (!play.state("b").on) play.wait(1);
    const int pressed_tick = play.world.tick;
    play.run(stick_ahead, 20);
    play.wait(200);
    EXPECT_TRUE(play.state("gate").on);
    EXPECT_EQ(play.state("gate").changed_tick, pressed_tick + 60);
    play.run(-stick_ahead, 50);
    play.wait(200);
    EXPECT_FALSE(play.state("gate").on);
}

TEST(Crate, StopsAtItsLimitAndHoldsAPlateDown) {
    Playground play(
        std::string(gate) + R"({ kind = "block", id = "crate", at = [2, 0, 0], crate = { most = [3, 0, 0] } },
                                           { kind = "volume", id = "plate", at = [5.3, 0, 0], size = [0.3, 0.1, 0.3], plate = {} },)",
        R"(wire = [{ when = ["plate"], then = ["gate"] }])");
    play.command.set_stick(stick_ahead);
    play.wait(200);
    EXPECT_TRUE(play.world.pushing);
    play.run(-stick_ahead, 40);
    EXPECT_FALSE(play.world.pushing);
    EXPECT_THAT(play.state("crate").pose.position, IsNear(Vec3(5, 0, 0), 0.01f));
    EXPECT_TRUE(play.state("gate").on);
}

TEST(Crate, ComesHomeAfterFallingOutOfTheWorld) {
    Playground play(R"({ kind = "block", id = "crate", at = [17, 0, 0], crate = {} },)");
    play.command.set_stick(stick_ahead);
    while (play.state("crate").pose.position.y > -0.01f && play.world.tick < 900) play.wait(1);
    play.run(-stick_ahead, 22);
    ASSERT_LT(play.state("crate").pose.position.y, -1);
    play.wait(90);
    EXPECT_FALSE(play.state("crate").on) << "the Ferrier is standing where it belongs";
    play.run(-stick_ahead, 30);
    EXPECT_THAT(play.state("crate").pose.position, IsNear(Vec3(17, 0, 0), 0.01f));
    EXPECT_EQ(play.world.deaths, 0);
}

TEST(Mover, KeepsItsTimetableCarriesItsRiderAndIsDrawnBetweenTicks) {
    Playground play(
        R"({ kind = "block", id = "lift", size = [3, 0.1, 3], mover = { path = [[0, 2, 0], [4, 2, 0]], travel_s = 1, wait_s = 0.5 } },)");
    for (const Vec3& stop : {Vec3(0, 2, 0), Vec3(4, 2, 0), Vec3(0, 2, 0), Vec3(0), Vec3(0, 2, 0)}) {
        play.wait(90);
        EXPECT_THAT(play.state("lift").pose.position, IsNear(stop, 1e-5f));
        EXPECT_THAT(play.world.hero.feet, IsNear(stop + Vec3(0, 0.11f, 0), 0.01f));
    }
    play.wait(60);
    const World before = play.world;
    play.wait(1);
    const Vec3 halfway = (before.actors[0].pose.position + play.world.actors[0].pose.position) / 2.0f;
    EXPECT_THAT(Vec3(pose_parts(play.level, before, play.world, 0.5f).at(0).transform[3]), IsNear(halfway, 1e-5f));
}

TEST(Hazard, LiveWaterIsHarmlessFlatAndDeathReturnsToTheLastCheckpointInHalfASecond) {
    Playground play(
        R"({ kind = "volume", id = "rest", at = [3, 0, 0], size = [1, 2, 4], checkpoint = { stand = [0, 0, 1], facing = 45 } },
                       { kind = "volume", id = "water", at = [9, 0, 0], size = [6, 0.1, 6], hazard = { active = "deep_only" } },)");
    play.tap(Button::fold);
    play.run(stick_right, 90);
    EXPECT_EQ(play.world.deaths, 0);
    EXPECT_EQ(play.heard<event::CheckpointReached>().size(), 1U);
    play.tap(Button::fold);
    EXPECT_EQ(play.heard<event::Died>().at(0).cause, Death::hazard);
    play.wait(29);
    EXPECT_EQ(play.world.deaths, 1);
    EXPECT_THAT(play.world.hero.feet, IsNear(Vec3(3, 0.01f, 1), 0.01f));
    EXPECT_FLOAT_EQ(play.heard<event::Respawned>().at(0).yaw, radians(45));
    EXPECT_TRUE(play.world.hero.grounded());
}

TEST(Hazard, ANarrowOneFillsTheFlatLane) {
    const std::string fire = R"({ kind = "volume", id = "fire", at = [4, 0, -6], size = [0.5, 1, 0.5], hazard = {} },)";
    Playground deep(fire);
    deep.run(stick_ahead, 60);
    EXPECT_EQ(deep.world.deaths, 0);
    Playground flat(fire);
    flat.tap(Button::fold);
    flat.run(stick_right, 60);
    EXPECT_EQ(flat.world.deaths, 1);
}

TEST(Death, FallingFlatReturnsTheFerrierDeepAndBeingCrushedKills) {
    Playground play("");
    play.tap(Button::fold);
    play.run(stick_right, 230);
    play.wait(90);
    EXPECT_EQ(play.heard<event::Died>().at(0).cause, Death::fell);
    EXPECT_FALSE(play.world.hero.fold.flat);
    EXPECT_THAT(play.world.hero.feet, IsNear(Vec3(0), 0.02f));

    Playground press(
        R"({ kind = "block", id = "ram", at = [0, 3, 0], size = [8, 1, 8], mover = { path = [[0, -2.5, 0]] } },)");
    press.wait(100);
    EXPECT_EQ(press.heard<event::Died>().at(0).cause, Death::crushed);
}

TEST(Death, ACrateLeftOnTheCheckpointIsSentHome) {
    Playground play(
        R"({ kind = "block", id = "crate", at = [-3, 0, 0], size = [1.5, 1.5, 1.5], crate = { most = [3, 0, 0] } },)");
    play.world.hero.feet.x = -5;
    play.run(stick_ahead, 150);
    ASSERT_THAT(play.state("crate").pose.position, IsNear(Vec3(0), 0.01f));
    play.run(stick_right, 230);
    play.wait(200);
    EXPECT_EQ(play.world.deaths, 1);
    EXPECT_THAT(play.world.hero.feet, IsNear(Vec3(0), 0.02f));
    EXPECT_THAT(play.state("crate").pose.position, IsNear(Vec3(-3, 0, 0), 0.01f));
}

TEST(Places, AHintGivesWayToTheNextOnceItsLeverIsPulled) {
    Playground play(R"({ kind = "hint", size = [2, 3, 2], text = "Pull", until = "lever" },
                       { kind = "hint", size = [2, 3, 2], text = "Go on" },
                       { kind = "volume", id = "lever", size = [2, 3, 2], lever = {} },)");
    EXPECT_EQ(current_hint(play.level, play.world), "Pull");
    play.tap(Button::use);
    EXPECT_EQ(current_hint(play.level, play.world), "Go on");
}

TEST(Places, AZoneThatOnlyALiftReachesIsAccepted) {
    EXPECT_TRUE(level_from(on_a_floor(R"({ kind = "zone", at = [9, 30, 0], size = [4, 4, 4] },
        { kind = "block", id = "lift", at = [9, 0, 0], mover = { path = [[0, 29, 0]], travel_s = 9 } },)")));
}

TEST(Places, HintsFollowTheStateUnfoldableGroundRefusesAndTheGoalIsToldOnce) {
    Playground play(R"({ kind = "hint", size = [2, 3, 2], presence = "deep_only", text = "{fold} Fold" },
                       { kind = "unfoldable", at = [5, 0, 0], size = [4, 3, 4] },
                       { kind = "volume", id = "end", at = [5, 0, 0], size = [4, 3, 4], goal = {} },)");
    EXPECT_EQ(current_hint(play.level, play.world), "{fold} Fold");
    play.tap(Button::fold);
    EXPECT_EQ(current_hint(play.level, play.world), "");
    play.run(stick_right, 50);
    EXPECT_EQ(play.heard<event::Unfolded>().at(0).why, Unfolded::left_zone);
    play.tap(Button::fold);
    EXPECT_EQ(play.heard<event::FoldRefused>().size(), 1U);
    EXPECT_EQ(play.heard<event::Finished>().size(), 1U);
    EXPECT_TRUE(play.world.finished);
}

}  // namespace
}  // namespace tidefold
