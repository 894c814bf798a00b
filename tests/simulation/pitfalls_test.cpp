#include <gtest/gtest.h>

#include "simulation/playground.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold::playground {
namespace {

class Pitfall : public ::testing::TestWithParam<bool> {
protected:
    static bool flat() { return GetParam(); }
};

INSTANTIATE_TEST_SUITE_P(Mover, Pitfall, ::testing::Bool(),
                         [](const auto& state) { return state.param ? "flat" : "deep"; });

/// Runs 50 m, and expects the speed along `measured` and the height to hold.
void expect_even_run(Playground& world, const Vec3& move, const Vec3& measured) {
    world.hold({.move = move}, 60);
    const float height = world.body.feet.y;
    const float stride_m = glm::dot(move, measured) * world.tuning.run_speed * tick_s;
    for (int tick = 0; static_cast<float>(tick) * stride_m < 50; ++tick) {
        const float run_m = static_cast<float>(tick) * stride_m;
        const Vec3 before = world.body.feet;
        world.tick({.move = move});
        ASSERT_NEAR(glm::dot(world.body.feet - before, measured), stride_m, stride_m / 100) << "after " << run_m;
        ASSERT_NEAR(world.body.feet.y, height, 0.001f) << "after " << run_m;
        ASSERT_TRUE(world.body.grounded());
    }
}

TEST_P(Pitfall, C1SeamsOfBoxesAndOfTrianglesAreNotFelt) {
    for (const float angle : {0.0f, 5.0f, 45.0f}) {
        SCOPED_TRACE(angle);
        Playground boxes;
        for (int x = -32; x < 32; ++x) {
            for (int z = -32; z < 32; ++z) boxes.add(box(Vec3(x, -1, z), Vec3(x + 1, 0, z + 1)), {}, turned(angle));
        }
        boxes.start({-30, 0, 0}, flat());
        expect_even_run(boxes, east, east);
        EXPECT_NEAR(boxes.body.feet.z, 0, 0.001f);

        Playground grid;
        grid.add(terrain(32, [](float, float) { return 0.0f; }), {}, turned(angle));
        grid.start({-30, 0, 0}, flat());
        expect_even_run(grid, east, east);
    }
}

TEST_P(Pitfall, C1SeamsOfATiledWallAreNotFelt) {
    // Flat, the stick cannot push into a wall along the lane, so the wall slants across it.
    for (const float angle : {0.0f, -5.0f}) {
        SCOPED_TRACE(angle);
        Playground world;
        world.add_floor();
        for (int x = -2; x < 70; ++x) {
            for (int y = 0; y < 3; ++y)
                world.add(box(Vec3(x, y, -1.36f), Vec3(x + 1, y + 1, -0.36f)), {}, turned(angle));
        }
        world.start({0, 0, 0}, flat());
        expect_even_run(world, flat() ? east : glm::normalize(Vec3(1, 0, -1)),
                        flat() ? east : rotation(radians(angle))[0]);
    }
}

TEST_P(Pitfall, C2CornersHoldStillAndLetGoAtOnce) {
    for (const float opening : {15.0f, 30.0f, 60.0f, 90.0f, 135.0f}) {
        for (const float start_z : {0.0f, 0.11f}) {
            SCOPED_TRACE(::testing::Message() << opening << " degrees from z " << start_z);
            Playground world;
            world.add_floor();
            world.add(box({-12, 0, -0.5f}, {1, 4, 0}), {}, turned(-opening / 2));
            world.add(box({-12, 0, 0}, {1, 4, 0.5f}), {}, turned(opening / 2));
            world.start({-6, 0, start_z}, flat());
            world.hold({.move = east}, 2 * ticks_per_second);
            for (int tick = 0; tick < 3 * ticks_per_second; ++tick) {
                const Vec3 before = world.body.feet;
                world.tick({.move = east});
                ASSERT_LT(glm::distance(world.body.feet, before), 1e-4f);
            }
            const Vec3 wedged = world.body.feet;
            EXPECT_LT(wedged.x, -0.35f / std::sin(radians(opening / 2)));
            if (!flat()) {
                EXPECT_GT(wedged.x, -0.37f / std::sin(radians(opening / 2)));
            }
            world.tick({.move = west});
            EXPECT_LT(world.body.feet.x, wedged.x - 0.01f);
        }
    }
}

void expect_step(float riser_m, float speed, float angle, bool flat, float least_z, float most_z) {
    SCOPED_TRACE(::testing::Message() << riser_m << " m at " << speed << " m/s and " << angle << " degrees");
    Playground world;
    world.add_floor();
    world.add(box({0, 0, least_z}, {20, riser_m, most_z}), {}, turned(angle));
    world.zones = {{.half_size = {50, 50, 6}}};
    world.start({-8, 0, 0}, flat);
    world.walk_to(flat && angle != 0 ? -7 : -1, 0);
    const float start_x = world.body.feet.x;
    const int ticks = static_cast<int>((2 - start_x) / speed * ticks_per_second) + 10;
    const Vec3 move = east * speed / world.tuning.run_speed;
    const auto walk = [&](const Vec3& way) {
        for (int tick = 0; tick < ticks; ++tick) {
            world.tick({.move = way});
            ASSERT_TRUE(world.body.grounded()) << "at x " << world.body.feet.x;
        }
    };
    walk(move);
    if (riser_m > world.tuning.step_m) {
        EXPECT_NEAR(world.body.feet.y, standing_m, 0.001f);
        return;
    }
    EXPECT_NEAR(world.body.feet.y, riser_m + standing_m, 0.003f);
    EXPECT_GT(world.body.feet.x, 1.9f) << "a step costs no speed";
    walk(-move);
    walk(-move);
    EXPECT_NEAR(world.body.feet.y, standing_m, 0.001f);
}

TEST_P(Pitfall, C3StepsAreClimbedUpToTheLimit) {
    for (const float riser_m : {0.05f, 0.20f, 0.34f, 0.40f}) {
        for (const float speed : {0.5f, 6.0f}) {
            expect_step(riser_m, speed, 0, flat(), -30, 30);
            expect_step(riser_m, speed, 45, flat(), -30, 30);
            if (flat()) expect_step(riser_m, speed, 0, true, -5, -3);
        }
    }
}

TEST_P(Pitfall, C4SlopesHoldStillAndAreRunDownWithoutHopping) {
    for (const float slope : {10.0f, 30.0f, 44.0f}) {
        SCOPED_TRACE(slope);
        Playground world;
        world.add_floor();
        const float rise = std::tan(radians(slope));
        world.add(ramp(0, slope, 20 * rise, -3, 3));
        world.start({15, 15 * rise + 0.2f, 0}, flat());
        const Vec3 resting = world.body.feet;
        world.hold({}, 10 * ticks_per_second);
        EXPECT_LT(glm::distance(world.body.feet, resting), 0.001f);
        EXPECT_NEAR(degrees(std::acos(world.body.ground.normal.y)), slope, 0.1f);
        world.hold_until({.move = west, .sprint = true},
                         [&] { return !world.body.grounded() || world.body.feet.x < -2; });
        EXPECT_LT(world.body.feet.x, -2);
        world.run_to(15);
        EXPECT_GT(world.body.feet.y, 15 * rise);
    }
}

TEST_P(Pitfall, C4FortySixDegreesCannotBeWalkedUp) {
    for (const float angle : {0.0f, 30.0f}) {
        Playground world;
        world.add_floor();
        world.add(terrain(24, [](float x, float) { return x * std::tan(radians(46)); }), {}, turned(angle));
        world.start({-8, 0, 0.3f}, flat());
        for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
            world.tick({.move = east});
            ASSERT_LT(world.body.feet.y, standing_m + 0.002f);
            ASSERT_TRUE(world.body.grounded());
        }
    }
}

void expect_slides_back(Playground& world) {
    float highest = 0;
    for (int tick = 0; tick < 4 * ticks_per_second; ++tick) {
        world.tick({.move = east, .jump_pressed = tick % 4 == 0, .jump_held = true});
        highest = std::max(highest, world.body.feet.y);
    }
    EXPECT_GT(world.body.feet.x, -0.5f);
    EXPECT_LE(highest, world.tuning.jump_height_m + standing_m + 0.005f);
    world.hold({.move = east}, ticks_per_second);
    EXPECT_NEAR(world.body.feet.y, standing_m, 0.002f);
    EXPECT_TRUE(world.body.grounded());
}

TEST_P(Pitfall, C5SteepFacesGiveNoHeight) {
    for (const float slope : {50.0f, 60.0f, 80.0f}) {
        for (const float least_z : {-2.0f, -7.0f}) {
            if (!flat() && least_z < -2) continue;
            SCOPED_TRACE(::testing::Message() << slope << " degrees from z " << least_z);
            Playground world;
            world.add_floor();
            world.add(ramp(0, slope, 8, least_z, least_z + 4));
            world.start({-2, 0, 0}, flat());
            expect_slides_back(world);
        }
    }
}

TEST_P(Pitfall, C6LiftsAreRiddenUpAndDown) {
    Playground world;
    const std::size_t lift = world.add_platform({0, 0, 0}, {3, 0.4f, 3});
    world.start({0.5f, 0, 0.5f}, flat());
    float speed = 0;
    world.script = [&](int tick) {
        speed = tick / 120 % 2 == 0 ? 5 : -5;
        world.moving[lift].pose.position.y += speed * tick_s;
    };
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        world.tick();
        ASSERT_TRUE(world.body.grounded());
        ASSERT_LT(glm::distance(world.body.feet - world.moving[lift].pose.position, Vec3(0.5f, standing_m, 0.5f)),
                  0.01f);
        ASSERT_NEAR(world.body.carried.y, speed, 0.01f);
    }
}

TEST_P(Pitfall, C6ATurningDiscIsRiddenWithoutDrift) {
    Playground world;
    const std::size_t disc = world.add_platform({120, 0, 0}, {9, 0.4f, 9});
    world.start({123, 0, 0}, flat());
    SolidPose& pose = world.moving[disc].pose;
    world.script = [&](int) { pose.yaw = wrap_angle(pose.yaw + radians(90) * tick_s); };
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        world.tick();
        ASSERT_TRUE(world.body.grounded());
        ASSERT_LT(glm::distance(world.body.feet, pose.position + rotation(pose.yaw) * Vec3(3, standing_m, 0)), 0.01f);
        const Vec3 rim = rotation(pose.yaw - radians(45) * tick_s) * north * (3 * radians(90));
        ASSERT_LT(glm::distance(world.body.carried, rim * Vec3(1, 1, flat() ? 0 : 1)), 0.01f);
    }
}

TEST_P(Pitfall, C7ACeilingStartsTheFallAtOnce) {
    Playground world;
    world.add_floor();
    world.add_box({-5, 2.1f, -5}, {5, 3, 5});
    world.start({0, 0, 0}, flat());
    world.tick({.jump_pressed = true, .jump_held = true});
    world.hold_until({.jump_held = true}, [&] { return world.report.bumped_head; });
    const float top = world.body.feet.y;
    EXPECT_NEAR(top, 0.29f, 0.003f);
    world.tick({.jump_held = true});
    EXPECT_LT(world.body.feet.y, top);
    EXPECT_LT(world.body.velocity.y, 0);
}

TEST_P(Pitfall, C7PushingOnAWallLeavesNoSpeed) {
    Playground world;
    world.add_floor();
    world.add_box({1, 0, -5}, {3, 0.8f, 5});
    world.start({0, 0, 0}, flat());
    world.hold({.move = east}, ticks_per_second);
    const Vec3 at_wall = world.body.feet;
    world.jump();
    EXPECT_LT(glm::distance(world.body.feet, at_wall), 0.001f);
}

TEST_P(Pitfall, C8ABlockThatPinsABodyCrushesIt) {
    Playground world;
    world.add_floor();
    world.add_box({2, 0, -5}, {2.02f, 4, 5});
    const std::size_t block = world.add_platform({-2, 2.5f, 0}, {2, 2.5f, 3});
    world.start({0, 0, 0}, flat());
    world.script = [&](int) { world.moving[block].pose.position.x += 2 * tick_s; };
    world.hold_until({}, [&] { return world.report.crushed; });
    EXPECT_NEAR(world.body.feet.x, 2 - 0.36f, 0.002f);
    EXPECT_NEAR(2 - (world.moving[block].pose.position.x + 1), 0.69f, 0.025f) << "the gap left";
}

TEST_P(Pitfall, C9NothingIsPassedAtAnySpeed) {
    for (const float speed : {20.0f, 60.0f, 200.0f}) {
        for (const float start_m : {1.0f, 1.37f, 2.9f}) {
            SCOPED_TRACE(::testing::Message() << speed << " m/s from " << start_m << " m");
            const auto fire = [&](Collider collider, const Vec3& way) {
                Playground world;
                world.add(std::move(collider));
                world.body = {.feet = -way * start_m};
                if (flat()) world.fold();
                world.body.velocity = way * speed;
                world.hold({}, 15);
                return -glm::dot(world.body.feet, way);
            };
            EXPECT_NEAR(fire(terrain(4, [](float, float) { return 0.0f; }), -world_up), standing_m, 0.001f);
            EXPECT_NEAR(fire({{{Vec3(-2, 0, -2), Vec3(2, 0, -2), Vec3(0, 0, 3)}}}, -world_up), standing_m, 0.001f);
            EXPECT_NEAR(fire({{{Vec3(0, -9, -9), Vec3(0, 9, 0), Vec3(0, -9, 9)}}}, east), 0.36f, 0.006f);
            EXPECT_NEAR(fire(box({0, -9, -3}, {0.02f, 9, 3}), east), 0.36f, 0.006f);
            if (flat()) {
                EXPECT_NEAR(fire(box({0, -9, -7}, {0.02f, 9, -6}), east), 0.365f, 0.001f);
            }
        }
    }
}

}  // namespace
}  // namespace tidefold::playground
