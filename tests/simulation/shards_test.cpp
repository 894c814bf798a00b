#include "tidefold/simulation/shards/shards.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "support/yard.hpp"

namespace tidefold {
namespace {

/// A stack of planks and lumps, turned every way, struck from -X.
Shards thrown_in(const Yard& yard, const Vec3& origin, std::uint64_t seed = 1) {
    Random random(seed);
    std::vector<SnugBox> boxes;
    for (int box = 0; box < 40; ++box) {
        const Vec3 turn = random.in_box(Vec3(pi));
        const float half_length_m = random.between(0.12f, 0.7f);
        const Vec3 centre = random.in_box({0.3f, 0.4f, 0.3f}) + world_up * 1.2f;
        boxes.push_back({centre, rotation(turn.x, turn.y, turn.z), {half_length_m, 0.03f, 0.1f}});
    }
    Shards shards;
    shards.burst(boxes, origin, 0, {origin + Vec3(-0.3f, 1, 0), {15, 0, 0}}, yard.surroundings());
    return shards;
}

void run_for(Shards& shards, float seconds, float step_s = tick_s) {
    for (long step = std::lround(seconds / step_s); step > 0; --step) shards.step(step_s);
}

float lowest_of(const Shard& shard) {
    return Bounds{-shard.half_size, shard.half_size}.transformed(shard.transform()).min.y;
}

TEST(Shards, StartWhereTheyWereInTheWhole) {
    const SnugBox box{{0.2f, 1, 0}, rotation(1, 0.5f, -2), {0.4f, 0.02f, 0.1f}};
    Shards shards;
    shards.burst({&box, 1}, {5, 0, 7}, 12, {}, Yard().surroundings());
    const Mat4 expected = make_transform({5.2f, 1, 7}, box.axes);
    EXPECT_EQ(shards.all()[0].shape, 12);
    for (int column = 0; column < 4; ++column) {
        EXPECT_LT(glm::distance(shards.all()[0].transform()[column], expected[column]), 1e-5f);
    }
}

TEST(Shards, FlyFromTheBlowBounceNeverSinkAndSettleLyingFlatAtAnyFrameRate) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const float step_s = tick_s / static_cast<float>(1 + seed % 4);
        Shards shards = thrown_in(Yard(), Vec3(0), seed);
        int bounces = 0;
        for (long step = std::lround(3 / step_s); step > 0; --step) {
            const float rise = shards.all()[0].rise;
            shards.step(step_s);
            bounces += rise < 0 && shards.all()[0].rise > 0 ? 1 : 0;
            for (const Shard& shard : shards.all()) ASSERT_GT(lowest_of(shard), -0.005f);
        }
        EXPECT_GE(bounces, 1);
        Vec3 mean(0);
        for (const Shard& shard : shards.all()) {
            EXPECT_TRUE(shard.settled);
            EXPECT_NEAR(std::abs(shard.transform()[1].y), 1, 1e-4f);
            EXPECT_LT(lowest_of(shard), 0.031f);
            mean += shard.centre() / 40.0f;
        }
        EXPECT_GT(mean.x, 1);
        EXPECT_LT(std::abs(mean.z), 0.5f);
    }
}

TEST(Shards, StayOnTheirSideOfAWall) {
    Yard yard;
    yard.box({{1, 0, -20}, {1.05f, 6, 20}});
    Shards shards = thrown_in(yard, Vec3(0));
    for (int tick = 0; tick < 180; ++tick) {
        shards.step(tick_s);
        for (const Shard& shard : shards.all()) ASSERT_LT(shard.centre().x, 1);
    }
}

TEST(Shards, LieOnALedgeOrFallOffItAndComeToRestOnAKerb) {
    for (const float beyond_m : {0.0f, 3.15f}) {
        Yard yard;
        yard.box({{-20, 0, -20}, {2, 3, 20}});
        yard.box({{2, -1, -20}, {30, beyond_m, 20}});
        Shards shards = thrown_in(yard, {0, 3, 0});
        run_for(shards, 4);
        std::array<int, 2> counts{};
        for (const Shard& shard : shards.all()) {
            if (std::abs(shard.centre().x - 2) < 0.3f) continue;  // the edge is found only roughly
            const bool beyond = shard.centre().x > 2;
            EXPECT_NEAR(lowest_of(shard), beyond ? beyond_m : 3, 0.031f);
            ++counts[beyond ? 1 : 0];
        }
        EXPECT_GT(std::min(counts[0], counts[1]), 3);
    }
}

TEST(Shards, SinkFadeAndGoEvenWithNoFloor) {
    Shards lying = thrown_in(Yard(), Vec3(0));
    run_for(lying, 7);
    EXPECT_TRUE(std::ranges::any_of(
        lying.all(), [](const Shard& shard) { return shard.visibility() < 0.4f && lowest_of(shard) < 0; }));
    Shards falling = thrown_in(Yard(), {1000, 0, 0});
    for (Shards* shards : {&lying, &falling}) {
        run_for(*shards, 9);
        EXPECT_TRUE(shards->all().empty());
    }
}

TEST(Shards, MakeRoomByDroppingTheOldest) {
    const std::vector boxes(48, SnugBox{.centre = world_up, .half_size = Vec3(0.1f)});
    const Yard yard;
    Shards shards;
    for (int burst = 0; burst < 20; ++burst) shards.burst(boxes, Vec3(0), burst * 48, {}, yard.surroundings());
    EXPECT_EQ(shards.all().size(), Shards::most);
    EXPECT_EQ(shards.all().back().shape, 20 * 48 - 1);
}

}  // namespace
}  // namespace tidefold
