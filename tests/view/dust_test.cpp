#include "tidefold/view/title/dust.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

namespace tidefold {
namespace {

constexpr float frame_s = 1.0f / 60;
constexpr int mote_count = 200;

Viewpoint camera_towards(float yaw) {
    const Vec3 eye(3, 1.5f, -2);
    return Viewpoint::looking_at(eye, eye + Vec3(sine(yaw), 0.1f, cosine(yaw)) * 20.0f, radians(40));
}

/// Right, up and ahead.
Vec3 mean_blown(const Dust& dust, const Viewpoint& camera) {
    Vec3 sum(0);
    for (const Dust::Mote& mote : dust.motes()) sum += mote.blown * camera.axes();
    return sum / float{mote_count};
}

TEST(Dust, IsBlownTheWayThatTheMouseMovesWhereverTheCameraLooks) {
    EXPECT_TRUE(rc::check([] {
        const Viewpoint camera = camera_towards(radians(static_cast<float>(*rc::gen::inRange(0, 360))));
        const float angle = radians(static_cast<float>(*rc::gen::inRange(0, 360)));
        const Vec2 way(cosine(angle), sine(angle));
        const auto seed = *rc::gen::arbitrary<std::uint64_t>();
        Dust stirred(mote_count, camera, seed);
        Dust still(mote_count, camera, seed);
        for (int frame = 0; frame < 10; ++frame) {
            stirred.advance(camera, way * 0.04f, frame_s);
            still.advance(camera, Vec2(0), frame_s);
        }

        int followed = 0;
        for (int index = 0; index < mote_count; ++index) {
            const Vec2 moved =
                camera.on_screen(stirred.motes()[index].position) - camera.on_screen(still.motes()[index].position);
            followed += glm::dot(moved, way) > std::max(0.95f * glm::length(moved), 0.004f) ? 1 : 0;
        }
        // The rest were born anew meanwhile, or came round past an edge.
        RC_ASSERT(followed > mote_count * 8 / 10);
    }));
}

TEST(Dust, SettlesOnceTheMouseStops) {
    const Viewpoint camera = camera_towards(1);
    Dust dust(mote_count, camera, 1);
    for (int frame = 0; frame < 15; ++frame) dust.advance(camera, {0.05f, 0}, frame_s);
    EXPECT_GT(mean_blown(dust, camera).x, 0.5f);
    for (int frame = 0; frame < 300; ++frame) dust.advance(camera, Vec2(0), frame_s);
    EXPECT_LT(glm::length(mean_blown(dust, camera)), 0.02f);
}

TEST(Dust, IsBornNearTheCameraPlaneAndDriftsAwayFromIt) {
    const Viewpoint camera = camera_towards(2);
    const auto ahead_m = [&](const Dust::Mote& mote) {
        return 1 / camera.convergence + glm::dot(mote.position - camera.focus, camera.axes()[2]);
    };
    Dust dust(mote_count, camera, 2);
    int births = 0;
    for (int frame = 0; frame < 240; ++frame) {
        const std::vector before(dust.motes().begin(), dust.motes().end());
        dust.advance(camera, Vec2(0), frame_s);
        for (int index = 0; index < mote_count; ++index) {
            const Dust::Mote& mote = dust.motes()[index];
            if (mote.age_s > 0) {
                ASSERT_GT(ahead_m(mote), ahead_m(before[index]));
            } else {
                ++births;
                ASSERT_NEAR(ahead_m(mote), 0.9f, 0.01f);
            }
        }
    }
    EXPECT_GT(births, mote_count / 4);
}

TEST(Dust, IsThickerWhereTheFogIsDeep) {
    const Dust dust(mote_count, camera_towards(0), 3);
    const auto shown = [&](float fog_per_m) {
        return std::ranges::count_if(dust.motes(), [=](const Dust::Mote& mote) { return mote.showing(fog_per_m) > 0; });
    };
    EXPECT_GT(shown(0), 0);
    EXPECT_GT(shown(0.02f), shown(0) * 3 / 2);
    EXPECT_GT(shown(0.3f), shown(0.02f) * 5 / 4);
}

}  // namespace
}  // namespace tidefold
