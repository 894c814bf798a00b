#include "tidefold/simulation/cloth/cloth.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr int columns = 5;
constexpr int rows = 5;
constexpr float spacing_m = 0.15f;
constexpr float length_m = (rows - 1) * spacing_m;
/// Nothing but its threads holds it.
constexpr ClothSettings loose{.bend_compliance = 10, .cut_compliance = 1e6f, .stray = 2};

/// A sheet whose top edge runs along X from the origin, laid out in the direction `down`.
Cloth sheet(const ClothSettings& settings, const Vec3& down = -world_up) {
    std::vector<Vec3> cut;
    for (int index = 0; index < rows * columns; ++index) {
        const int row = index / columns;
        cut.push_back((Vec3(index % columns, 0, 0) + down * static_cast<float>(row)) * spacing_m);
    }
    return {settings, cut, columns, Mat4(1)};
}

void play(Cloth& cloth, const ClothScene& scene, float seconds, float frames_per_s) {
    for (int frame = 0; frame < std::lround(seconds * frames_per_s); ++frame) cloth.step(scene, 1 / frames_per_s);
}

TEST(Cloth, SwingsDownAndHangsAtItsOwnLength) {
    Cloth cloth = sheet(loose, {0, 0, 1});
    play(cloth, {}, 4, 60);
    EXPECT_LT(glm::distance(cloth.points().back(), Vec3(length_m, -length_m, 0)), 0.01f);
}

TEST(Cloth, AComplianceGivesTheSameSagAtAnyFrameRate) {
    // Held out level by its cut alone, a point sags by its weight times the compliance.
    constexpr ClothSettings springy{.stretch_compliance = 1, .bend_compliance = 1e6f, .cut_compliance = 0.002f};
    for (const float frames_per_s : {5.0f, 30.0f, 60.0f, 144.0f, 1000.0f}) {
        Cloth cloth = sheet(springy, {0, 0, 1});
        play(cloth, {}, 3, frames_per_s);
        EXPECT_NEAR(cloth.points().back().y, -springy.gravity * springy.cut_compliance, 0.002f) << frames_per_s;
    }
}

TEST(Cloth, LiesOverAnObstacleAndOnTheFloor) {
    Cloth cloth = sheet(loose, {0, 0, 1});
    const std::array bar{ChainObstacle{{-1, -0.2f, 0.1f}, {2, -0.2f, 0.1f}, 0.15f}};
    play(cloth, {.obstacles = bar, .floor_point = {0, -0.35f, 0}}, 3, 60);
    for (const Vec3& point : cloth.points()) {
        EXPECT_LT(glm::distance(bar[0].pushed_out(point), point), 0.002f);
        EXPECT_GE(point.y, -0.3501f);
    }
    EXPECT_NEAR(cloth.points().back().y, -0.35f, 0.002f);
    EXPECT_GT(cloth.points().back().z, 0.2f);
}

TEST(Cloth, StreamsDownwind) {
    Cloth cloth = sheet({});
    const std::vector<Vec3> wind(columns, {0, 0, 6});
    play(cloth, {.air_velocities = wind}, 2, 60);
    EXPECT_GT(cloth.points().back().z, 0.15f);
}

TEST(Cloth, BeingCarriedOrGivenNoTimeStirsNothing) {
    Cloth cloth = sheet({});
    play(cloth, {}, 2, 60);
    const Vec3 hem = cloth.points().back();
    const Mat4 far = make_transform({0, 0, 9});
    cloth.step({.anchor = far}, 0);
    EXPECT_EQ(cloth.points().back(), hem);
    cloth.carry(far);
    play(cloth, {.anchor = far}, 0.1f, 60);
    EXPECT_LT(glm::distance(cloth.points().back(), hem + Vec3(0, 0, 9)), 0.001f);
}

TEST(Cloth, NoShakingOrLengthOfStepTearsItAndItFindsItsShapeAgain) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Cloth cloth = sheet({});
        for (int frame = 0; frame < 60; ++frame) {
            const Vec3 place = random.in_box(Vec3(3));
            const Vec3 turn = random.in_box(Vec3(pi));
            const float elapsed_s = raise(10, random.between(-5, 0.5f));
            cloth.step({.anchor = make_transform(place, rotation(turn.x, turn.y, turn.z))}, elapsed_s);
            for (std::size_t index = 0; index < cloth.points().size(); ++index) {
                ASSERT_LE(glm::distance(cloth.points()[index], cloth.points()[index % columns]), length_m + 1e-4f);
            }
        }
        play(cloth, {}, 3, 30);
        EXPECT_LT(glm::distance(cloth.points().back(), Vec3(length_m, -length_m, 0)), 0.01f) << seed;
    }
}

}  // namespace
}  // namespace tidefold
