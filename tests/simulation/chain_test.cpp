#include "tidefold/simulation/rope/chain.hpp"

#include <gtest/gtest.h>

#include "support/yard.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/spring.hpp"

namespace tidefold {
namespace {

constexpr float step_s = 1.0f / 120;

TEST(Spring, MovesTheSameHoweverTimeIsCut) {
    for (const float damping : {0.3f, 0.7f, 1.0f}) {
        Spring<float> whole{0, 2};
        Spring<float> cut = whole;
        whole.trail(1.5f, SpringStep(2, damping, 0.3f));
        for (int step = 0; step < 100; ++step) cut.trail(0.015f, SpringStep(2, damping, 0.003f));
        EXPECT_NEAR(whole.value, cut.value, 1e-4f);
        EXPECT_NEAR(whole.velocity, cut.velocity, 1e-3f);
    }
}

TEST(Spring, OvershootsByASixthWhenHalfDampedAndNotAtAllWhenWhollySo) {
    const auto furthest = [](float damping) {
        Spring<float> spring;
        float most = 0;
        for (int step = 0; step < 240; ++step) {
            spring.follow(1, SpringStep(2, damping, step_s));
            most = std::max(most, spring.value);
        }
        return most;
    };
    EXPECT_NEAR(furthest(0.5f), 1.163f, 0.002f);
    EXPECT_NEAR(furthest(1), 1, 1e-5f);
}

TEST(Chain, ComesToHangStraightDownAtItsOwnLength) {
    Chain chain({.length_m = 2});
    chain.lay({0, 5, 0}, {1, 0, 0});
    for (int step = 0; step < 1200; ++step) chain.step({0, 5, 0}, {}, step_s);
    EXPECT_LT(glm::distance(chain.nodes().back().position, Vec3(0, 3, 0)), 0.01f);
}

TEST(Chain, OneLinkSwingsWithAPendulumsPeriodWhateverTheSteps) {
    Random random(1);
    Chain chain({.nodes = 2, .length_m = 1, .air_half_life_s = 1000});
    chain.lay(Vec3(0), direction_of(0, radians(-85)));
    float time_s = 0;
    while (chain.nodes().back().position.z < 0) {
        const float elapsed_s = random.between(0.002f, step_s);
        chain.step(Vec3(0), {}, elapsed_s);
        time_s += elapsed_s;
    }
    EXPECT_NEAR(4 * time_s, 2 * pi / std::sqrt(9.8f), 0.05f);
}

TEST(Chain, StreamsDownwind) {
    Chain chain({});
    chain.lay(Vec3(0), -world_up);
    for (Chain::Node& node : chain.nodes()) node.air_velocity = {8, 0, 0};
    for (int step = 0; step < 600; ++step) chain.step(Vec3(0), {}, step_s);
    EXPECT_GT(chain.nodes().back().position.x, 1.4f);
}

TEST(Chain, WhenShakenItNeverOutreachesItsLengthOrEntersAnObstacle) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Random random(seed);
        Chain chain({});
        Vec3 pin(0);
        Vec3 velocity(0);
        chain.lay(pin, -world_up);
        for (int step = 0; step < 600; ++step) {
            if (step % 20 == 0) velocity = random.in_ball() * 20.0f;
            pin += velocity * step_s;
            const ChainObstacle ball{pin + Vec3(0.1f, -0.5f, 0), pin + Vec3(0.1f, -0.5f, 0), 0.3f};
            chain.step(pin, {&ball, 1}, step_s);
            for (const Chain::Node& node : chain.nodes()) {
                ASSERT_LE(glm::distance(node.position, pin), 1.501f);
                ASSERT_GE(glm::distance(node.position, ball.from), 0.299f);
            }
        }
    }
}

TEST(Chain, LiesOnTheGroundAndAgainstAWall) {
    Yard yard;
    yard.box({{2, 0, -5}, {3, 5, 5}});
    for (const Vec3& pin : {Vec3(-3, 0.5f, 0), Vec3(1.6f, 3, 0)}) {
        Chain chain({});
        chain.lay(pin, {0, 0, 1});
        for (Chain::Node& node : chain.nodes()) node.air_velocity = {2, 0, 0};
        for (int step = 0; step < 600; ++step) {
            if (step % 2 == 0) chain.find_walls(yard.surroundings(), {}, 0.05f, 2 * step_s);
            chain.step(pin, {}, step_s);
            for (const Chain::Node& node : chain.nodes()) {
                ASSERT_GT(node.position.y, 0.04f);
                ASSERT_LT(node.position.x, 1.96f);
            }
        }
        const Vec3 end = chain.nodes().back().position;
        EXPECT_LT(std::min(end.y, 2 - end.x), 0.06f);
    }
}

}  // namespace
}  // namespace tidefold
