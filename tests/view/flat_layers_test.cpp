#include "tidefold/view/flat_layers.hpp"

#include <gtest/gtest.h>

#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/view/floor_section.hpp"
#include "tidefold/view/sight_line.hpp"

namespace tidefold {
namespace {

/// The Ferrier is at the origin, in a zone from z = 8 to z = -8.
FlatPlace place(Role role, const Vec3& foot, const Vec3& size, const FoldView& fold = {}) {
    return flat_place_of(role, standing_box(size), make_transform(foot), fold, Vec3(0));
}

constexpr Vec3 car{4, 1.4f, 2};
constexpr Vec3 tree{5, 7, 5};

TEST(FlatLayers, OnlySolidsInTheZoneAreDark) {
    EXPECT_EQ(place(Role::solid, {6, 0, -5}, car), FlatPlace::play);
    EXPECT_EQ(place(Role::solid, {6, 0, 5}, car), FlatPlace::play);
    EXPECT_EQ(place(Role::solid, {6, 0, -9}, car), FlatPlace::backdrop);
    EXPECT_EQ(place(Role::solid, {6, 0, 9}, car), FlatPlace::cut_away);
    EXPECT_EQ(place(Role::backdrop, {6, 0, 0}, tree), FlatPlace::backdrop);
}

TEST(FlatLayers, ASolidBeingPassedFadesAndOneFurtherOnDoesNot) {
    const FoldView ended_by_a_car{.run_far_m = 0.65f};
    EXPECT_EQ(place(Role::solid, {0, 0, -2}, car, ended_by_a_car), FlatPlace::passing);
    EXPECT_EQ(place(Role::solid, {9, 0, -2}, car, ended_by_a_car), FlatPlace::play);
    EXPECT_EQ(place(Role::solid, {3, 0, 3}, car, ended_by_a_car), FlatPlace::play);
}

TEST(FlatLayers, TallSceneryInFrontIsCutAwayAndGrassIsNot) {
    EXPECT_EQ(place(Role::scenery, {0, 0, 6}, tree), FlatPlace::cut_away);
    EXPECT_EQ(place(Role::scenery, {0, 0, 3}, tree), FlatPlace::backdrop);
    EXPECT_EQ(place(Role::scenery, {0, 0, 6}, {3, 0.5f, 3}), FlatPlace::backdrop);
}

TEST(FlatLayers, ABodyBeyondEitherSideOfTheZoneIsSeenOnlyDeep) {
    const FoldView flat{.amount = 1};
    for (const float side : {-1.0f, 1.0f}) {
        EXPECT_EQ(body_share({3, 0, side * 7.9f}, flat), 1);
        EXPECT_EQ(body_share({3, 0, side * 9}, flat), 0);
        EXPECT_EQ(body_share({3, 0, side * 9}, {.amount = 0}), 1);
        EXPECT_EQ(body_share({3, 0, side * 9}, {.amount = 1, .zoned = false}), 1);
    }
}

TEST(FlatLayers, ExtentFollowsATurnedPart) {
    const Extent depth = Extent::of(standing_box(car), make_transform({0, 0, -3}, rotation(pi / 2)), {0, 0, -1});
    EXPECT_NEAR(depth.least_m, 1, 1e-5);
    EXPECT_NEAR(depth.most_m, 5, 1e-5);
}

TEST(SightLine, ClearsOnlyWhatStandsInTheWay) {
    const Vec3 eye(0, 3, 12);
    EXPECT_EQ(visibility_before_hero(standing_box({9, 5, 1}, {3, 0, 5}), eye, Vec3(0)), 0);
    EXPECT_EQ(visibility_before_hero(standing_box({9, 5, 1}, {7, 0, 5}), eye, Vec3(0)), 1);
    EXPECT_EQ(visibility_before_hero(standing_box({9, 5, 1}, {0, 0, -0.9f}), eye, Vec3(0)), 1);
    EXPECT_EQ(visibility_before_hero(standing_box({40, 8, 40}, {0, -8, 0}), eye, Vec3(0)), 1);
    const Bounds post = standing_box({0.3f, 4, 0.3f});
    EXPECT_EQ(visibility_near_eye(post, make_transform({0.4f, 0, 12}), eye), 0);
    EXPECT_EQ(visibility_near_eye(post, make_transform({2, 0, 12}), eye), 1);
}

TEST(FloorSection, HangsFromTheFloorAtTheFerriersDepth) {
    // A ramp that rises away from the camera, and a ceiling above it.
    const Model model{.colliders = {{{{Vec3(-4, 0, 0), Vec3(4, 0, 0), Vec3(0, 2, -8)}},
                                     {{Vec3(4, 5, 0), Vec3(-4, 5, 0), Vec3(0, 5, -8)}}}},
                      .parts = {{.collider = 0}}};
    FloorSection section(model);
    const Shape band{.body = section.through({0, 1, -4}, {0, 0, -1})};
    EXPECT_EQ(band.bounds().max, Vec3(2, 1, -4));
    EXPECT_EQ(band.bounds().min, Vec3(-2, 0.5f, -4));
    EXPECT_TRUE(section.through({0, 1, 3}, {0, 0, -1}).indices.empty());
}

}  // namespace
}  // namespace tidefold
