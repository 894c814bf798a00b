#include <gmock/gmock.h>

#include "simulation/playground.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/paths/navigation_mesh.hpp"

namespace tidefold::playground {
namespace {

const Bounds yard{{-15, -5, -15}, {15, 8, 15}};

NavigationMesh mesh_of(Playground& ground, std::span<const Bounds> barriers = {}) {
    return NavigationMesh::build(ground.surroundings(), ground.tuning, {&yard, 1}, barriers).value();
}

float length_of(const Vec3& from, const WalkingPath& path) {
    float length_m = 0;
    Vec3 last = from;
    for (const Vec3& corner : path.corners) length_m += glm::distance(std::exchange(last, corner), corner);
    return length_m;
}

/// A wall across the whole floor at x = 0, with doorways 2 m wide at z = 0 and z = 10.
void add_wall_with_two_doors(Playground& ground) {
    ground.add_floor(15);
    ground.add_box({-0.5f, 0, -15}, {0.5f, 3, -1});
    ground.add_box({-0.5f, 0, 1}, {0.5f, 3, 9});
    ground.add_box({-0.5f, 0, 11}, {0.5f, 3, 15});
}

TEST(Paths, OpenGroundIsCrossedInOneLineThoughTilesLieBetween) {
    Playground ground;
    ground.add_floor();
    const WalkingPath path = mesh_of(ground).find_path({-14, 0, -9}, {14, 0, 6});
    EXPECT_TRUE(path.arrives);
    ASSERT_EQ(path.corners.size(), 1U);
    EXPECT_LT(glm::distance(path.corners[0], Vec3(14, 0, 6)), 0.11f);
}

TEST(Paths, ShutBarriersAreGoneRoundAndOpenOnesThrough) {
    Playground ground;
    add_wall_with_two_doors(ground);
    // The first door has two barriers that overlap.
    const std::vector<Bounds> doors{
        {{-0.1f, 0, -1}, {0.1f, 3, 1}}, {{-0.1f, 0, 9}, {0.1f, 3, 11}}, {{-0.3f, 0, -1}, {0.2f, 3, 1}}};
    const NavigationMesh mesh = mesh_of(ground, doors);
    const Vec3 from{-5, 0, 0};
    const auto path = [&](unsigned shut) {
        return mesh.find_path(from, {5, 0, 0}, [shut](int door) { return ((shut >> door) & 1U) != 0; });
    };
    // Out of order, since one answer must not depend on the one before.
    for (const unsigned shut : {0U, 5U, 1U, 7U, 4U, 2U, 3U, 0U}) {
        const bool near_open = (shut & 5U) == 0;
        const bool far_open = (shut & 2U) == 0;
        EXPECT_EQ(path(shut).arrives, near_open || far_open) << shut;
        EXPECT_NEAR(length_of(from, path(shut)), near_open ? 10 : (far_open ? 22.5f : 4.3f), 1) << shut;
    }
}

TEST(Paths, AWideBodyDoesNotTakeANarrowDoor) {
    Playground ground;
    add_wall_with_two_doors(ground);
    ground.tuning.capsule = {1.1f, 4};
    EXPECT_FALSE(mesh_of(ground).find_path({-5, 0, 0}, {5, 0, 0}).arrives);
}

TEST(Paths, APathStopsShortOfAPit) {
    Playground ground;
    ground.add_box({-15, -1, -15}, {-1, 0, 15});
    ground.add_box({1, -1, -15}, {15, 0, 15});
    for (const Vec3& goal : {Vec3(5, 0, 0), Vec3(500, 0, 0)}) {
        const WalkingPath path = mesh_of(ground).find_path({-5, 0, 0}, goal);
        EXPECT_FALSE(path.arrives);
        ASSERT_FALSE(path.corners.empty());
        EXPECT_NEAR(path.corners.back().x, -1.7f, 0.4f);
    }
}

TEST(Paths, AnUpperStoreyIsReachedByItsRamp) {
    Playground ground;
    ground.add_floor();
    ground.add(ramp(-6, 30, 3, -1.5f, 1.5f));
    ground.add_box({-0.81f, 2.8f, -1.5f}, {8, 3, 8});
    const Vec3 from{5, 0, 5};
    const WalkingPath path = mesh_of(ground).find_path(from, {5, 3, 6});
    EXPECT_TRUE(path.arrives);
    EXPECT_GT(length_of(from, path), 20);
}

TEST(Paths, OnlyHauntsAreCoveredAndTooManyAreRefused) {
    Playground ground;
    ground.add_floor(10'000);
    EXPECT_EQ(mesh_of(ground).tile_count(), 16);
    const Bounds county{Vec3(-5000), Vec3(5000)};
    const Result<NavigationMesh> refused = NavigationMesh::build(ground.surroundings(), ground.tuning, {&county, 1});
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().message, testing::HasSubstr("more than 4096 squares"));
}

TEST(Paths, AmongRandomBoxesEveryPathIsOnTheGridRepeatsAndCanBeWalkedByTheMover) {
    int bent = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Random random(seed);
        Playground ground;
        ground.add_floor();
        for (int count = 0; count < 14; ++count) {
            const Vec3 place = random.in_box({9, 0, 12});
            const float yaw = random.spread(180);
            ground.add(box({-1.5f, 0, -0.5f}, {1.5f, 2, 0.5f}), {}, turned(yaw, place));
        }
        const Vec3 from{-13, 0, random.spread(10)};
        const Vec3 to{13, 0, random.spread(10)};
        const WalkingPath path = mesh_of(ground).find_path(from, to);
        ASSERT_TRUE(path.arrives) << seed;
        EXPECT_EQ(path.corners, mesh_of(ground).find_path(from, to).corners);
        EXPECT_LT(length_of(from, path), 1.3f * glm::distance(from, to)) << seed;
        bent += path.corners.size() > 1 ? 1 : 0;
        ground.start(from);
        for (const Vec3& corner : path.corners) {
            EXPECT_EQ(corner, glm::round(corner / path_quantum_m) * path_quantum_m);
            ground.walk_to(corner.x, corner.z);
        }
        EXPECT_LT(glm::distance(ground.body.feet, to), 0.3f) << seed;
    }
    EXPECT_GE(bent, 4);
}

}  // namespace
}  // namespace tidefold::playground
