// Look volumes, fog banks and lamps that flicker, as a level's data sets them.
#include "tidefold/view/air/atmosphere.hpp"

#include "rules/playground.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/view/air/lamp_life.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

struct Aired : Playground {
    explicit Aired(const std::string& things) : Playground(dressed_floor(things)) { air.advance(world, infinity); }

    [[nodiscard]] Looks at(const Vec3& point) const { return air.looks_at({}, point, 0); }
    [[nodiscard]] float exposure(float x) const { return at({x, 1, 0}).deep.grade.exposure; }

    Atmosphere air{level};
};

TEST(LookVolumes, ChangeOnlyWhatTheyNameAndFadeOutsideTheirBox) {
    const Aired scene(R"({ kind = "look", size = [4, 4, 4], fade_m = 6, deep = { grade = { exposure = 3 } } },)");
    EXPECT_EQ(scene.exposure(1.9f), 3);
    EXPECT_NEAR(scene.exposure(5), 2, 1e-4);
    EXPECT_EQ(scene.exposure(8.1f), 1);
    EXPECT_EQ(scene.at({0, 1, 0}).deep.sun_colour, DeepLook{}.sun_colour);
    for (int step = 0; step < 100; ++step) {
        const float x = 0.1f * static_cast<float>(step);
        EXPECT_THAT(scene.exposure(x) - scene.exposure(x + 0.1f), testing::AllOf(testing::Ge(0), testing::Lt(0.06f)));
    }
}

TEST(LookVolumes, AHigherPriorityGoesOverALowerWhereverItIsInTheFile) {
    const Aired scene(
        R"({ kind = "look", size = [4, 4, 4], fade_m = 1, priority = 1, deep = { grade = { exposure = 3 } } },
        { kind = "look", size = [20, 4, 4], deep = { grade = { exposure = 2 }, shafts = 0.5 } },)");
    EXPECT_EQ(scene.exposure(0), 3);
    EXPECT_EQ(scene.exposure(6), 2);
    EXPECT_EQ(scene.at({0, 1, 0}).deep.shafts, 0.5f);
}

TEST(LookVolumes, ComeAndGoWithTheirSwitchInTheirOwnTime) {
    Aired scene(R"({ kind = "lever", id = "alarm", at = [3, 0, 0], lever = {} },
        { kind = "look", size = [4, 4, 4], when = "alarm", ease_s = 2, deep = { grade = { exposure = 3 } } },
        { kind = "fog", size = [4, 4, 4], until = "alarm", ease_s = 1 },)");
    EXPECT_EQ(scene.exposure(0), 1);
    EXPECT_EQ(scene.air.fog(0, 0).banks.size(), 1U);
    scene.world.actors[0].on = true;
    scene.air.advance(scene.world, 1);
    EXPECT_NEAR(scene.exposure(0), 2, 1e-4);
    EXPECT_TRUE(scene.air.fog(0, 0).banks.empty());
    scene.air.advance(scene.world, 1);
    EXPECT_EQ(scene.exposure(0), 3);
}

TEST(LookVolumes, CanWaitForABossToReachAPhaseAndEndWithItsDeath) {
    Aired scene(R"({ kind = "enemy", creature = "warden", id = "boss", at = [9, 0, 0] },
        { kind = "look", size = [4, 4, 4], when = "boss", phase = 2, deep = { grade = { exposure = 3 } } },)");
    Enemy& boss = scene.world.enemies[0];
    const auto settled = [&scene] {
        scene.air.advance(scene.world, infinity);
        return scene.exposure(0);
    };
    boss.mind.mood = Mood::fighting;
    EXPECT_EQ(settled(), 1);
    boss.mind.phase = 2;
    EXPECT_EQ(settled(), 3);
    boss.fighter.health = 0;
    EXPECT_EQ(settled(), 1);
}

TEST(LookVolumes, AMistakeNamesItsLineAndTheCause) {
    for (const auto& [thing, words] :
         {std::pair(R"({ kind = "look", size = [1, 1, 1], deep = { sun_yaw = 3 } },)", "sun_yaw"),
          {R"({ kind = "look", size = [1, 1, 1], deep = { grade = { exposur = 2 } } },)", "exposur"},
          {R"({ kind = "look", size = [1, 1, 1], when = "nothing" },)", "nothing"},
          {R"({ kind = "fog", size = [1, 1, 1], phase = 2 },)", "no enemy"},
          {R"({ kind = "fog" },)", "size"}}) {
        const Result<Level> level = level_from(on_a_floor(thing), game_content());
        ASSERT_FALSE(level) << thing;
        EXPECT_EQ(level.error().line, 3);
        EXPECT_THAT(level.error().text(), HasSubstr(words));
    }
}

TEST(FogBanks, AreDensestAtTheirCentreAndEndAtTheirSkin) {
    const Aired scene(R"({ kind = "fog", at = [5, 2, 0], yaw = 90, size = [8, 2, 4], density = 0.2 },)");
    const auto density = [&scene](const Vec3& point) {
        return scene.air.fog(0, 0).density_at({.patchiness = 0}, point);
    };
    EXPECT_NEAR(density({5, 2, 0}), 0.2, 1e-5);
    EXPECT_NEAR(density({5, 2, 2}), 0.15, 1e-5);
    EXPECT_EQ(density({7.1f, 2, 0}), 0);
}

TEST(Lamps, FlickerAndPulseButNeverFlashOverThreeTimesASecond) {
    Random random(2);
    for (int trial = 0; trial < 20; ++trial) {
        Lamp lamp{.position = random.in_box(Vec3(100))};
        (trial % 2 == 0 ? lamp.flicker : lamp.pulse_s) = trial % 2 == 0 ? 1 : 0.7f;
        const auto at = [&lamp](int tick) { return lamp_strength(lamp, static_cast<float>(tick) * tick_s); };
        int peaks = 0;
        for (int tick = 1; tick < 600; ++tick) peaks += at(tick) > at(tick - 1) && at(tick) >= at(tick + 1) ? 1 : 0;
        EXPECT_THAT(peaks, testing::AllOf(testing::Gt(5), testing::Le(30)));
    }
}

}  // namespace
}  // namespace tidefold
