#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "simulation/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/mover/spawn.hpp"

namespace tidefold::playground {
namespace {

/// Large, small, sliver, level and upright triangles.
Collider scattered_triangles(Random& random, int count, float reach_m) {
    Collider triangles;
    for (int index = 0; index < count; ++index) {
        const Vec3 place = random.in_box(Vec3(reach_m));
        Vec3 size(random.between(0.05f, 3));
        if (index % 4 < 3) size[index % 4] *= index % 8 < 4 ? 0 : 0.001f;
        ColliderTriangle triangle;
        for (Vec3& corner : triangle.corners) corner = place + random.in_box(size);
        triangles.push_back(triangle);
    }
    return triangles;
}

btVector3 to_bullet(const Vec3& vector) {
    return {vector.x, vector.y, vector.z};
}

/// The gap between a capsule and the nearest triangle, by Bullet's GJK.
float bullet_gap(const Collider& triangles, const Vec3& feet, const Capsule& capsule) {
    const btCapsuleShape axis(0, capsule.height_m - 2 * capsule.radius_m);
    const btTransform placed(btQuaternion::getIdentity(), to_bullet(feet + Vec3(0, capsule.height_m / 2, 0)));
    float least_m = infinity;
    for (const ColliderTriangle& each : triangles) {
        const btTriangleShape shape(to_bullet(each.corners[0]), to_bullet(each.corners[1]), to_bullet(each.corners[2]));
        btGjkEpaSolver2::sResults result;
        const bool apart =
            btGjkEpaSolver2::Distance(&axis, placed, &shape, btTransform::getIdentity(), {1, 0, 0}, result);
        least_m = std::min(least_m, apart ? result.distance : 0);
    }
    return least_m - capsule.radius_m;
}

TEST(Collision, SweepsAndOverlapsAgreeWithBullet) {
    constexpr float tolerance_m = 0.002f;
    Random random(1);
    int hits = 0;
    int overlaps = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        SCOPED_TRACE(trial);
        const Collider triangles = scattered_triangles(random, 8, 2.5f);
        Playground world;
        world.add(triangles);
        const float radius_m = random.between(0.05f, 0.8f);
        const Capsule capsule{radius_m, 2 * radius_m + std::max(0.0f, random.between(-0.5f, 2))};
        const Vec3 feet = random.in_box(Vec3(3));
        const Vec3 motion = random.in_box(Vec3(3)) - feet;

        const std::optional<Overlap> overlap = overlap_capsule(world.surroundings(), feet, capsule);
        ASSERT_NEAR(overlap ? overlap->depth_m : 0, std::max(0.0f, -bullet_gap(triangles, feet, capsule)), tolerance_m);
        overlaps += overlap ? 1 : 0;
        if (overlap) continue;

        const std::optional<Hit> hit = sweep_capsule(world.surroundings(), feet, capsule, motion);
        const Vec3 free = motion * (hit ? hit->share : 1);
        for (int part = 0; part <= 16; ++part) {
            ASSERT_GT(bullet_gap(triangles, feet + free * (static_cast<float>(part) / 16), capsule), -tolerance_m);
        }
        if (!hit) continue;
        ++hits;
        // Bullet's search now and then stops a few millimetres early, so its gap is only an upper bound.
        ASSERT_LT(bullet_gap(triangles, feet + free, capsule), 0.01f);
        ASSERT_NEAR(bullet_gap(triangles, hit->point - Vec3(0, 0.01f, 0), {0.01f, 0.02f}), -0.01f, tolerance_m);
        ASSERT_LT(glm::dot(hit->normal, motion), 0);
    }
    EXPECT_GT(hits, 300);
    EXPECT_GT(overlaps, 100);
}

TEST(Collision, TheTreeFindsExactlyWhatASearchOfEveryFaceDoes) {
    Random random(2);
    const CollisionMesh mesh(scattered_triangles(random, 3000, 20));
    const FixedMesh fixed{&mesh};
    for (int trial = 0; trial < 100; ++trial) {
        const Vec3 corner = random.in_box(Vec3(20));
        const Bounds region{corner, corner + glm::abs(random.in_box(Vec3(8)))};
        const auto expected = std::ranges::count_if(mesh.faces(), [&](const Face& face) {
            Bounds bounds;
            for (const Vec3& each : face.corners) bounds.include(each);
            return bounds.overlaps(region);
        });
        ASSERT_EQ(std::ssize(faces_in({.fixed = {&fixed, 1}}, region)), expected);
    }
}

TEST(Collision, PilesOfEqualOrEverSmallerTrianglesBuildAndAreSearched) {
    Collider triangles(5000, {{Vec3(0), Vec3(1, 0, 0), Vec3(0, 1, 0)}});
    float x = 1e8f;
    for (int count = 0; count < 200; ++count, x *= 0.88f)
        triangles.push_back({{Vec3(x, 0, 0), Vec3(x, 1, 0), Vec3(x, 0, 1)}});
    Playground world;
    world.add(triangles);
    EXPECT_EQ(faces_in(world.surroundings(), {Vec3(-1e9f), Vec3(1e9f)}).size(), triangles.size());
}

TEST(Collision, TrianglesWithNoAreaOrNoPlaceAreLeftOut) {
    const Collider triangles{{{Vec3(0), Vec3(0), Vec3(0)}},
                             {{Vec3(0), Vec3(1), Vec3(2)}},
                             {{Vec3(0), Vec3(1, 0, 0), Vec3(infinity)}},
                             {{Vec3(0), Vec3(1, 0, 0), Vec3(std::nanf(""))}}};
    Playground world;
    world.add(triangles);
    EXPECT_TRUE(world.surroundings().fixed[0].mesh->faces().empty());
    EXPECT_FALSE(cast_ray(world.surroundings(), Vec3(-1), Vec3(5)));
    EXPECT_FALSE(find_spawn(world.surroundings(), {}));
}

TEST(Collision, G3MirroredSolidsFaceOutwards) {
    Model model{.colliders = {box(Vec3(-1), Vec3(1))}};
    for (const Vec3& scale : {Vec3(1), Vec3(-1, 1, 1), Vec3(-1, -1, 1), Vec3(-2)})
        model.parts.push_back({.collider = 0, .transform = make_transform({}, rotation(1), scale)});
    model.parts.push_back({.collider = 0, .role = Role::scenery});
    const CollisionMesh mesh = collision_of(model);
    EXPECT_EQ(mesh.faces().size(), 48U);
    for (const Face& face : mesh.faces()) EXPECT_GT(glm::dot(face.normal, face.corners[0]), 0.99f);
}

TEST(Collision, NoRaySlipsThroughASeam) {
    Playground world;
    world.add(terrain(6, [](float x, float z) { return 0.1f * sine(x + 2 * z); }), {}, turned(20));
    Random random(3);
    for (const Face& face : world.surroundings().fixed[0].mesh->faces()) {
        const Vec3 target = glm::mix(face.corners[0], face.corners[1], random.unit());
        if (glm::length(target) > 5) continue;
        const Vec3 from = random.in_box({3, 1, 3}) + Vec3(0, 6, 0);
        const std::optional<Hit> hit = cast_ray(world.surroundings(), from, (target - from) * 2.0f);
        ASSERT_TRUE(hit);
        ASSERT_NEAR(hit->share, 0.5f, 1e-4f);
    }
}

TEST(Collision, QueriesMeetTurnedMovingSolidsAndObeyTheFilter) {
    Playground world;
    const SolidId far = world.add_box({9, -1, -1}, {10, 1, 1});
    const SolidId pole = world.add_box({7, -1, -1}, {8, 1, 1}, {.backdrop = true});
    MovingSolid& gate = world.moving[world.add_platform({4, 1, 0}, {0.2f, 2, 4}, {.presence = Presence::flat_only})];
    gate.place({gate.pose.position, radians(60)});
    const auto first = [&](const Filter& filter) {
        return *sweep_sphere(world.surroundings(), {}, 0.1f, east * 20.0f, filter);
    };
    EXPECT_NEAR(first({.flat = true}).share * 20, 4 - 0.2f / 0.5f, 0.001f);
    EXPECT_LT(glm::distance(first({.flat = true}).normal, -rotation(radians(60))[0]), 1e-4f);
    EXPECT_EQ(first({}).solid, pole);
    EXPECT_EQ(first({.backdrop = false}).solid, far);
    EXPECT_EQ(first({.ignored = pole}).solid, far);
    gate.enabled = false;
    EXPECT_EQ(first({.flat = true}).solid, pole);
    EXPECT_EQ(solids_around(world.surroundings(), {9.5f, 0, 0}), std::vector{far});
    EXPECT_TRUE(solids_around(world.surroundings(), {8.5f, 0, 0}).empty());
}

TEST(Collision, AShapeThatStartsInAFaceMayLeaveButNotGoDeeper) {
    Playground world;
    world.add_floor();
    const Vec3 centre(0, 0.1f, 0);
    EXPECT_NEAR(overlap_sphere(world.surroundings(), centre, 0.3f)->depth_m, 0.2f, 1e-5f);
    EXPECT_EQ(sweep_sphere(world.surroundings(), centre, 0.3f, {1, -1, 0})->share, 0);
    EXPECT_FALSE(sweep_sphere(world.surroundings(), centre, 0.3f, {1, 1, 0}));
}

TEST(Collision, FixedMeshesComeAndGoBetweenTicks) {
    const CollisionMesh tile(box({-1, -1, -1}, {1, 0, 1}));
    const std::array tiles{FixedMesh{&tile, {500, -5, 0}}, FixedMesh{&tile, {500, 0, 0}}};
    Body body{.feet = {500, 1, 0}};
    for (const std::size_t count : {2, 1}) {
        for (int tick = 0; tick < 60; ++tick) step_body(body, {}, {.fixed = std::span(tiles).first(count)}, {});
        EXPECT_NEAR(body.feet.y, tiles[count - 1].offset.y + standing_m, 0.001f);
    }
}

TEST(Spawn, IsInsideARoomAndNotOnItsRoofOrInItsFurniture) {
    Playground world;
    world.add_box({-6, -1, -4}, {6, 0, 4});
    world.add_box({-6, 3, -4}, {6, 3.2f, 4});
    world.add_box({-2, -0.5f, -4}, {6, 2.9f, 4});
    for (const float yaw : {0.0f, 180.0f}) {
        world.add(box({-6, 0, 4}, {6, 3, 4.2f}), {}, turned(yaw));
        world.add(box({6, 0, -4}, {6.2f, 3, 4}), {}, turned(yaw));
    }
    const std::optional<Spawn> spawn = find_spawn(world.surroundings(), world.tuning);
    ASSERT_TRUE(spawn);
    EXPECT_LT(spawn->feet.x, -2.35f);
    EXPECT_NEAR(spawn->feet.y, standing_m, 0.001f);
    world.body = {.feet = spawn->feet};
    world.hold({.move = direction_of(spawn->yaw)}, 20);
    EXPECT_GT(glm::distance(world.body.feet, spawn->feet), 1.5f);
}

}  // namespace
}  // namespace tidefold::playground
