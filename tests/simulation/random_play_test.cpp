#include <gtest/gtest.h>

#include "simulation/playground.hpp"
#include "support/folders.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/mover/spawn.hpp"

namespace tidefold::playground {
namespace {

/// Tumbled boxes of every kind, loose triangles, lifts and crates, on rough ground inside four walls.
void fill_with_clutter(Playground& world, std::uint64_t seed) {
    Random random(seed);
    const float roughness = random.between(0, 0.9f);
    world.add(terrain(14, [&](float x, float z) { return roughness * sine(x * 0.9f) * cosine(z * 1.3f) - 1; }));
    for (const float yaw : {0.0f, 90.0f, 180.0f, 270.0f}) world.add(box({-14, -3, 12}, {14, 30, 14}), {}, turned(yaw));
    for (int count = 0; count < 70; ++count) {
        const Vec3 half = glm::abs(random.in_box({2, 1.2f, 2})) + 0.01f;
        const Vec3 position = random.in_box({11, 2.5f, 11}) + Vec3(0, 1, 0);
        const Vec3 turn = random.in_box(Vec3(pi)) * Vec3(count % 3 > 0, count % 3 > 1, count % 3 > 1);
        const SolidTraits traits{.backdrop = count % 7 == 0,
                                 .presence = static_cast<Presence>(count % 5 == 0 ? 1 + count % 2 : 0)};
        Collider collider = box(-half, half);
        if (count % 11 == 0) collider.resize(3);
        world.add(collider, traits, make_transform(position, rotation(turn.x, turn.y, turn.z)));
    }
    if (seed % 2 == 0) {
        world.zones = {{.half_size = {30, 40, 30}, .depth_axis = direction_of(random.spread(pi))},
                       {.centre = {5, 0, 5}, .half_size = {4, 9, 4}, .depth_axis = east},
                       {.centre = {-8, 0, 8}, .half_size = {2, 9, 2}, .foldable = false}};
    }
}

void add_machinery(Playground& world) {
    world.add_platform({3, 0, 3}, {3, 0.4f, 3});
    world.add_platform({-4, 1, -4}, {2, 2, 2});
    world.add_platform({-5, 0.3f, 5}, {6, 0.5f, 2});
    world.add_crate({5, 9, -5}, 1.1f);
    world.script = [&world](int tick) {
        const float time_s = static_cast<float>(tick % 3600) * tick_s;
        world.moving[0].pose.position.y = 1 + 2 * sine(time_s * pi / 3);
        world.moving[1].pose.position.x = -4 + 4 * sine(time_s * pi / 5);
        world.moving[2].pose.yaw = wrap_angle(time_s * pi / 3);
    };
}

struct Tally {
    int folds = 0;
    int far_floors = 0;
    int grabs = 0;
    int longest_hover = 0;  // ticks in the air with no change of height, which would be a body stuck
    std::uint64_t hash = 0;
};

Tally play_at_random(Playground& world, const Vec3& spawn, float lowest_m, std::uint64_t seed, int ticks) {
    RandomPlayer player(seed);
    Tally tally;
    Hasher hasher;
    int hover = 0;
    world.body = {.feet = spawn};
    for (int tick = 0; tick < ticks && !::testing::Test::HasFailure(); ++tick) {
        const float height = world.body.feet.y;
        world.tick(player.next());
        tally.folds += world.report.folded ? 1 : 0;
        tally.far_floors += world.report.depth_change == DepthChange::floor ? 1 : 0;
        tally.grabs += world.report.grabbed ? 1 : 0;
        hover = world.body.stance == Stance::airborne && std::abs(world.body.feet.y - height) < 1e-3f ? hover + 1 : 0;
        tally.longest_hover = std::max(tally.longest_hover, hover);
        world.body.each_field([&](const auto& field) { hasher.add(field); });
        if (world.report.crushed || world.body.feet.y < lowest_m) world.body = {.feet = spawn};
    }
    tally.hash = hasher.finish();
    return tally;
}

Tally play_in_clutter(std::uint64_t seed, const MoverTuning& tuning, int ticks) {
    Playground world;
    world.tuning = tuning;
    fill_with_clutter(world, seed);
    add_machinery(world);
    return play_at_random(world, {0, 12, 0}, -10, seed, ticks);
}

TEST(RandomPlay, KeepsTheRulesInClutter) {
    Tally all;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        const Tally tally = play_in_clutter(seed, {}, 4000);
        EXPECT_LT(tally.longest_hover, 30);
        all.folds += tally.folds;
        all.far_floors += tally.far_floors;
        all.grabs += tally.grabs;
    }
    EXPECT_GT(all.folds, 300);
    EXPECT_GT(all.far_floors, 50);
    EXPECT_GT(all.grabs, 50);
}

TEST(RandomPlay, KeepsTheRulesForOtherCapsules) {
    const MoverTuning hound{.capsule = {0.4f, 0.8f}, .step_m = 0.25f, .run_speed = 9, .grabs_ledges = false};
    const MoverTuning giant{.capsule = {1.1f, 4.5f}, .step_m = 0.8f, .steepest_slope = radians(35)};
    const MoverTuning rat{
        .capsule = {0.12f, 0.4f}, .step_m = 0.2f, .steepest_slope = radians(60), .grabs_ledges = false};
    std::uint64_t seed = 100;
    for (const MoverTuning& tuning : {hound, giant, rat, hound, giant, rat}) {
        SCOPED_TRACE(++seed);
        EXPECT_GT(play_in_clutter(seed, tuning, 3000).folds, 10);
    }
}

TEST(RandomPlay, RepeatsToTheBit) {
    EXPECT_EQ(play_in_clutter(4, {}, 1500).hash, play_in_clutter(4, {}, 1500).hash);
    EXPECT_NE(play_in_clutter(4, {}, 100).hash, play_in_clutter(6, {}, 100).hash);
}

TEST(RandomPlay, KeepsTheRulesInImportedLevels) {
    const auto data = test_data_folder();
    if (data.empty()) GTEST_SKIP() << "TIDEFOLD_TEST_DATA is not set";
    for (const char* name : {"zdm2.glb", "living_room.glb"}) {
        SCOPED_TRACE(name);
        const Result<Model> model = load_gltf(data / "gltf" / "levels" / name);
        ASSERT_TRUE(model) << model.error().text();
        Playground world;
        CollisionMesh mesh = collision_of(*model);
        const float lowest_m = mesh.bounds().min.y - 5;
        world.add_mesh(std::move(mesh));
        const std::optional<Spawn> spawn = find_spawn(world.surroundings(), world.tuning);
        ASSERT_TRUE(spawn);
        const Tally tally = play_at_random(world, spawn->feet, lowest_m, 1, 20000);
        EXPECT_GT(tally.folds, 100);
        EXPECT_LT(tally.longest_hover, 30);
    }
}

}  // namespace
}  // namespace tidefold::playground
