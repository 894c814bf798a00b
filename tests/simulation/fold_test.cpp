#include <gtest/gtest.h>

#include "simulation/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/fold/reach.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold::playground {
namespace {

constexpr SolidTraits backdrop{.backdrop = true};
constexpr SolidTraits flat_only{.presence = Presence::flat_only};
constexpr SolidTraits deep_only{.presence = Presence::deep_only};

class Fold : public ::testing::Test {
protected:
    Playground world;
    Body& body = world.body;

    void start_flat_on_floor(const Vec3& feet = Vec3(0)) {
        world.add_floor();
        world.start(feet, true);
    }
    void add_chasm(float from_x, float to_x) {
        world.add_box({-30, -4, -1.5f}, {from_x, 0, 1.5f});
        world.add_box({to_x, -4, -1.5f}, {60, 0, 1.5f});
    }
    /// Unfolds, waits, and expects to be standing where it was.
    void expect_really_on(SolidId solid) {
        world.hold({}, 10);
        const Vec3 feet = body.feet;
        world.fold();
        world.hold({}, 20);
        EXPECT_FALSE(body.fold.flat);
        EXPECT_TRUE(body.grounded());
        EXPECT_EQ(body.ground.solid, solid);
        EXPECT_LT(glm::distance(body.feet, feet), 0.01f);
    }
    Vec3 met(const Vec3& point) { return as_met_by(body, point, world.surroundings(), world.tuning); }
};

TEST_F(Fold, Rule1FoldingAlwaysWorksInAZoneAndNeverOutside) {
    world.zones = {{.half_size = {10, 10, 8}}, {.centre = {-6, 0, 0}, .half_size = {1, 9, 20}, .foldable = false}};
    world.add_box({-1, 0, 0.36f}, {1, 3, 1});
    world.add_box({-1, 0, -1}, {1, 3, -0.36f});
    world.add_floor();
    world.start({0, 0, 0});
    for (int tick = 0; tick < 60; ++tick) {
        world.tick({.jump_pressed = tick == 10, .jump_held = true, .fold_pressed = true});
        ASSERT_EQ(world.report.folded, tick % 2 == 0);
        ASSERT_EQ(world.report.unfolded, tick % 2 == 0 ? Unfolded::no : Unfolded::by_choice);
    }
    for (const float x : {12.0f, -6.0f}) {
        world.start({x, 0, 0});
        world.fold();
        EXPECT_TRUE(world.report.fold_refused);
        EXPECT_FALSE(body.fold.flat);
    }
}

TEST_F(Fold, WalkingOutOfAZoneOrIntoOneWithAnotherAxisUnfolds) {
    world.zones = {{.half_size = {5, 10, 8}},
                   {.centre = {10, 0, 2}, .half_size = {5, 10, 4}},
                   {.centre = {13, 0, 0}, .half_size = {1, 9, 1}, .depth_axis = east}};
    start_flat_on_floor();
    world.run_to(8);
    EXPECT_EQ(body.fold.zone, 1);
    EXPECT_NEAR(body.fold.run.most, 2, 1e-4f);
    world.hold_until({.move = east}, [&] { return !body.fold.flat; });
    EXPECT_EQ(world.report.unfolded, Unfolded::axis_changed);
    EXPECT_NEAR(body.feet.x, 12.1f, 0.11f);
    world.start({0, 0, 0}, true);
    world.hold_until({.move = west}, [&] { return !body.fold.flat; });
    EXPECT_EQ(world.report.unfolded, Unfolded::left_zone);
}

TEST_F(Fold, WithNoZonesTheAxisLiesAcrossTheViewAndReachesEightMetres) {
    world.add_floor();
    for (const Vec3& ahead : {east, west, north, south}) {
        world.view_yaw = yaw_of(ahead) + 0.7f;
        world.start({3, 0, 5}, true);
        EXPECT_EQ(body.fold.lane(), ahead);
        EXPECT_NEAR(body.fold.run.most - body.fold.depth_of(body.feet), 8, 1e-4f);
        EXPECT_NEAR(body.fold.run.least - body.fold.depth_of(body.feet), -8, 1e-4f);
    }
}

TEST_F(Fold, TheRunIsRightOnTheVeryTickOfAFoldWhateverItLastWas) {
    world.add_floor();
    world.add_box({-20, 0, 5}, {20, 4, 6});
    world.add_box({-20, 0, 13}, {20, 4, 14});
    for (const float last_m : {-40.0f, -10.0f, 0.0f, 40.0f}) {
        world.start({0, 0, 10});
        body.fold.run = {last_m, last_m};
        world.fold();
        EXPECT_NEAR(body.fold.run.least, -12.65f, 0.01f) << last_m;
        EXPECT_NEAR(body.fold.run.most, -6.35f, 0.01f) << last_m;
    }
}

TEST_F(Fold, AZoneOnTheSlantFoldsAlongItsOwnAxis) {
    const Mat3 axes = rotation(radians(33));
    world.zones = {{.half_size = {30, 10, 8}, .depth_axis = axes * north}};
    const SolidId ledge = world.add(box({2, 0, -6}, {9, 1, -4}), {}, turned(33));
    start_flat_on_floor();
    world.jump(axes * east);
    EXPECT_NEAR(body.fold.depth_of(body.feet), 4.35f, 0.01f);
    expect_really_on(ledge);
}

TEST_F(Fold, Rule2NoGateIsPassedByFolding) {
    world.add_box({-30, 0, -2.05f}, {30, 9, -2});
    world.add_box({-30, 0, -7}, {30, 1, -4});  // a ledge behind that fence
    world.add_box({4, 0, -2}, {4.05f, 9, 30});
    world.add_box({-4, 0, -2}, {-3.95f, 9, 30});
    world.add_box({-30, 0, 3}, {30, 9, 3.05f});
    start_flat_on_floor();
    RandomPlayer player(1);
    for (int tick = 0; tick < 3000; ++tick) {
        world.tick(player.next());
        ASSERT_TRUE((Bounds{{-3.95f, 0, -2}, {4, 1.4f, 3}}.contains(body.feet)));
    }
}

TEST_F(Fold, Rule3AFloorOfItsOwnKeepsABodyAtItsDepth) {
    world.add(terrain(20, [](float x, float z) { return 0.3f * z + 0.5f * sine(x); }));
    world.start({-15, 1, 0}, true);
    world.run_to(15);
    world.jump(west);
    EXPECT_NEAR(body.feet.z, 0, 1e-5f);
    EXPECT_NEAR(body.fold.run.most - body.fold.run.least, 16, 1e-4f) << "a slope does not end the run";
}

TEST_F(Fold, Rule3ABodyLandsInsideAFarLedgeOrAlongANarrowOne) {
    world.zones = {{.half_size = {30, 10, 8}}};
    add_chasm(0, 50);
    const SolidId wide = world.add_box({1, -0.5f, -7}, {5, 0, -5});
    const SolidId beam = world.add_box({6, -0.5f, 4}, {12, 0, 4.2f});
    world.start({-3, 0, 0}, true);
    world.run_to(-2);
    world.jump(east);
    EXPECT_EQ(world.report.depth_change, DepthChange::floor);
    EXPECT_NEAR(world.report.depth_change_m, 5.35f, 0.001f);
    expect_really_on(wide);
    world.fold();
    world.run_to(4);
    world.jump(east);
    EXPECT_NEAR(body.feet.z, 4.1f, 0.1f);
    expect_really_on(beam);
}

TEST_F(Fold, Rule3ARoofThatSlopesInDepthIsLandedOn) {
    add_chasm(0, 50);
    const SolidId roof = world.add(prism({{3, -1}, {7, -1}, {7, 2.5f}, {3, 0}}, 1, 9), {}, turned(90));
    world.zones = {{.half_size = {30, 10, 5}}};
    world.start({-3, 0, 0}, true);
    body.feet = {4, 0.3f, 0};
    world.hold_until({}, [&] { return body.grounded(); });
    expect_really_on(roof);
}

TEST_F(Fold, AKerbIsStoodOnAsItIsDrawnWithNoChangeOfDepth) {
    for (int slab = -2; slab < 6; ++slab) world.add_box(Vec3(4 * slab, -1, -8), Vec3(4 * slab + 4, 0.15f, -5));
    start_flat_on_floor();
    world.hold({}, 30);
    EXPECT_NEAR(body.feet.y, 0.158f, 0.001f);
    world.run_to(20);
    EXPECT_NEAR(body.feet.z, 0, 1e-5f);
    world.tick({.move = east, .fold_pressed = true});
    EXPECT_TRUE(body.grounded());
    EXPECT_NEAR(body.feet.y, standing_m, 0.001f);
}

TEST_F(Fold, TerracesDoNotCarryAStillBodyUpThem) {
    for (int terrace = 1; terrace < 6; ++terrace)
        world.add_box({-9, 0, -9}, Vec3(9, 0.3f * static_cast<float>(terrace), -1 - terrace));
    start_flat_on_floor();
    world.hold({}, 30);
    EXPECT_LT(glm::distance(body.feet, Vec3(0, 0.308f, 0)), 0.001f);
}

TEST_F(Fold, ASteepBankAlongTheLaneIsNoStair) {
    world.add(terrain(12, [](float, float z) { return -1.2f * (z + 1); }), {},
              make_transform({}, Mat3(1), Vec3(0.25f)));
    start_flat_on_floor({-2, 0, 1});
    for (int jump = 0; jump < 4; ++jump) world.jump(east * 0.2f);
    EXPECT_NEAR(body.feet.y, standing_m, 0.001f);
    EXPECT_NEAR(body.feet.z, 1, 1e-5f);
}

TEST_F(Fold, ACarBehindIsPassedAndThenSolid) {
    for (const float angle : {0.0f, 20.0f, -35.0f}) {
        SCOPED_TRACE(angle);
        const Vec3 place(0, 0, angle * 2);
        world.add(box({-2, 0, -1}, {2, 1.9f, 1}), {}, turned(angle, place + Vec3(0, 0, -4)));
        if (angle == 0) world.add_floor();
        world.start(place, true);
        if (angle == 0) {
            EXPECT_NEAR(body.fold.run.most, 3 - 0.352f, 0.001f);
        }
        world.hold({.move = east}, 50);
        EXPECT_GT(body.feet.x, 4.4f) << "passing costs next to no speed";
        world.hold({.move = west}, 60);
        EXPECT_GT(body.feet.x, 2.3f);
        EXPECT_NEAR(body.feet.z, place.z, 1e-4f);
    }
}

TEST_F(Fold, BackdropNeitherBlocksNorEndsTheRunAndIsGoneRound) {
    world.add_box({2, 0, -3}, {2.3f, 6, -2.7f}, backdrop);
    world.add_box({5, 0, -0.15f}, {5.3f, 6, 0.15f}, backdrop);
    world.add_box({11, 0, -3}, {15, 6, -2.7f}, backdrop);
    world.add_box({11, 0, -5.5f}, {15, 6, -3.5f}, backdrop);
    const SolidId ledge = world.add_box({11, 0, -7.5f}, {15, 1, -6});
    start_flat_on_floor();
    world.hold({.move = east}, 95);
    EXPECT_GT(body.feet.x, 9) << "a pole in the lane costs no speed";
    EXPECT_LT(std::abs(body.feet.z), 0.8f);
    world.jump(east);
    expect_really_on(ledge);
}

TEST_F(Fold, Rule5ThingsMeetInProjectionWhenEachIsInTheOthersRun) {
    world.add_box({-1, 0, 4}, {1, 3, 5});                     // ends the body's run
    world.add_box({1.9f, 0.9f, -6.1f}, {2.1f, 1.1f, -5.9f});  // the casing of a switch
    world.add_box({-3, 0, -3.1f}, {-1, 3, -3});               // screens another
    start_flat_on_floor();
    EXPECT_EQ(met({2, 1, -6}), Vec3(2, 1, 0));
    EXPECT_EQ(met({0, 1, 3.99f}), Vec3(0, 1, 0));
    for (const Vec3& hidden : {Vec3(0, 1, 6), Vec3(-2, 1, -6), Vec3(0, 1, -9)}) EXPECT_EQ(met(hidden), hidden);

    const auto other_at = [&](const Vec3& feet, bool flat) {
        Body other{.feet = feet};
        step_body(other, {.fold_pressed = flat, .view_yaw = world.view_yaw}, world.surroundings(), world.tuning);
        return as_met_by(body, other).z;
    };
    EXPECT_EQ(other_at({0.5f, 0.01f, -6}, true), 0);
    EXPECT_EQ(other_at({0.5f, 0.01f, -6}, false), -6);
    EXPECT_EQ(other_at({-2, 0.01f, -6}, true), -6);
    world.fold();
    EXPECT_EQ(met({2, 1, -6}), Vec3(2, 1, -6));
}

TEST_F(Fold, Rule6ASolidThatAppearsRoundABodyIsIntangibleUntilLeft) {
    for (const float half_m : {0.2f, 3.0f}) {
        for (const bool flat : {true, false}) {
            Playground each;
            each.add_floor();
            each.add_box({-half_m, -1, -half_m}, {half_m, 5, half_m}, flat ? flat_only : deep_only);
            each.start({0, 0, 0}, flat);
            EXPECT_EQ(each.body.feet.x, 0);
            each.run_to(5);
            each.hold({.move = west}, 90);
            EXPECT_NEAR(each.body.feet.x, half_m + 0.36f, 0.006f);
            each.fold();
            each.run_to(-5);
        }
    }
}

TEST_F(Fold, Rule6AFlatOnlyBridgeHoldsEvenFromTheBrinkAndOnlyWhileFlat) {
    add_chasm(0, 12);
    const SolidId bridge = world.add_box({0, -0.2f, -1}, {12, 0, 1}, flat_only);
    world.start({0.2f, 0, 0});
    EXPECT_LT(body.feet.y, -0.03f);
    world.fold();
    world.run_to(6);
    EXPECT_EQ(body.ground.solid, bridge);
    world.fold();
    world.hold({}, 30);
    EXPECT_LT(body.feet.y, -3);
}

TEST_F(Fold, Rule7SpeedAlongTheLaneAndUpwardsCarriesThrough) {
    world.add_floor();
    world.start({0, 0, 0});
    const Vec3 slant(0.8f, 0, 0.6f);
    world.hold({.move = slant}, 20);
    world.tick({.move = slant, .jump_pressed = true, .jump_held = true});
    Body unfolded = body;
    for (int tick = 0; tick < 30; ++tick) {
        world.tick({.move = slant * Vec3(1, 0, 0), .jump_held = true, .fold_pressed = tick % 10 == 0});
        step_body(unfolded, {.move = slant, .jump_held = true}, world.surroundings(), world.tuning);
        ASSERT_NEAR(body.velocity.x, unfolded.velocity.x, 1e-5f);
        ASSERT_EQ(body.velocity.y, unfolded.velocity.y);
        ASSERT_EQ(body.velocity.z, 0);
    }
}

TEST_F(Fold, AFarLedgeIsCaughtAndStillHeldAfterUnfolding) {
    const SolidId wall = world.add_box({1, 0, -7}, {5, 3, -5});
    start_flat_on_floor();
    world.tick({.jump_pressed = true, .jump_held = true});
    world.hold_until({.move = east, .jump_held = true}, [&] { return world.report.grabbed; });
    EXPECT_EQ(world.report.depth_change, DepthChange::ledge);
    world.fold();
    world.hold({}, 30);
    EXPECT_EQ(body.stance, Stance::hanging);
    world.hold_until({.move = east}, [&] { return world.report.climbed; });
    EXPECT_EQ(body.ground.solid, wall);
}

TEST_F(Fold, TheProbesSeeProjectedFloors) {
    const SolidId ledge = world.add_box({-2, 0, -7}, {2, 1, -5});
    world.add_floor();
    body = {.feet = {0, 3, 0}};
    world.fold();
    const auto precise = probe_ground_precisely(body, body.feet, 9, world.surroundings(), world.tuning);
    const auto broad = probe_ground_broadly(body, 9, world.surroundings(), world.tuning);
    ASSERT_TRUE(precise && broad);
    EXPECT_LT(glm::distance(precise->point, Vec3(0, 1, 0)), 0.001f);
    EXPECT_EQ(broad->solid, ledge);
}

using Puzzle = Fold;

TEST_F(Puzzle, ABridgeOfFarApartLedges) {
    add_chasm(0, 16);
    for (int ledge = 0; ledge < 4; ++ledge) {
        const Vec3 corner(4 * ledge, -0.4f, ledge % 2 == 0 ? -7 : 6);
        world.add_box(corner, corner + Vec3(4, 0.4f, 1.2f));
    }
    world.start({-2, 0, 0}, true);
    for (int tick = 0; tick < 205; ++tick) {
        world.tick({.move = east});
        ASSERT_TRUE(body.grounded());
    }
    EXPECT_GT(body.feet.x, 18);
    EXPECT_NEAR(body.feet.z, 1.15f, 0.01f);
}

TEST_F(Puzzle, WalkingRoundWhatBlocksYouFlat) {
    world.add_box({3, 0, -6}, {4, 9, -5});
    start_flat_on_floor();
    world.hold({.move = east}, 60);
    EXPECT_NEAR(body.feet.x, 3 - 0.365f, 0.001f);
    world.fold();
    world.run_to(6);
}

TEST_F(Puzzle, ADoorHiddenBehindAWall) {
    world.add_box({-3, 0, -3}, {3, 9, -2.5f});
    world.add_box({-1, 0, -7.5f}, {9, 2.5f, -6});  // the sill of the door
    start_flat_on_floor();
    EXPECT_LT(world.jump(), 1.4f);
    EXPECT_EQ(met({0, 3, -7}), Vec3(0, 3, -7));
    world.start({-2, 0, -4}, true);
    world.jump(east);
    EXPECT_GT(body.feet.y, 2.5f);
    EXPECT_EQ(met({0, 3, -7}).z, body.feet.z);
}

TEST_F(Puzzle, CrossingAChasmSideways) {
    world.zones = {{.half_size = {20, 10, 20}}};
    world.add_box({-5, -4, 8}, {0, 0, 12});
    const SolidId far_side = world.add_box({-5, -4, -12}, {5, 0, -8});
    world.start({-1, 0, 10}, true);
    world.walk_to(1, 0);
    expect_really_on(far_side);
}

TEST_F(Puzzle, ScatteredSillsAsAStair) {
    SolidId top = no_solid;
    for (int sill = 0; sill < 5; ++sill) {
        const Vec3 corner(2 + 3 * sill, 0.8f + static_cast<float>(sill), sill % 2 == 0 ? -7 : 6.2f);
        top = world.add_box(corner, corner + Vec3(2.4f, 0.2f, 0.8f));
    }
    world.add_box({-9, 0, -9}, {30, 20, -7});
    world.add_box({-9, 0, 7}, {30, 20, 9});
    start_flat_on_floor();
    for (int sill = 0; sill < 5; ++sill) {
        world.walk_to(static_cast<float>(3 * sill) + 0.5f, 0);
        world.jump(east);
    }
    expect_really_on(top);
}

TEST_F(Puzzle, ACratePushedDeepMakesAStepFlat) {
    world.zones = {{.half_size = {30, 20, 8}}};
    const SolidPose& crate = world.moving[world.add_crate({3, 0, -10}, 1.2f)].pose;
    const SolidId wall = world.add_box({6, 0, -2}, {12, 4.2f, 2});
    world.add_floor();
    world.start({3, 0, -12});
    world.hold_until({.move = south}, [&] { return crate.position.z > -6; });
    world.start({0, 0, 5}, true);
    world.hold({.move = east}, 85);
    EXPECT_GT(crate.position.x, 4.4f) << "pushed through its projection";
    EXPECT_NEAR(body.feet.z, 5, 1e-5f);
    world.jump(east * 0.35f);
    EXPECT_NEAR(body.feet.y, 1.2f + standing_m, 0.002f);
    world.jump(east);
    expect_really_on(wall);
}

TEST_F(Puzzle, LiftsThatMeetOnlyInProjection) {
    world.zones = {{.half_size = {30, 20, 8}}};
    const std::size_t first = world.add_platform({0, 0, 6}, {3, 0.4f, 2});
    const std::size_t second = world.add_platform({3, 6, -6}, {3, 0.4f, 2});
    world.start({0, 0, 6}, true);
    world.script = [&](int) {
        world.moving[first].pose.position.y += tick_s;
        world.moving[second].pose.position.y -= tick_s;
    };
    world.hold({}, 165);
    world.walk_to(3, 0);
    world.hold({}, 60);
    EXPECT_NEAR(body.feet.y, world.moving[second].pose.position.y + standing_m, 0.002f);
    world.script = {};
    expect_really_on(world.moving[second].traits.id);
}

TEST_F(Puzzle, AFarLiftPicksABodyUpFromTheFloor) {
    const std::size_t lift = world.add_platform({0, -0.5f, -6}, {3, 0.4f, 2});
    start_flat_on_floor();
    world.script = [&](int) { world.moving[lift].pose.position.y += 5 * tick_s; };
    world.hold({}, 60);
    world.script = {};
    EXPECT_NEAR(body.feet.y, 4.5f + standing_m, 0.003f);
    expect_really_on(world.moving[lift].traits.id);
}

TEST_F(Puzzle, CoverAtAnyDepth) {
    world.add_box({3, 0, -6}, {4, 1.5f, -5});
    world.add_box({-4, 0, -6}, {-3, 3, -5}, backdrop);
    start_flat_on_floor();
    const auto sees = [&](const Vec3& point) {
        return has_clear_line(body, {0, 1, 0}, met(point), world.surroundings(), world.tuning);
    };
    EXPECT_FALSE(sees({8, 1, 3}));
    EXPECT_TRUE(sees({8, 4, 3}));
    EXPECT_TRUE(sees({-8, 1, 3}));
    world.fold();
    EXPECT_TRUE(sees({8, 1, 3}));
}

TEST_F(Puzzle, AFoldInMidJump) {
    world.add_box({-9, -1, -1}, {0, 0, 1}, deep_only);
    const SolidId far_side = world.add_box({3, -1, -7}, {9, 0, -5}, flat_only);
    world.start({-3, 0, 0});
    world.run_to(-0.3f);
    world.tick({.move = east, .jump_pressed = true, .jump_held = true});
    world.hold({.move = east, .jump_held = true}, 15);
    world.tick({.move = east, .jump_held = true, .fold_pressed = true});
    world.hold_until({.move = east, .jump_held = true}, [&] { return body.grounded(); });
    EXPECT_EQ(body.ground.solid, far_side);
}

}  // namespace
}  // namespace tidefold::playground
