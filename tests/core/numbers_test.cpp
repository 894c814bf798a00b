#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <set>

#include "tidefold/core/colour.hpp"
#include "tidefold/core/event_hub.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/noise.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/viewpoint.hpp"

namespace tidefold {
namespace {

constexpr int samples = 20'000;

TEST(Trigonometry, SineAndCosineMatchTheStandardLibrary) {
    Random random(1);
    for (int sample = 0; sample < samples; ++sample) {
        const float angle = random.spread(sample % 2 == 0 ? 7.0f : 5000.0f);
        ASSERT_NEAR(sine(angle), std::sin(double{angle}), 1e-7) << angle;
        ASSERT_NEAR(cosine(angle), std::cos(double{angle}), 1e-7) << angle;
    }
    EXPECT_EQ(sine(0), 0);
    EXPECT_EQ(cosine(0), 1);
}

TEST(Trigonometry, ArcTangentMatchesInEveryQuadrantAndOnTheAxes) {
    Random random(2);
    for (int sample = 0; sample < samples; ++sample) {
        const Vec3 point = random.in_box({100, sample % 2 == 0 ? 100 : 0.01f, 0});
        ASSERT_NEAR(arc_tangent(point.y, point.x), std::atan2(double{point.y}, double{point.x}), 3e-7);
    }
    EXPECT_EQ(arc_tangent(0, 0), 0);
    EXPECT_FLOAT_EQ(arc_tangent(0, -1), pi);
    EXPECT_FLOAT_EQ(arc_tangent(-1, 0), -pi / 2);
}

TEST(Trigonometry, ExponentialLogarithmAndPowerMatch) {
    Random random(3);
    for (int sample = 0; sample < samples; ++sample) {
        const float power = random.spread(80);
        const float value = exponential(power);
        ASSERT_NEAR(value / std::exp(double{power}), 1, 2e-7) << power;
        ASSERT_NEAR(logarithm(value), std::log(double{value}), 1e-5) << value;
        const float base = random.between(0.01f, 10);
        ASSERT_NEAR(raise(base, 2.4f) / std::pow(double{base}, double{2.4f}), 1, 3e-6) << base;
    }
    EXPECT_EQ(raise(0, 2), 0);
    EXPECT_EQ(exponential(-1000), 0);
    EXPECT_FLOAT_EQ(approach_share(2, 1), 0.75f);
}

TEST(Trigonometry, YawFollowsTheConventionAndSurvivesARoundTrip) {
    EXPECT_LT(glm::distance(direction_of(0), Vec3(0, 0, -1)), 1e-6f);
    EXPECT_LT(glm::distance(direction_of(-pi / 2), Vec3(1, 0, 0)), 1e-6f);
    Random random(4);
    for (int sample = 0; sample < 1000; ++sample) {
        const Vec3 angles = random.in_box({20, 1.5f, 3});
        ASSERT_NEAR(wrap_angle(yaw_of(direction_of(angles.x, angles.y)) - angles.x), 0, 1e-5f);
        const Mat3 turn = rotation(angles.x, angles.y, angles.z);
        ASSERT_LT(glm::distance(glm::cross(turn[0], turn[1]), turn[2]), 1e-5f);
        ASSERT_LT(glm::distance(-turn[2], direction_of(angles.x, angles.y)), 1e-6f);
    }
}

TEST(Viewpoint, PutsTheTopOfItsFieldAtTheTopOfTheScreen) {
    const Viewpoint view = Viewpoint::looking_at({0, 0, 5}, {0, 0, 0}, radians(90));
    EXPECT_NEAR(view.on_screen({0, 15, -10}).y, 1, 1e-5f);
    EXPECT_LT(glm::distance(view.in_world(view.on_screen({3, 2, -10}), 10), Vec3(3, 2, -10)), 1e-5f);
}

TEST(Colour, DecodesTheSrgbCurve) {
    const Vec3 colour = hex_colour(0x0080ff);
    EXPECT_EQ(colour.r, 0);
    EXPECT_NEAR(colour.g, 0.21586f, 1e-5f);
    EXPECT_NEAR(colour.b, 1, 1e-6f);
}

TEST(Random, GivesThePublishedSplitMixSequence) {
    Random random(0);
    EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
    EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Random, FillsItsRangesEvenlyAndNeverLeavesThem) {
    Random random(5);
    std::array<int, 10> counts{};
    for (int sample = 0; sample < samples; ++sample) {
        ++counts.at(random.below(10));
        ASSERT_THAT(random.unit(), testing::AllOf(testing::Ge(0), testing::Lt(1)));
        ASSERT_LE(length_squared(random.in_ball()), 1);
    }
    for (const int count : counts) EXPECT_NEAR(count, 2000, 170);
}

TEST(Random, ASplitStreamDoesNotShiftItsParent) {
    Random busy(6);
    Random idle(6);
    Random child = busy.split();
    idle.split();
    const std::uint64_t drawn = child.bits();
    EXPECT_EQ(busy.bits(), idle.bits());
    EXPECT_NE(drawn, busy.bits());
}

TEST(Noise, IsBoundedSmoothAndRepeatsWithItsPeriod) {
    Random random(7);
    double sum = 0;
    for (int sample = 0; sample < samples; ++sample) {
        const Vec2 point(random.in_box(Vec3(300)));
        const float value = value_noise(point, 9);
        sum += value;
        ASSERT_THAT(layered_noise(point, 9, 4), testing::AllOf(testing::Ge(0), testing::Lt(1)));
        ASSERT_NEAR(value, value_noise(point + Vec2(0.01f, 0), 9), 0.016f);
        ASSERT_NEAR(layered_noise(point, 9, 3, {8, 4}), layered_noise(point + Vec2(-8, 12), 9, 3, {8, 4}), 1e-3f);
    }
    EXPECT_NEAR(sum / samples, 0.5, 0.01);
    EXPECT_EQ(value_noise({-3, 4}, 9), cell_noise({-3, 4}, 9));
    EXPECT_NE(cell_noise({1, 2}, 9), cell_noise({1, 2}, 10));
}

TEST(Hash, TellsApartOrderLengthAndWhereTextIsSplit) {
    const std::vector<int> many(5000, 1);
    std::vector<int> changed_early = many;
    changed_early[3] = 2;
    const std::set<std::uint64_t> hashes{hash_of(1, 2),          hash_of(2, 1),         hash_of(1, 2, 0),
                                         hash_of("ab", "c"),     hash_of("a", "bc"),    hash_of(1.0f),
                                         hash_of(1.0000001f),    hash_of(many),         hash_of(changed_early),
                                         hash_of(Vec3(1, 2, 3)), hash_of(Vec3(1, 3, 2))};
    EXPECT_EQ(hashes.size(), 11U);
}

TEST(Hash, DependsOnValuesAndNotOnHowTheyAreStored) {
    EXPECT_EQ(hash_of(0.0f), hash_of(-0.0f));
    EXPECT_EQ(hash_of(std::int8_t{-3}), hash_of(std::int64_t{-3}));
    EXPECT_EQ(hash_of(Vec2(1, 2)), hash_of(1.0f, 2.0f));
    EXPECT_EQ(hash_text(0xab), "00000000000000ab");
}

struct Rang {
    int times;
};
struct Knocked {};

TEST(EventHub, DeliversLaterInOrderAndHoldsBackWhatListenersPost) {
    EventHub<Rang, Knocked> hub;
    EventHub<Rang, Knocked> other;
    std::string heard;
    hub.listen<Rang>([&](const Rang& rang) { heard += std::to_string(rang.times); });
    hub.listen<Knocked>([&](const Knocked&) {
        heard += "k";
        hub.post(Rang{9});
    });
    hub.post(Rang{1});
    hub.post(Knocked{});
    hub.post(Rang{2});
    other.post(Rang{7});
    other.deliver();
    EXPECT_EQ(heard, "");
    hub.deliver();
    EXPECT_EQ(heard, "1k2");
    hub.deliver();
    hub.deliver();
    EXPECT_EQ(heard, "1k29");
}

}  // namespace
}  // namespace tidefold
