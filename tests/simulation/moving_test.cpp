#include <gtest/gtest.h>

#include <utility>

#include "simulation/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold::playground {
namespace {

class Moving : public ::testing::Test {
protected:
    Playground world;
    Body& body = world.body;

    void start_on_floor(const Vec3& feet = Vec3(0)) {
        world.add_floor();
        world.start(feet);
    }
    void run_off_a_cliff() {
        world.add_box({-20, -4, -5}, {0, 0, 5});
        world.start({-3, 0, 0});
        world.hold_until({.move = east}, [&] { return !body.grounded(); });
    }
    void hang_from_a_wall() {
        world.add_box({1, 0, -5}, {5, 3, 5});
        start_on_floor({0.6f, 0, 0});
        world.tick({.jump_pressed = true, .jump_held = true});
        world.hold_until({.move = east, .jump_held = true}, [&] { return world.report.grabbed; });
    }
};

TEST_F(Moving, ARunIsReachedInTheTunedTimeAndEndsSooner) {
    start_on_floor();
    world.hold({.move = east}, 7);
    EXPECT_LT(body.velocity.x, 6);
    world.tick({.move = east});
    EXPECT_EQ(body.velocity, east * 6.0f);
    EXPECT_NEAR(body.yaw, yaw_of(east), 1e-4f);
    world.hold({.move = east, .sprint = true}, 4);
    EXPECT_EQ(body.velocity, east * 8.5f);
    world.hold({}, 7);
    EXPECT_EQ(body.velocity, Vec3(0));
}

TEST_F(Moving, DiagonalsAreNoFaster) {
    start_on_floor();
    world.hold({.move = {1, 0, 1}}, 20);
    EXPECT_NEAR(glm::length(body.velocity), 6, 1e-4f);
}

TEST_F(Moving, AFullJumpHasItsDocumentedHeightAndLength) {
    start_on_floor();
    for (const auto& [sprint, length_m] : {std::pair(false, 4.1f), std::pair(true, 5.8f)}) {
        world.hold({.move = east, .sprint = sprint}, 20);
        const float take_off_x = body.feet.x;
        EXPECT_NEAR(world.jump(east, sprint) - standing_m, 1.35f, 0.01f);
        EXPECT_NEAR(body.feet.x - take_off_x, length_m, 0.1f);
        EXPECT_TRUE(world.report.landed);
        EXPECT_NEAR(world.report.landing_speed, 10.3f, 0.5f);
    }
}

TEST_F(Moving, TheLongerTheHoldTheHigherTheJump) {
    start_on_floor();
    float last_m = 0.4f;
    for (const int held_ticks : {1, 4, 8, 12, 30}) {
        float highest_m = 0;
        for (int tick = 0; tick < 60; ++tick) {
            world.tick({.jump_pressed = tick == 0, .jump_held = tick < held_ticks});
            highest_m = std::max(highest_m, body.feet.y);
        }
        EXPECT_GT(highest_m, last_m + 0.05f) << held_ticks;
        last_m = highest_m;
    }
}

TEST_F(Moving, GravityIsLightAtTheApexHeavyAfterItAndEndsAtATerminalSpeed) {
    run_off_a_cliff();
    const auto weight = [&] {
        const float before = body.velocity.y;
        world.tick({.jump_held = true});
        return (before - body.velocity.y) / tick_s / world.tuning.gravity;
    };
    world.tick({.move = east, .jump_pressed = true, .jump_held = true});
    EXPECT_NEAR(weight(), 1, 1e-3f);
    world.hold_until({.jump_held = true}, [&] { return body.velocity.y < 0.5f; });
    EXPECT_NEAR(weight(), 0.6f, 1e-3f);
    world.hold_until({.jump_held = true}, [&] { return body.velocity.y < -2; });
    EXPECT_NEAR(weight(), 1.5f, 1e-3f);
    world.hold({}, 60);
    EXPECT_EQ(body.velocity.y, -world.tuning.terminal_speed);
}

TEST_F(Moving, CoyoteTimeLastsSevenTicksAndGivesOneJump) {
    run_off_a_cliff();
    const Body leaving = body;
    for (const int late : {0, 6, 7}) {
        body = leaving;
        world.hold({.move = east}, late);
        world.tick({.move = east, .jump_pressed = true});
        EXPECT_EQ(world.report.jumped, late < 7) << late;
        world.tick({.move = east, .jump_pressed = true});
        EXPECT_FALSE(world.report.jumped);
    }
}

TEST_F(Moving, AnEarlyJumpIsRememberedForSevenTicks) {
    world.add_floor();
    const Body falling{.feet = {0, 3, 0}};
    body = falling;
    int first_on_ground = 0;
    world.hold_until({}, [&] { return ++first_on_ground > 0 && body.grounded(); });
    for (const int early : {1, 7, 8}) {
        body = falling;
        for (int tick = 0; tick <= first_on_ground; ++tick)
            world.tick({.jump_pressed = tick == first_on_ground - early});
        EXPECT_EQ(world.report.jumped, early <= 7) << early;
    }
}

TEST_F(Moving, AJumpIsNudgedRoundACornerOverhead) {
    world.add_box({0, 2.2f, -5}, {5, 6, 5});
    start_on_floor({-0.15f, 0, 0});
    EXPECT_NEAR(world.jump(), 1.36f, 0.01f);
    EXPECT_NEAR(body.feet.x, -0.36f, 0.06f);
    world.start({-0.05f, 0, 0});
    EXPECT_LT(world.jump(), 0.5f);
}

/// Whether jumps at a wall, from near and far, get on top of it.
bool scales(float height_m, bool hands, bool flat) {
    Playground world;
    world.tuning.grabs_ledges = hands;
    world.add_floor();
    world.add_box({0, 0, flat ? -7 : -2}, {30, height_m, flat ? -4 : 2});
    bool scaled = false;
    for (const float from_x : {-0.4f, -1.5f, -2.5f}) {
        world.start({from_x, 0, 0}, flat);
        world.jump(east);
        world.hold({.move = east}, 20);
        scaled = scaled || world.body.feet.y > height_m;
    }
    return scaled;
}

TEST(Reach, LedgesHaveTheirDocumentedHeights) {
    for (const bool flat : {false, true}) {
        EXPECT_TRUE(scales(1.58f, false, flat));
        EXPECT_FALSE(scales(1.65f, false, flat));
        for (int height_cm = 50; height_cm < 325; height_cm += 10) {
            EXPECT_TRUE(scales(static_cast<float>(height_cm) / 100, true, flat)) << height_cm;
        }
        EXPECT_TRUE(scales(3.25f, true, flat));
        EXPECT_FALSE(scales(3.3f, true, flat));
    }
}

/// The widest gap, to a tenth of a metre, that a jump at the last moment crosses.
float widest_gap(bool sprint, bool hands) {
    for (float gap_m = 4;; gap_m += 0.1f) {
        Playground world;
        world.tuning.grabs_ledges = hands;
        world.add_box({-20, -4, -5}, {0, 0, 5});
        world.add_box({gap_m + 0.1f, -4, -5}, {40, 0, 5});
        world.start({-2, 0, 0});
        const Intent run{.move = east, .sprint = sprint, .jump_held = true};
        world.hold_until(run, [&] { return world.body.coyote_ticks == 2; });
        world.tick({.move = east, .sprint = sprint, .jump_pressed = true, .jump_held = true});
        world.hold_until(run, [&] { return world.body.grounded() || world.body.feet.y < -3; });
        if (!world.body.grounded()) return gap_m;
    }
}

TEST(Reach, GapsHaveTheirDocumentedWidths) {
    EXPECT_NEAR(widest_gap(false, false), 5.3f, 0.05f);
    EXPECT_NEAR(widest_gap(false, true), 6.1f, 0.05f);
    EXPECT_NEAR(widest_gap(true, true), 8.4f, 0.05f);
}

TEST_F(Moving, AHangLastsUntilAJumpClimbs) {
    hang_from_a_wall();
    world.hold({}, 120);
    EXPECT_EQ(body.stance, Stance::hanging);
    EXPECT_LT(glm::distance(body.ledge.point, Vec3(1, 3, 0)), 0.002f);
    EXPECT_LT(glm::distance(body.feet, Vec3(0.63f, 1.3f, 0)), 0.002f);
    world.tick({.jump_pressed = true});
    float climbed = 0;
    world.hold_until({}, [&] {
        EXPECT_GE(body.ledge.climbed, std::exchange(climbed, body.ledge.climbed));
        return world.report.climbed;
    });
    EXPECT_TRUE(body.grounded());
    EXPECT_NEAR(body.feet.y, 3 + standing_m, 0.001f);
    EXPECT_GT(body.feet.x, 1);
}

TEST_F(Moving, PullingAwayDropsFromALedge) {
    hang_from_a_wall();
    world.tick({.move = west});
    world.hold_until({.move = east}, [&] { return body.stance != Stance::airborne; });
    EXPECT_NEAR(body.feet.y, standing_m, 0.001f);
}

TEST_F(Moving, ThinSillsAndSlopingRoofsAreClimbed) {
    world.add_box({0, 2.9f, -1}, {1, 2.92f, 1});
    world.add(prism({{0, 0}, {4, 0}, {4, 5.5f}, {0, 2.5f}}, 4, 6));
    world.add_floor();
    for (const float z : {0.0f, 5.0f}) {
        world.start({-0.6f, 0, z});
        world.jump(east * 0.4f);
        EXPECT_TRUE(world.report.climbed) << z;
        EXPECT_GT(body.feet.y, 2.5f);
    }
}

TEST_F(Moving, ALedgeWithNoRoomOnItIsNotCaught) {
    world.add_box({1, 4, -5}, {5, 5, 5});
    world.add_box({1, 0, -5}, {5, 2.5f, 5});
    start_on_floor();
    world.jump(east);
    EXPECT_NEAR(body.feet.y, standing_m, 0.001f);
}

TEST_F(Moving, AHangRidesALiftAndEndsWhenTheLiftGoes) {
    const std::size_t lift = world.add_platform({2, 3, 0}, {2, 0.4f, 2});
    start_on_floor({0.6f, 0, 0});
    world.tick({.jump_pressed = true, .jump_held = true});
    world.hold_until({.move = east * 0.4f, .jump_held = true}, [&] { return world.report.grabbed; });
    world.script = [&](int) { world.moving[lift].pose.position += Vec3(1, 2, 0) * tick_s; };
    world.hold({}, 60);
    EXPECT_LT(glm::distance(body.feet, Vec3(1.63f, 3.3f, 0)), 0.01f);
    world.moving[lift].enabled = false;
    world.tick();
    EXPECT_EQ(body.stance, Stance::airborne);
}

TEST_F(Moving, StairsAreWalkedAtFullSpeedAndFromAnyHalt) {
    for (int stair = 0; stair < 12; ++stair) {
        const auto count = static_cast<float>(stair);
        world.add_box({0.25f * count, 0, -2}, {9, 0.2f * (count + 1), 2});
    }
    start_on_floor({-2, 0, 0});
    for (const Vec3& way : {east, west}) {
        for (int tick = 0; tick < 75; ++tick) {
            world.tick({.move = way});
            ASSERT_TRUE(body.grounded()) << body.feet.x;
            ASSERT_TRUE(tick < 15 || body.velocity == way * 6.0f) << body.feet.x;
        }
    }
    for (int halt = 0; halt < 150 && body.feet.x < 4; ++halt) {
        world.hold({.move = east}, 3);
        world.hold({}, 8);
        ASSERT_TRUE(body.grounded()) << body.feet.x;
    }
    EXPECT_NEAR(body.feet.y, 2.4f + standing_m, 0.001f);
}

TEST_F(Moving, ABevelledKerbIsAStepAndALadderOfRidgesIsNot) {
    world.add(prism({{0, 0}, {5, 0}, {5, 0.3f}, {0.2f, 0.3f}}, -2, 2));
    for (int ridge = 0; ridge < 12; ++ridge) {
        const auto count = static_cast<float>(ridge);
        world.add_box({0.06f * count, 0, 4}, {9, 0.3f * (count + 1), 8});
    }
    start_on_floor({-1, 0, 0});
    world.hold({.move = east * 0.1f}, 200);
    EXPECT_NEAR(body.feet.y, 0.3f + standing_m, 0.001f);
    world.start({-1, 0, 6});
    world.hold({.move = east}, 200);
    EXPECT_LT(body.feet.y, 0.35f);
}

TEST_F(Moving, ACreviceHoldsABodyStillAndCanBeJumpedFrom) {
    world.add(ramp(0, 65, 4, -9, 9));
    world.add(ramp(0, 65, 4, -9, 9), {}, turned(180));
    world.start({0.3f, 3, 0});
    const Vec3 wedged = body.feet;
    for (int tick = 0; tick < 60; ++tick) {
        world.tick();
        ASSERT_TRUE(body.grounded() && !world.report.landed);
    }
    EXPECT_LT(glm::distance(body.feet, wedged), 0.001f);
    world.hold({.move = north}, 30);
    EXPECT_LT(body.feet.z, -2);
    EXPECT_NEAR(world.jump() - wedged.y, 1.35f, 0.01f);
}

TEST_F(Moving, ABodyPutPartlyInAWallIsPushedOut) {
    world.add_box({0.1f, 0, -5}, {3, 3, 5});
    world.add_floor();
    body = {.feet = {0, -0.1f, 0}};
    world.tick();
    EXPECT_FALSE(world.report.crushed);
    EXPECT_LT(glm::distance(body.feet, Vec3(-0.26f, standing_m, 0)), 0.002f);
}

TEST_F(Moving, AJumpFromAMovingPlatformLandsOnTheSameSpot) {
    const std::size_t raft = world.add_platform({0, 0, 0}, {2, 0.4f, 2});
    world.start({0, 0, 0});
    world.script = [&](int) { world.moving[raft].pose.position.x += 4 * tick_s; };
    world.hold({}, 5);
    world.jump();
    EXPECT_NEAR(body.feet.x, world.moving[raft].pose.position.x, 0.01f);
}

TEST_F(Moving, ALiftComingDownOnTheHeadCrushes) {
    const std::size_t lift = world.add_platform({0, 3, 0}, {3, 0.4f, 3});
    start_on_floor();
    world.script = [&](int) { world.moving[lift].pose.position.y -= tick_s; };
    world.hold_until({}, [&] { return world.report.crushed; });
    EXPECT_NEAR(world.moving[lift].pose.position.y, 2.2f, 0.03f);
    EXPECT_GT(body.feet.y, 0);
}

TEST_F(Moving, ACrateIsPushedSteadilyAndSquarelyUntilAWallStopsIt) {
    const SolidPose& crate = world.moving[world.add_crate({2, 0, 0}, 1.2f)].pose;
    world.add_box({3, 0, -5}, {4, 0.04f, 5});
    world.add_box({8, 0, -5}, {9, 3, 5});
    start_on_floor({0, 0, -0.2f});
    const Intent push{.move = glm::normalize(Vec3(1, 0, 0.01f))};
    world.hold_until(push, [&] { return crate.position.x > 2; });
    for (int tick = 0; tick < 120; ++tick) {
        const float before_x = crate.position.x;
        world.tick(push);
        ASSERT_NEAR(crate.position.x - before_x, 2.2f * tick_s, 1e-4f) << tick;
    }
    world.hold(push, 60);
    EXPECT_LT(glm::distance(crate.position, Vec3(7.4f, 0, 0)), 0.002f);
}

TEST_F(Moving, ACrateFallsOffAnEdgeOntoAnotherAndBothRideALift) {
    const std::size_t lift = world.add_platform({1, -3, 0}, {4, 0.4f, 4});
    const std::size_t lower = world.add_crate({0.7f, -3, 0}, 1.2f);
    const std::size_t upper = world.add_crate({-2, 0, 0}, 1);
    world.add_box({-9, -1, -5}, {0, 0, 5});
    world.start({-4, 0, 0});
    world.hold_until({.move = east}, [&] { return world.moving[upper].pose.position.y < -0.01f; });
    world.hold({}, 60);
    EXPECT_NEAR(world.moving[upper].pose.position.y, -1.8f, 0.002f);
    world.script = [&](int) { world.moving[lift].pose.position += Vec3(1, -5, 0) * tick_s; };
    world.hold({}, 60);
    EXPECT_LT(glm::distance(world.moving[lower].pose.position, Vec3(1.7f, -8, 0)), 0.005f);
    EXPECT_NEAR(world.moving[upper].pose.position.y, -6.8f, 0.005f);
}

TEST_F(Moving, ACrateGoesUpARampButNotUpAKerbOrASteepFace) {
    world.add(prism({{4, 0}, {30, 0}, {30, 1}, {8, 1}}, -2, 2));
    world.add_box({4, 0, 4}, {9, 0.15f, 8});
    world.add(ramp(4, 55, 3, 10, 14));
    world.add_floor();
    for (const float z : {0.0f, 6.0f, 12.0f}) {
        const std::size_t crate = world.add_crate({2, 0, z}, 1.2f);
        world.start({0, 0, z});
        world.hold({.move = east}, 300);
        EXPECT_NEAR(world.moving[crate].pose.position.y, z == 0 ? 1 : 0, 0.01f) << z;
    }
}

TEST(Reach, TheNarrowestWayThroughIsAsDocumented) {
    const auto passes = [](float width_m, float height_m) {
        Playground world;
        world.add_floor();
        world.add_box({1, 0, width_m / 2}, {2, 4, 5});
        world.add_box({1, 0, -5}, {2, 4, -width_m / 2});
        world.add_box({1, height_m, -5}, {2, 4, 5});
        world.start({0, 0, 0});
        world.hold({.move = east}, 60);
        return world.body.feet.x > 3;
    };
    EXPECT_TRUE(passes(0.72f, 1.82f));
    EXPECT_FALSE(passes(0.71f, 1.82f));
    EXPECT_FALSE(passes(0.72f, 1.81f));
}

TEST_F(Moving, TheProbesTellTheFloorUnderTheMiddleFromWhatHoldsTheCapsule) {
    world.add(box({-5, -2, -5}, {0, 0, 5}, Surface::wood));
    world.add(box({0, -2, -5}, {5, -1, 5}, Surface::grass));
    world.start({0.1f, 0, 0});
    EXPECT_EQ(body.ground.surface, Surface::wood);
    EXPECT_EQ(body.ground.normal, world_up);
    const auto precise = probe_ground_precisely(body, body.feet, 3, world.surroundings(), world.tuning);
    const auto broad = probe_ground_broadly(body, 3, world.surroundings(), world.tuning);
    ASSERT_TRUE(precise && broad);
    EXPECT_EQ(precise->surface, Surface::grass);
    EXPECT_LT(glm::distance(precise->point, Vec3(0.1f, -1, 0)), 1e-4f);
    EXPECT_EQ(broad->surface, Surface::wood);
    EXPECT_NEAR(broad->normal.x, 0.1f / 0.36f, 0.01f);
    EXPECT_FALSE(probe_ground_precisely(body, body.feet, 0.5f, world.surroundings(), world.tuning));
}

TEST_F(Moving, MovingTheOriginChangesNothingButTheNumbers) {
    Playground other;
    const Vec3 offset(-1024, 0, 512);
    for (Playground* each : {&world, &other}) {
        each->add_floor();
        each->add_box({3, 0, -6}, {30, 2.5f, -4});
        each->start({0, 0, 0}, true);
        each->run_to(1);
        each->tick({.move = east, .jump_pressed = true, .jump_held = true});
        if (each == &other) each->shift_origin(offset);
        each->hold({.move = east, .jump_held = true}, 90);
    }
    EXPECT_GT(body.feet.y, 2.5f);
    EXPECT_LT(glm::distance(other.body.feet - offset, body.feet), 0.01f);
}

}  // namespace
}  // namespace tidefold::playground
