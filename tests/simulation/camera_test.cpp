#include "tidefold/simulation/camera/camera.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>

#include "support/yard.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float along_x = -pi / 2;
constexpr float half_window_px = 360;

Body standing_at(const Vec3& feet, bool flat = false) {
    return {.feet = feet, .yaw = along_x, .stance = Stance::grounded, .fold = {.flat = flat}};
}

Vec3 eye_of(const Viewpoint& view) {
    return view.focus - view.axes()[2] / view.convergence;
}

class CameraTest : public testing::Test {
protected:
    [[nodiscard]] Camera camera_on(const Body& subject) const { return {subject, look, yard.surroundings(), tuning}; }
    void advance(Camera& camera, float elapsed_s = tick_s) const {
        camera.advance(body, look, yard.surroundings(), elapsed_s);
    }
    [[nodiscard]] Vec3 head() const { return body.feet + world_up * tuning.follow.head_height_m; }
    [[nodiscard]] Vec2 head_px(const Camera& camera) const {
        return camera.viewpoint().on_screen(head()) * half_window_px;
    }
    [[nodiscard]] float height_px(const Camera& camera) const {
        const Viewpoint& view = camera.viewpoint();
        return (view.on_screen(body.feet + world_up * 1.8f).y - view.on_screen(body.feet).y) * half_window_px;
    }
    [[nodiscard]] float boom_m(const Camera& camera) const { return glm::distance(eye_of(camera.viewpoint()), head()); }

    /// Sweeps every way of looking, and counts the near plane's corners that are not in free space.
    [[nodiscard]] int corners_in_solids(const std::function<bool(const Vec3&)>& is_free) {
        Camera camera = camera_on(body);
        int count = 0;
        for (int pitch = -89; pitch <= 89; ++pitch) {
            for (int yaw = 0; yaw < 360; ++yaw) {
                look = {radians(static_cast<float>(yaw)), radians(static_cast<float>(pitch))};
                advance(camera, 1);
                const Viewpoint& view = camera.viewpoint();
                const Mat3 axes = view.axes();
                const float half_m = view.half_height_m * view.shrink_at(view.near_m);
                for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(-1, 1), Vec2(1, 1)}) {
                    const Vec2 across = corner * Vec2(BoomRig::widest_aspect, 1) * half_m;
                    count += half_m > 0 && is_free(view.focus + axes * Vec3(across, view.near_m)) ? 0 : 1;
                }
            }
        }
        return count;
    }

    /// The largest changes from one frame to the next, at 240 frames a second, while `script` moves the body.
    struct Steps {
        float place_px = 0;
        float size_px = 0;
        float turn = 0;
    };
    Steps largest_steps(Camera& camera, float seconds, const std::function<void(float)>& script) {
        Steps most;
        for (int frame = 0; frame < static_cast<int>(seconds * 240); ++frame) {
            const Vec2 place = head_px(camera);
            const float size = height_px(camera);
            const float yaw = camera.viewpoint().yaw;
            script(static_cast<float>(frame) / 240);
            advance(camera, 1.0f / 240);
            most.place_px = std::max(most.place_px, glm::distance(place, head_px(camera)));
            most.size_px = std::max(most.size_px, std::abs(size - height_px(camera)));
            most.turn = std::max(most.turn, std::abs(wrap_angle(camera.viewpoint().yaw - yaw)));
        }
        return most;
    }

    Yard yard;
    CameraTuning tuning;
    LookAngles look{along_x};
    Body body = standing_at({0, 0.01f, 0});
};

TEST_F(CameraTest, TheRestingViewShowsTheSkyTheGroundAheadAndAWholeJump) {
    const Camera camera = camera_on(body);
    const Viewpoint& view = camera.viewpoint();
    EXPECT_LT(view.on_screen({1000, 0, 0}).y, 0.3f);
    EXPECT_GT(view.on_screen(body.feet).y, -0.75f);
    EXPECT_GT((view.on_screen({4, 0, 0}).y - view.on_screen(body.feet).y) * half_window_px, 80);
    EXPECT_NEAR(height_px(camera) / 3, 50, 8);
}

TEST_F(CameraTest, K1ASteadyRunHoldsStillOnScreenAtAnyFrameRate) {
    for (const bool flat : {false, true}) {
        for (const float rate : {60.0f, 75.0f, 144.0f, 240.0f}) {
            body = standing_at({0, 0.01f, 0}, flat);
            look.yaw = along_x + 0.7f;
            Camera camera = camera_on(body);
            Random random(3);
            Bounds seen;
            for (double time_s = 0; time_s < 8;) {
                const float elapsed_s = random.between(0.8f, 1.2f) / rate;
                time_s += elapsed_s;
                body.feet.x = static_cast<float>(6 * time_s);
                advance(camera, elapsed_s);
                if (time_s > 4) seen.include(Vec3(head_px(camera), 0));
            }
            EXPECT_LT(glm::length(seen.size()), 0.1f) << rate << " frames a second, flat " << flat;
        }
    }
}

TEST_F(CameraTest, K2TheNearPlaneStaysClearOfAWall) {
    yard.backdrop({{0.35f, 0, -50}, {5, 50, 50}});
    EXPECT_EQ(corners_in_solids([](const Vec3& at) { return at.x < 0.35f && at.y > 0; }), 0);
}

TEST_F(CameraTest, K2TheNearPlaneStaysClearOfACornerUnderALowRoof) {
    yard.box({{0.35f, 0, -50}, {5, 50, 50}});
    yard.box({{-50, 0, 0.35f}, {50, 50, 5}});
    yard.box({{-50, 2, -50}, {50, 3, 50}});
    EXPECT_EQ(corners_in_solids([](const Vec3& at) { return at.x < 0.35f && at.z < 0.35f && at.y > 0 && at.y < 2; }),
              0);
}

TEST_F(CameraTest, K2TheNearPlaneStaysClearWhenTheCastBeginsOverlapped) {
    yard.box({{0.05f, 0, -50}, {5, 50, 50}});
    yard.box({{-50, 0, 0.1f}, {50, 50, 5}});
    EXPECT_EQ(corners_in_solids([](const Vec3& at) { return at.x < 0.05f && at.z < 0.1f && at.y > 0; }), 0);
}

TEST_F(CameraTest, K4ItPullsInAtOnceForPillarsAndEasesOut) {
    for (int pillar = 0; pillar < 10; ++pillar) {
        yard.box(standing_box({0.3f, 8, 0.3f}, {4 + 2 * pillar, 0, 1.5f}));
    }
    for (const float hold_s : {0.0f, tuning.boom.hold_s}) {
        tuning.boom.length_m = 4;
        tuning.boom.hold_s = hold_s;
        look.yaw = 0;
        body.feet.x = 0;
        Camera camera = camera_on(body);
        float shortest_m = infinity;
        for (int tick = 0; tick < 420; ++tick) {
            const float before_m = boom_m(camera);
            body.feet.x += 6 * tick_s;
            advance(camera);
            ASSERT_LE(boom_m(camera) - before_m, 0.1f) << "tick " << tick;
            ASSERT_FALSE(cast_ray(yard.surroundings(), head(), eye_of(camera.viewpoint()) - head())) << "tick " << tick;
            shortest_m = std::min(shortest_m, boom_m(camera));
        }
        EXPECT_LT(shortest_m, 1.4f);
        EXPECT_GT(boom_m(camera), 3.95f);
    }
}

TEST_F(CameraTest, APoleMayPassInFrontButAWallOfBackdropMayNot) {
    yard.backdrop(standing_box({0.4f, 8, 0.4f}, {4, 0, 2}));
    yard.backdrop(standing_box({4, 8, 0.4f}, {14, 0, 2}));
    look.yaw = 0;
    Camera camera = camera_on(body);
    for (; body.feet.x < 14; body.feet.x += 0.05f) {
        advance(camera);
        ASSERT_TRUE(body.feet.x > 10 || boom_m(camera) > 7.3f) << body.feet.x;
    }
    EXPECT_LT(eye_of(camera.viewpoint()).z, 1.8f);
}

TEST_F(CameraTest, BackingIntoAWallRaisesTheEyeSmoothlyAndKeepsTheWayAheadInView) {
    yard.box({{-20, 0, -50}, {-12, 30, 50}});
    for (const float speed : {2.0f, 6.0f, 9.0f}) {
        body.feet.x = 0;
        Camera camera = camera_on(body);
        for (int tick = 0; tick < 480; ++tick) {
            const Viewpoint before = camera.viewpoint();
            body.feet.x = std::max(body.feet.x - speed * tick_s, -11.65f);
            advance(camera);
            const Viewpoint& view = camera.viewpoint();
            ASSERT_GT(boom_m(camera), 3) << speed << " m/s, tick " << tick;
            ASSERT_LT(glm::distance(eye_of(view), eye_of(before)), 0.45f) << speed << " m/s, tick " << tick;
            ASSERT_LT(std::abs(view.pitch - before.pitch), radians(3));
            ASSERT_EQ(view.yaw, look.yaw);
            ASSERT_GT(view.on_screen(body.feet).y, -0.9f);
            ASSERT_LT(view.on_screen(body.feet + Vec3(7, 0, 0)).y, 1);
        }
    }
    body.feet.x = -11.65f;
    Camera camera = camera_on(body);
    largest_steps(camera, 5, [&](float time_s) { body.feet.x = -11.65f + 6 * time_s; });
    EXPECT_NEAR(camera.viewpoint().pitch, -tuning.boom.look_down, 0.001f);
}

TEST_F(CameraTest, LookingRoundBesideAWallKeepsTheDistance) {
    yard.box({{1, 0, -50}, {5, 30, 50}});
    Camera camera = camera_on(body);
    for (int tick = 0; tick < 360; ++tick) {
        look.yaw += radians(120) * tick_s;
        advance(camera);
        ASSERT_GT(boom_m(camera), 3) << "tick " << tick;
    }
}

TEST_F(CameraTest, ItIsSoonOverACrateThatComesCloseBehind) {
    Camera camera = camera_on(body);
    yard.box({{-2, 0, -1}, {-0.4f, 1.5f, 1}});
    for (int tick = 0; tick < 75; ++tick) advance(camera);
    EXPECT_GT(boom_m(camera), 3);
}

TEST_F(CameraTest, LookingUpIsNotMistakenForAWallBehind) {
    look.pitch = radians(60);
    EXPECT_GT(camera_on(body).viewpoint().pitch, radians(40));
}

TEST_F(CameraTest, K2AmongAnyPostsAndWallsTheEyeAlwaysHasRoom) {
    Random random(2);
    std::vector<Bounds> boxes;
    for (int index = 0; index < 60; ++index) {
        const Vec3 size = Vec3(0.1f, 1, 0.1f) + glm::abs(random.in_box({1.5f, 6, 1.5f}));
        const Vec3 way = direction_of(random.spread(pi));
        boxes.push_back(standing_box(size, way * random.between(2, 9)));
        random.chance(0.8f) ? yard.backdrop(boxes.back()) : yard.box(boxes.back());
    }
    Camera camera = camera_on(body);
    for (int frame = 0; frame < 20'000; ++frame) {
        look = {look.yaw + 0.004f, 0.4f * sine(static_cast<float>(frame) * 0.0013f)};
        advance(camera, 0.05f);
        const Vec3 eye = eye_of(camera.viewpoint());
        for (const Bounds& box : boxes)
            ASSERT_GT(glm::distance(eye, glm::clamp(eye, box.min, box.max)), 0.24f) << frame;
    }
}

TEST_F(CameraTest, K5TheFirstFrameIsAlreadyWhereTheCameraSettles) {
    yard.box({{97, 0, -5}, {98, 9, 5}});
    for (const bool flat : {false, true}) {
        body = standing_at({100, 0.01f, 0}, flat);
        Camera camera = camera_on(body);
        const Viewpoint first = camera.viewpoint();
        EXPECT_EQ(camera.fold_amount(), flat ? 1 : 0);
        for (int tick = 0; tick < 180; ++tick) advance(camera);
        EXPECT_LT(glm::distance(first.focus, camera.viewpoint().focus), 1e-4f);
        EXPECT_NEAR(first.half_height_m, camera.viewpoint().half_height_m, 1e-4f);
        EXPECT_NEAR(first.convergence, camera.viewpoint().convergence, 1e-4f);
    }
}

TEST_F(CameraTest, K6TheFoldIsContinuousEvenWhenReversedHalfWay) {
    for (const float yaw : {along_x, 0.3f, pi}) {
        look.yaw = yaw;
        Camera camera = camera_on(body);
        float furthest = 0;
        const Steps most = largest_steps(camera, 3, [&](float time_s) {
            body.fold.flat = time_s < 0.225f || (time_s > 1 && time_s < 2);
            // Through a half turn from the flat view, where the short way round changes sides.
            look.yaw = yaw + sine(time_s * 20) * 0.05f;
            if (time_s < 1) furthest = std::max(furthest, camera.fold_amount());
        });
        EXPECT_NEAR(furthest, 0.55f, 0.1f);
        EXPECT_EQ(camera.fold_amount(), 0);
        EXPECT_LT(most.place_px, 0.2f);
        EXPECT_LT(most.size_px, 1.2f);
        EXPECT_LT(most.turn, radians(3));
    }
}

TEST_F(CameraTest, AFoldEndsOrthographicWithTheBodyInItsPlace) {
    Camera camera = camera_on(body);
    const Vec2 place = head_px(camera);
    body.fold.flat = true;
    int ticks = 0;
    for (; camera.fold_amount() < 1; ++ticks) {
        const Viewpoint before = camera.viewpoint();
        advance(camera);
        const Viewpoint& view = camera.viewpoint();
        ASSERT_LT(glm::distance(head_px(camera), place), 6);
        ASSERT_LE(view.convergence * view.half_height_m, before.convergence * before.half_height_m);
        ASSERT_GT(view.shrink_at(view.near_m), 0);
        ASSERT_NEAR(view.near_m, -tuning.boom.length_m, 0.3f);
    }
    EXPECT_NEAR(static_cast<float>(ticks) * tick_s, 0.45f, 0.02f);
    const Viewpoint& view = camera.viewpoint();
    EXPECT_EQ(view.convergence, 0);
    EXPECT_EQ(view.pitch, 0);
    EXPECT_EQ(view.half_height_m, 6);
    EXPECT_LT(glm::distance(view.axes()[2], body.fold.depth_axis), 1e-6f);
}

TEST_F(CameraTest, FoldingAgainAlongAnotherAxisIsOneSmoothTurn) {
    body.fold.flat = true;
    Camera camera = camera_on(body);
    const Steps most = largest_steps(camera, 2, [&](float time_s) {
        body.fold.flat = time_s > 0.05f;
        if (body.fold.flat) body.fold.depth_axis = {-1, 0, 0};
    });
    EXPECT_LT(most.turn, radians(3));
    EXPECT_LT(most.place_px, 1.5f);
    EXPECT_LT(glm::distance(camera.viewpoint().axes()[2], body.fold.depth_axis), 1e-4f);
}

TEST_F(CameraTest, AJumpDoesNotBobEitherView) {
    for (const bool flat : {false, true}) {
        body = standing_at({0, 0.01f, 0}, flat);
        Camera camera = camera_on(body);
        const float landmark_y = camera.viewpoint().on_screen({6, 0, 0}).y;
        body.stance = Stance::airborne;
        for (int tick = 0; tick <= 40; ++tick) {
            body.feet.y = 0.01f + 1.45f * sine(pi * static_cast<float>(tick) / 40);
            advance(camera);
            ASSERT_NEAR(camera.viewpoint().on_screen({6, 0, 0}).y, landmark_y, 1e-4f);
        }
    }
}

TEST_F(CameraTest, ALongFallKeepsTheFeetAndSomeRoomBelowThemInView) {
    for (const bool flat : {false, true}) {
        body = standing_at({0, 80, 0}, flat);
        Camera camera = camera_on(body);
        body.stance = Stance::airborne;
        for (float speed = 0; body.feet.y > 1; speed = std::min(speed + 33 * tick_s, 26.0f)) {
            body.feet.y -= speed * tick_s;
            advance(camera);
            ASSERT_GT(camera.viewpoint().on_screen(body.feet).y, -0.93f) << "flat " << flat << " at " << speed;
        }
    }
}

TEST_F(CameraTest, TheSideViewLooksAheadOfARunButNotOfAShuffle) {
    body.fold.flat = true;
    Camera camera = camera_on(body);
    const auto go = [&](float metres) {
        largest_steps(camera, 4,
                      [&, from = body.feet.x](float time_s) { body.feet.x = from + metres * saturate(time_s); });
        return camera.viewpoint().focus.x - body.feet.x;
    };
    EXPECT_NEAR(go(6), 2.4f, 0.05f);
    EXPECT_GT(go(-0.5f), 1.9f);
    EXPECT_NEAR(go(-6), -2.4f, 0.05f);
}

TEST_F(CameraTest, AChangeOfDepthJoltsNeitherTheFlatViewNorTheMoveOutOfIt) {
    body.fold.flat = true;
    Camera camera = camera_on(body);
    const Vec3 landmark{3, 1, -2};
    const Vec2 seen = camera.viewpoint().on_screen(landmark);
    body.feet.z -= 6;
    advance(camera);
    EXPECT_LT(glm::distance(camera.viewpoint().on_screen(landmark), seen), 1e-5f);

    body.fold.flat = false;
    for (int tick = 0; tick < 60; ++tick) {
        const float depth_m = camera.viewpoint().focus.z;
        advance(camera);
        ASSERT_LT(std::abs(camera.viewpoint().focus.z - depth_m), 0.75f);
    }
    EXPECT_NEAR(camera.viewpoint().focus.z, -6, 0.01f);
}

TEST_F(CameraTest, TheBodyDithersAwayOnlyWhenARoofKeepsTheEyeClose) {
    yard.box({{-5, 0, -5}, {-1.3f, 9, 5}});
    EXPECT_EQ(camera_on(body).subject_visibility(), 1);
    yard.box({{-5, 2, -5}, {5, 3, 5}});
    EXPECT_NEAR(camera_on(body).subject_visibility(), 0.5f, 0.2f);
    yard.box({{-5, 0, -5}, {-0.36f, 9, 5}});
    EXPECT_EQ(camera_on(body).subject_visibility(), 0);
    EXPECT_EQ(camera_on(standing_at(body.feet, true)).subject_visibility(), 1);
}

TEST(FoldMove, OneFoldSlowsTimeAndGivesItBack) {
    const FoldMoveTuning tuning;
    FoldMove move;
    float slowest = 1;
    for (int tick = 0; tick < 30; ++tick) {
        move.advance(true, tick_s, tuning);
        slowest = std::min(slowest, move.pace());
    }
    EXPECT_NEAR(slowest, tuning.slowest_pace, 0.01f);
    EXPECT_EQ(move.pace(), 1);
}

TEST(FoldMove, MashingNeitherStrobesNorKeepsTimeSlow) {
    const FoldMoveTuning tuning;
    constexpr int ticks = 20 * ticks_per_second;
    for (int period = 1; period <= 36; ++period) {
        FoldMove move;
        std::vector<int> turns;
        float change = 0;
        float game_ticks = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            const float before = move.amount();
            move.advance(tick / period % 2 == 0, tick_s, tuning);
            game_ticks += move.pace();
            if ((move.amount() - before) * change < 0) turns.push_back(tick);
            if (move.amount() != before) change = move.amount() - before;
        }
        // A flash is two turns, so five within a second would be more than two flashes.
        for (std::size_t turn = 4; turn < turns.size(); ++turn) {
            ASSERT_GE(turns[turn] - turns[turn - 4], ticks_per_second) << "a press every " << period << " ticks";
        }
        EXPECT_GT(game_ticks / ticks, 0.98f) << "a press every " << period << " ticks";

        for (int tick = 0; tick < 66; ++tick) move.advance(false, tick_s, tuning);
        EXPECT_EQ(move.amount(), 0);
    }
}

}  // namespace
}  // namespace tidefold
