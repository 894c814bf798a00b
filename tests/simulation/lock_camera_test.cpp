#include <gtest/gtest.h>

#include "support/yard.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/simulation/camera/camera.hpp"

namespace tidefold {
namespace {

const Quarry giant{.height_m = 4.5f, .radius_m = 1.1f};

class LockedCamera : public testing::Test {
protected:
    [[nodiscard]] Camera camera_on(const std::optional<Quarry>& quarry) const {
        return {body, look, yard.surroundings(), {}, quarry};
    }
    void advance(Camera& camera, const std::optional<Quarry>& quarry, float seconds = tick_s, int rate = 60) const {
        for (int frame = 0; frame < std::lround(seconds * static_cast<float>(rate)); ++frame) {
            camera.advance(body, look, yard.surroundings(), 1.0f / static_cast<float>(rate), quarry);
        }
    }
    /// How far out the furthest part of either body is, as a share of the way to the edge of a 4:3 picture.
    [[nodiscard]] float furthest_out(const Camera& camera, const Quarry& quarry) const {
        float most = 0;
        for (const Quarry& each : {quarry, Quarry{body.feet}}) {
            for (const Vec2 corner : {Vec2(-1, 0), Vec2(1, 0), Vec2(-1, 1), Vec2(1, 1)}) {
                const Vec3 point = each.feet + camera.viewpoint().axes()[0] * (corner.x * each.radius_m) +
                                   world_up * (corner.y * each.height_m);
                const Vec2 out = glm::abs(camera.viewpoint().on_screen(point));
                most = std::max({most, out.x / narrowest_aspect, out.y});
            }
        }
        return most;
    }

    Yard yard;
    Body body{.stance = Stance::grounded};
    LookAngles look;
};

TEST_F(LockedCamera, ItShowsAllOfBothDeepAndFlatWhereverTheTargetIs) {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        body.fold.flat = trial % 2 == 0;
        Quarry quarry = trial % 4 < 2 ? giant : Quarry{};
        quarry.feet = direction_of(random.between(-pi, pi));
        quarry.feet *= random.between(1.5f, 18);
        quarry.feet.y = random.between(0, 3);
        Camera camera = camera_on({});
        advance(camera, quarry, 1.5f);
        ASSERT_LT(furthest_out(camera, quarry), 0.95f) << trial;
        ASSERT_LT(furthest_out(camera_on(quarry), quarry), 0.95f) << trial;
    }
}

TEST_F(LockedCamera, AGiantLoomsAndAnEqualIsNotHidden) {
    Quarry tall = giant;
    tall.feet = {0, 0, -3};
    const Viewpoint equal = camera_on(Quarry{tall.feet}).viewpoint();
    const Viewpoint raised = camera_on(tall).viewpoint();
    EXPECT_GT(1 / raised.convergence, 1 / equal.convergence);
    EXPECT_GT((raised.on_screen(tall.feet + world_up * tall.height_m).y - raised.on_screen(tall.feet).y) / 2, 0.45f);
    EXPECT_GT(raised.pitch, equal.pitch + radians(8));
    EXPECT_GT(std::abs(equal.on_screen(tall.feet).x - equal.on_screen(body.feet).x) * equal.half_height_m, 1);
}

TEST_F(LockedCamera, WithAWallBehindItStillShowsAGiantWithinStrikingDistance) {
    yard.box({{-20, 0, 0}, {20, 20, 1}});
    for (const float wall_m : {0.5f, 1.5f, 2.5f, 3.5f, 5.0f}) {
        for (const float apart_m : {2.0f, 4.0f, 7.0f}) {
            body.feet.z = -wall_m;
            Quarry quarry = giant;
            quarry.feet = body.feet - Vec3(0, 0, apart_m);
            Camera camera = camera_on({});
            advance(camera, quarry, 3);
            EXPECT_LT(furthest_out(camera, quarry), 1) << wall_m << " " << apart_m;
        }
    }
}

TEST_F(LockedCamera, InACornerItSwingsRoundAndKeepsTheFeetClearOfTheHud) {
    yard.box({{-20, 0, 0}, {20, 20, 1}});
    yard.box({{0, 0, -20}, {1, 20, 1}});
    Random random(8);
    for (int trial = 0; trial < 40; ++trial) {
        body.feet.x = -random.between(0.4f, 3);
        body.feet.z = -random.between(0.4f, 3);
        Quarry quarry = trial % 2 == 0 ? giant : Quarry{};
        const Vec3 way = direction_of(random.between(0.3f, 1.3f));
        quarry.feet = body.feet + way * random.between(2, 4);
        Camera camera = camera_on({});
        advance(camera, quarry, 3);
        EXPECT_GT(camera.viewpoint().pitch, radians(-36)) << trial;
        EXPECT_GT(camera.viewpoint().on_screen(body.feet).y, -0.67f) << trial;
        EXPECT_EQ(camera.subject_visibility(), 1) << trial;
        EXPECT_LT(std::abs(camera.viewpoint().on_screen(quarry.feet + world_up).x), narrowest_aspect) << trial;
    }
}

TEST_F(LockedCamera, CirclingAtArmsLengthEitherWayKeepsTheTargetBesideTheSubject) {
    for (const float speed : {-2.5f, 2.5f}) {
        const Quarry quarry;
        body.feet = {0, 0, 1.2f};
        Camera camera = camera_on(quarry);
        for (int frame = 0; frame < 240; ++frame) {
            body.feet = direction_of(pi + static_cast<float>(frame) * tick_s * speed) * 1.2f;
            advance(camera, quarry);
            const Viewpoint& view = camera.viewpoint();
            const float apart = std::abs(view.on_screen(world_up).x - view.on_screen(body.feet + world_up).x);
            ASSERT_GT(apart * view.half_height_m, 0.6f) << speed << " " << frame;
        }
    }
}

TEST_F(LockedCamera, FlatItClosesInOnAFightAndThenHoldsItsScaleExactly) {
    body.fold.flat = true;
    Camera camera = camera_on({});
    Quarry quarry{.feet = {2, 0, 0}, .regard = Regard::near};
    advance(camera, quarry, 2);
    for (int frame = 0; frame < 300; ++frame) {
        quarry.feet.x = 6 * sine(static_cast<float>(frame) / 20);
        advance(camera, frame % 100 < 60 ? std::optional(quarry) : std::nullopt);
        ASSERT_EQ(camera.viewpoint().half_height_m, 4.5f) << frame;
        ASSERT_NEAR(camera.viewpoint().on_screen(body.feet).y, -0.5f, 1e-4f);
    }
    advance(camera, {}, 3);
    EXPECT_EQ(camera.viewpoint().half_height_m, 6);
}

TEST_F(LockedCamera, ABossIsFramedFlatWithoutALockAndLeavesTheDeepLookAlone) {
    const Quarry boss{
        .feet = {13, 0, 0}, .height_m = 4.5f, .radius_m = 1, .raised = {{0, 9, 0}}, .regard = Regard::boss};
    EXPECT_EQ(camera_on(boss).viewpoint().yaw, look.yaw);
    EXPECT_FALSE(camera_on(boss).locked_look());
    body.fold.flat = true;
    EXPECT_LT(furthest_out(camera_on(boss), {boss.feet, boss.top_m()}), 1);
}

TEST_F(LockedCamera, LockingCirclingPassingThroughAndLettingGoNeverJolt) {
    Camera camera = camera_on({});
    for (int frame = 0; frame < 600; ++frame) {
        const float time_s = static_cast<float>(frame) * tick_s;
        const Vec3 feet = time_s < 5 ? direction_of(3 + time_s * 2) * 2.5f : Vec3(0.01f, 0, (time_s - 6.5f) * 4);
        const Viewpoint before = camera.viewpoint();
        advance(camera, time_s < 8 ? std::optional(Quarry{feet}) : std::nullopt);
        const Viewpoint& view = camera.viewpoint();
        ASSERT_LT(std::abs(wrap_angle(view.yaw - before.yaw)), radians(time_s < 8 ? 5 : 12)) << frame;
        ASSERT_LT(glm::distance(view.on_screen(body.feet), before.on_screen(body.feet)), 0.02f) << frame;
    }
    EXPECT_NEAR(wrap_angle(camera.viewpoint().yaw - look.yaw), 0, 1e-3f);
}

TEST_F(LockedCamera, APlayerWhoTakesUpItsLookIsNotSwungBack) {
    const Quarry quarry{{6, 0, 2}};
    Camera camera = camera_on({});
    advance(camera, quarry, 2);
    look = camera.locked_look().value();
    advance(camera, {}, 1);
    EXPECT_NEAR(camera.viewpoint().yaw, look.yaw, 1e-3f);
    EXPECT_FALSE(camera.locked_look());
}

TEST_F(LockedCamera, ItTurnsAlikeAtAnyFrameRate) {
    std::vector<float> yaws;
    for (const int rate : {30, 240}) {
        Camera camera = camera_on({});
        advance(camera, Quarry{{6, 0, 2}}, 0.4f, rate);
        yaws.push_back(camera.viewpoint().yaw);
    }
    EXPECT_LT(yaws[0], radians(-40));
    EXPECT_NEAR(yaws[0], yaws[1], radians(5));
}

}  // namespace
}  // namespace tidefold
