#include <gtest/gtest.h>

#include <algorithm>

#include "tidefold/core/random.hpp"
#include "view/puppet.hpp"

namespace tidefold {
namespace {

constexpr Vec3 along_x{1, 0, 0};
constexpr Vec3 start{0, 0.1f, 0};

Puppet::Script holding(const Intent& intent) {
    return [intent](float) { return intent; };
}

/// The toe of the boot that is drawn, rather than the place that the gait asked for.
Vec3 drawn_toe(const Puppet& puppet, Side side) {
    return toe_of(puppet.ferrier->skeleton(), puppet.style.physique, side);
}

struct Footwork {
    int steps = 0;
    float slide_m = 0;  // the furthest that a planted toe got from where it landed
    int misplaced = 0;  // frames in which one was a centimetre above or below the ground
};

Footwork watch_feet(Puppet& puppet, const Yard& yard, float seconds, const Puppet::Script& script) {
    Footwork seen;
    std::array<std::optional<Vec3>, 2> landed;
    puppet.play(seconds, 120, script, [&] {
        for (const Side side : left_and_right) {
            if (!puppet.body().grounded() || !puppet.ferrier->gait().planted(side)) {
                landed[side].reset();
                continue;
            }
            const Vec3 toe = drawn_toe(puppet, side);
            seen.steps += landed[side] ? 0 : 1;
            landed[side] = landed[side] ? transform_point(puppet.carried, *landed[side]) : toe;
            seen.slide_m = std::max(seen.slide_m, glm::distance(toe, *landed[side]));
            if (!yard.moving.empty()) continue;
            const auto ground = cast_ray(yard.surroundings(), toe + world_up * 2.0f, world_up * -3.0f);
            const bool buried = ground && ground->point.y > toe.y + 0.01f;
            seen.misplaced += buried || !overlap_sphere(yard.surroundings(), toe, 0.01f) ? 1 : 0;
        }
    });
    return seen;
}

void expect_planted(const Footwork& seen, int least_steps) {
    EXPECT_GE(seen.steps, least_steps);
    EXPECT_LT(seen.slide_m, 0.002f);
    EXPECT_EQ(seen.misplaced, 0);
}

TEST(Limb, ReachesWhatItCanAndKeepsItsBonesWhateverItIsAsked) {
    Random random(5);
    for (int trial = 0; trial < 2000; ++trial) {
        const Vec3 target = trial % 100 == 0 ? Vec3(0) : random.in_ball() * 1.2f;
        const Vec3 bend = trial % 7 == 0 ? target : random.in_ball();
        const Limb limb = reach_with_limb(Vec3(0), target, 0.45f, 0.4f, bend);
        ASSERT_NEAR(glm::distance(limb.root, limb.joint), 0.45f, 1e-4f);
        ASSERT_NEAR(glm::distance(limb.joint, limb.end), 0.4f, 1e-4f);
        if (glm::length(target) < 0.1f || glm::length(target) > 0.84f || trial % 7 == 0) continue;
        ASSERT_LT(glm::distance(limb.end, target), 1e-4f);
        ASSERT_GT(glm::dot(glm::cross(target, limb.joint), glm::cross(target, bend)), 0);
    }
}

TEST(Ferrier, PlantedFeetDoNotSlideAtAWalkARunOrASprint) {
    for (const Intent& intent :
         {Intent{along_x * 0.15f}, Intent{along_x * 0.5f}, Intent{along_x}, Intent{along_x, true}}) {
        Yard yard;
        Puppet puppet(yard, start);
        expect_planted(watch_feet(puppet, yard, 4, holding(intent)), 9);
    }
}

TEST(Ferrier, PlantedFeetDoNotSlideUpOrDownSlopesAndStairs) {
    for (const float rise : {0.2f, 0.6f, 0.9f}) {
        for (const bool stepped : {false, true}) {
            for (const float stick : {0.3f, 1.0f}) {
                SCOPED_TRACE(testing::Message() << "rise " << rise << ", stepped " << stepped << ", stick " << stick);
                Yard yard;
                stepped ? yard.stairs(1, 30, 0.33f, 0.33f * rise) : yard.ramp(1, 10, 10 * rise);
                Puppet puppet(yard, start);
                const auto there_and_back = [stick](float time_s) {
                    return Intent{along_x * (time_s < 3 ? stick : -stick)};
                };
                expect_planted(watch_feet(puppet, yard, 6, there_and_back), 12);
            }
        }
    }
}

TEST(Ferrier, PlantedFeetDoNotSlideThroughStartsStopsTurnsAndLandings) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Yard yard;
        Puppet puppet(yard, start);
        Random random(seed);
        Intent intent;
        const auto dither = [&](float) {
            if (random.chance(0.06f)) intent.move = random.chance(0.25f) ? Vec3(0) : direction_of(random.spread(pi));
            if (random.chance(0.02f)) intent.sprint = !intent.sprint;
            intent.jump_pressed = random.chance(0.01f);
            return intent;
        };
        expect_planted(watch_feet(puppet, yard, 15, dither), 30);
    }
}

TEST(Ferrier, StandsStillOnALiftThatRisesTravelsAndTurns) {
    Yard yard;
    MovingSolid& lift = yard.platform({0, 1, 0});
    Puppet puppet(yard, {2, 1.1f, 0});
    const auto ride = [&](float time_s) {
        lift.move_to({{3 * time_s, 6 - 5 * cosine(time_s), 0}, time_s * pi / 2});
        return Intent{};
    };
    const Footwork seen = watch_feet(puppet, yard, 6, ride);
    EXPECT_EQ(seen.steps, 2);
    EXPECT_LT(seen.slide_m, 0.002f);
    EXPECT_GT(puppet.body().feet.x, 15);
    EXPECT_NEAR(drawn_toe(puppet, left_side).y, lift.pose.position.y, 0.002f);
}

TEST(Ferrier, RunningAtAWallIsNotRunningOnTheSpot) {
    Yard yard;
    yard.box({{2, 0, -5}, {3, 9, 5}});
    Puppet puppet(yard, start);
    puppet.play(2, 60, holding({along_x}));
    EXPECT_EQ(watch_feet(puppet, yard, 2, holding({along_x})).steps, 2);
}

TEST(Ferrier, AHarderLandingSinksFurtherAndBothRecover) {
    const auto sink_m = [](float height_m) {
        Yard yard;
        yard.box({{-2, 0, -2}, {0.2f, height_m, 2}});
        Puppet puppet(yard, {0, height_m + 0.1f, 0});
        const auto hips_m = [&] { return puppet.at(BoneName::hips).y - puppet.body().feet.y; };
        const float standing_m = hips_m();
        float lowest_m = standing_m;
        puppet.play(
            3, 60, [](float time_s) { return Intent{time_s < 0.15f ? along_x : Vec3(0)}; },
            [&] { lowest_m = std::min(lowest_m, hips_m()); });
        EXPECT_NEAR(hips_m(), standing_m, 0.03f);
        return standing_m - lowest_m;
    };
    EXPECT_GT(sink_m(1), 0.1f);
    EXPECT_GT(sink_m(8), sink_m(1) + 0.12f);
}

TEST(Ferrier, HangsWithBothHandsOnTheLedge) {
    Yard yard;
    yard.box({{1, 0, -3}, {8, 2.9f, 3}});
    Puppet puppet(yard, start);
    puppet.play(2, 60, [&](float time_s) {
        return Intent{
            .move = puppet.body().on_ledge() ? Vec3(0) : along_x, .jump_pressed = time_s == 0, .jump_held = true};
    });
    ASSERT_EQ(puppet.body().stance, Stance::hanging);
    for (const Side side : left_and_right) {
        EXPECT_LT(glm::distance(Vec2(puppet.at(hand_of(side))), Vec2(1, 2.9f)), 0.06f);
    }
}

TEST(Ferrier, RaisesAndBrightensTheLanternInAFold) {
    Yard yard;
    Puppet puppet(yard, start);
    const Lamp before = puppet.lamp();
    puppet.play(0.15f, 60, [](float time_s) { return Intent{.fold_pressed = time_s == 0}; });
    EXPECT_GT(puppet.lamp().position.y, before.position.y + 0.5f);
    EXPECT_GT(puppet.lamp().colour.g, before.colour.g * 1.5f);
    puppet.play(2, 60, holding({}));
    EXPECT_NEAR(puppet.lamp().position.y, before.position.y, 0.06f);
}

TEST(Ferrier, AChangeOfDepthWhileFlatStirsNothing) {
    Yard yard;
    const Puppet puppet(yard, start);
    FigureCue cue{.body = puppet.body()};
    cue.body.fold.flat = true;
    Performer stays = *puppet.ferrier;
    Performer moves = stays;
    FigureCue further = cue;
    further.body.feet.z -= 7;
    for (int frame = 0; frame < 20; ++frame) {
        stays.advance(cue, yard.surroundings(), tick_s);
        moves.advance(further, yard.surroundings(), tick_s);
        const Vec3 apart =
            stays.outfit().strands()[0].nodes().back().position - moves.outfit().strands()[0].nodes().back().position;
        ASSERT_LT(glm::distance(apart, Vec3(0, 0, 7)), 0.005f);
        ASSERT_TRUE(moves.gait().planted(left_side) && moves.gait().planted(right_side));
    }
}

TEST(Ferrier, MovesAlikeAtAnyFrameRate) {
    const auto after_a_run = [](float frames_per_s) {
        Yard yard;
        Puppet puppet(yard, start);
        puppet.play(2, frames_per_s, [](float time_s) {
            return Intent{.move = along_x, .jump_pressed = std::lround(time_s * 60) == 60, .jump_held = true};
        });
        const Performer& ferrier = *puppet.ferrier;
        return std::array{puppet.at(BoneName::head), drawn_toe(puppet, left_side), puppet.lamp().position,
                          ferrier.outfit().strands()[0].nodes().back().position};
    };
    const auto expected = after_a_run(60);
    for (const float frames_per_s : {30.0f, 75.0f, 144.0f, 240.0f}) {
        const auto points = after_a_run(frames_per_s);
        for (std::size_t point = 0; point < points.size(); ++point) {
            EXPECT_LT(glm::distance(points[point], expected[point]), 0.15f) << point << " at " << frames_per_s;
        }
    }
}

TEST(Ferrier, InRandomPlayTheMeshStaysWholeAndTheScarfStaysOutOfTheBodyAndTheGround) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Yard yard;
        Random random(seed);
        for (int block = 0; block < 40; ++block) {
            const Vec3 foot = random.in_box({14, 0, 14});
            if (glm::length(foot) > 3) yard.box(standing_box({2, random.between(0.2f, 3), 2}, foot));
        }
        Puppet puppet(yard, start);
        Intent intent{.jump_held = true};
        const auto wander = [&](float) {
            if (random.chance(0.04f))
                intent.move = normalize_or(random.in_box({12, 0, 12}) - horizontal(puppet.body().feet), along_x);
            intent.jump_pressed = random.chance(0.03f);
            intent.fold_pressed = random.chance(0.01f);
            return intent;
        };
        Mesh mesh;
        puppet.play(20, 45, wander, [&] {
            puppet.ferrier->build(mesh);
            ASSERT_GE(mesh.indices.size() / 3, 700U);
            ASSERT_LE(mesh.indices.size() / 3, 1400U);
            ASSERT_TRUE(std::ranges::all_of(mesh.vertices, [](const Vertex& vertex) {
                return length_squared(vertex.position) < square(3.4f) &&
                       std::abs(length_squared(vertex.normal) - 1) < 1e-3f;
            }));
            const Vec3 belly = puppet.at(BoneName::belly);
            for (const Chain::Node& node : puppet.ferrier->outfit().strands()[0].nodes().subspan(1)) {
                ASSERT_GT(node.position.y, 0.02f);
                ASSERT_GT(glm::distance(node.position, belly), 0.17f);
                ASSERT_GT(glm::distance(node.position, puppet.at(BoneName::head)), 0.17f);
            }
        });
    }
}

}  // namespace
}  // namespace tidefold
