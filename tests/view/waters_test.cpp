#include "tidefold/view/water/waters.hpp"

#include <map>
#include <set>

#include "rules/playground.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/step.hpp"
#include "tidefold/view/effects/effects.hpp"
#include "tidefold/view/stage.hpp"

namespace tidefold {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// Knee deep, from x = 4 to 12, across the Ferrier's way.
const std::string ford = R"({ kind = "water", at = [8, 0, 0], size = [8, 0.4, 20] },)";

/// A playground as the view follows it, with the game's own feedback.
struct Wading : Playground {
    explicit Wading(const std::string& things)
        : Playground(dressed_floor(things)), feedback(load_feedback(level, game_content()).value()) {
        for (const auto& [name, effect] : feedback.effects) names[&effect] = name;
        effects.emplace(level, std::move(feedback), events, &waters);
        show(world, true);
    }

    void show(const World& previous, bool cut) {
        const Snapshot shown(previous, world, 1);
        waters.update(shown, world, shards, cut);
        effects->update(shown, world, cut);
        std::vector<PartPose> poses;
        for (const PosedPart& posed : pose_parts(level, previous, world, 1)) {
            poses.push_back({posed.part, posed.transform, posed.visibility});
        }
        waters.pose(poses, world.hero.fold.flat ? 1 : 0);
        cues.insert(cues.end(), waters.cues().begin(), waters.cues().end());
        for (const Emission& emission : effects->particles().emissions) played.insert(names.at(emission.effect));
    }

    void play(int ticks) {
        for (; ticks > 0; --ticks) {
            const World previous = world;
            wait(1);
            events.deliver();
            show(previous, false);
        }
    }

    void drop_at(const Vec3& feet) {
        world.hero = {.feet = feet};
        show(world, true);
        play(70);
    }

    [[nodiscard]] std::vector<Cue> all(Occasion occasion) const {
        std::vector<Cue> found = cues;
        std::erase_if(found, [occasion](const Cue& cue) { return cue.occasion != occasion; });
        return found;
    }

    Feedback feedback;
    Waters waters{level};
    std::optional<Effects> effects;
    std::map<const ParticleEffect*, std::string> names;
    std::vector<Shard> shards;
    std::vector<Cue> cues;
    std::set<std::string> played;
};

TEST(Waters, ASplashComesOnlyOnEnteringWater) {
    Wading scene(ford);
    scene.drop_at({0, 3, 0});
    EXPECT_TRUE(scene.all(Occasion::splashed).empty());
    EXPECT_THAT(scene.played, Contains("landing"));
    EXPECT_THAT(scene.played, Not(Contains("plunge")));

    scene.played.clear();
    scene.drop_at({8, 3, 0});
    scene.play(120);
    const std::vector<Cue> splashes = scene.all(Occasion::splashed);
    ASSERT_EQ(splashes.size(), 1U);
    EXPECT_THAT(*splashes[0].point, IsNear(Vec3(8, 0.4f, 0), 0.01f));
    EXPECT_THAT(scene.played, Contains("plunge"));
    EXPECT_THAT(scene.played, Not(Contains("landing"))) << "it comes in place of dust";
}

TEST(Waters, EveryFallIntoWaterIsOneSplashAndALongerFallIsABiggerOne) {
    Wading scene(ford + R"({ kind = "water", at = [-8, 2, 0], size = [8, 0.01, 20] },)");
    Random random(2);
    float last_speed = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const bool thin = trial % 2 == 1;
        const Vec3 top = Vec3(thin ? -8 : 8, thin ? 2.01f : 0.4f, 0) + random.in_box({3, 0, 8});
        scene.cues.clear();
        scene.drop_at(top + world_up * (0.5f + 0.7f * static_cast<float>(trial)));
        const std::vector<Cue> splashes = scene.all(Occasion::splashed);
        ASSERT_EQ(splashes.size(), 1U) << trial;
        EXPECT_THAT(*splashes[0].point, IsNear(top, 0.01f));
        EXPECT_GE(splashes[0].amount, last_speed - 0.01f);
        last_speed = splashes[0].amount;
    }
    EXPECT_GT(last_speed, 10);
}

TEST(Waters, AWaderLeavesAWakeThatDiesAwayAndACutSplashesNothing) {
    Wading scene(ford);
    scene.command.set_stick(stick_ahead);
    while (scene.world.hero.feet.x < 11) scene.play(1);
    const auto in_ford = [](const Ripple& ripple) { return ripple.centre.y > 0.39f; };
    EXPECT_GE(std::ranges::count_if(scene.waters.frame().ripples, in_ford), 8);
    while (scene.world.hero.feet.x < 15) scene.play(1);
    EXPECT_GE(scene.all(Occasion::waded).size(), 6U);
    for (const Cue& step : scene.all(Occasion::waded)) EXPECT_NEAR(step.point->x, 8.3, 4.1);

    scene.command.set_stick(Vec2(0));
    scene.play(180);
    EXPECT_TRUE(scene.waters.frame().ripples.empty());
    scene.cues.clear();
    scene.drop_at({8, 0.01f, 0});
    EXPECT_TRUE(scene.cues.empty());
}

TEST(Waters, LiveWaterKillsFromAsHighAsItsArcsAndTheFallSplashes) {
    Wading scene(R"({ kind = "water", id = "live", at = [8, 0, 0], size = [8, 2, 8], live = true, hazard = {} },)");
    const Bounds reach = scene.level.actors[0].reach;
    EXPECT_THAT(reach.min, IsNear(Vec3(4, 0, -4), 1e-4f));
    EXPECT_THAT(reach.max, IsNear(Vec3(12, 2.35f, 4), 0.2f));
    scene.world.hero = {.feet = {8, 4, 0}};
    scene.show(scene.world, true);
    scene.play(40);
    EXPECT_EQ(scene.world.deaths, 1);
    EXPECT_EQ(scene.all(Occasion::splashed).size(), 1U);
}

TEST(Waters, AShardPlopsOnceAndDripsEndOnTheWater) {
    Wading scene(ford + R"({ kind = "effect", name = "drips", at = [8, 3, 0] },)");
    EXPECT_NEAR(scene.effects->particles().emissions.at(0).drop_m, 2.6, 1e-3);
    scene.shards = {{.track = {.start = {8, 0, 0}}, .height_m = 1, .rise = -6, .left_s = 5}};
    for (int tick = 0; tick < 10; ++tick) {
        scene.shards[0].height_m += scene.shards[0].rise * tick_s;
        scene.play(1);
    }
    EXPECT_EQ(scene.all(Occasion::plopped).size(), 1U);
}

TEST(Waters, WaterKeepsItsThingsPresenceAndMotion) {
    Wading scene(R"({ kind = "water", at = [8, 0, 0], size = [4, 1, 4], presence = "flat_only" },
        { kind = "water", id = "tide", at = [-8, 0, 0], size = [4, 1, 4], mover = { path = [[0, 2, 0]], travel_s = 2, wait_s = 0.1 } },)");
    scene.play(90);
    EXPECT_FALSE(scene.waters.frame().top_at({8, 0.5f, 0}));
    EXPECT_GT(scene.waters.frame().top_at({-8, 2, 0}, 5).value(), 2);
}

TEST(Waters, WaterThatIsMirroredUpsideDownStillHasItsTopOnTop) {
    const Wading scene(R"({ kind = "water", at = [8, 3, 0], size = [4, 1, 4], scale = [1, -1, 1] },)");
    EXPECT_NEAR(scene.waters.frame().top_at({8, 2.5f, 0}).value(), 3, 1e-4);
}

TEST(Waters, RainFadesAtItsSidesAndComesAndGoesWithItsSwitch) {
    Wading scene(R"({ kind = "volume", id = "here", at = [6, 0, 0], size = [2, 2, 20], trigger = {} },
        { kind = "rain", size = [20, 20, 40], intensity = 1, fade_m = 4, ease_s = 1, when = "here" },)");
    const WaterFrame& frame = scene.waters.frame();
    EXPECT_EQ(frame.rain_at({0, 1, 0}), 0);
    scene.command.set_stick(stick_ahead);
    while (!scene.state("here").on) scene.play(1);
    scene.command.set_stick(Vec2(0));
    scene.play(29);
    EXPECT_NEAR(frame.rain_at({0, 1, 0}), 0.5, 0.05);
    scene.play(40);
    EXPECT_EQ(frame.rain_at({0, 1, 0}), 1);
    EXPECT_NEAR(frame.rain_at({8, 1, 0}), 0.5, 1e-4);
    EXPECT_EQ(frame.rain_at({10.1f, 1, 0}), 0);
    EXPECT_EQ(frame.rain_at({0, 21, 0}), 0);
}

TEST(Waters, AMistakeNamesItsLineAndTheRemedy) {
    for (const auto& [thing, words] :
         {std::pair(R"({ kind = "rain", intensity = 9 },)", "intensity"),
          {R"({ kind = "water", clarity = 0 },)", "clarity"},
          {R"({ kind = "rain", repeat = { count = 17, step = [1, 0, 0] } },)", R"(over 16 of the kind "rain")"}}) {
        const Result<Level> level = level_from(on_a_floor(thing), game_content());
        ASSERT_FALSE(level) << thing;
        EXPECT_EQ(level.error().line, 3);
        EXPECT_THAT(level.error().text(), HasSubstr(words));
    }
}

}  // namespace
}  // namespace tidefold
