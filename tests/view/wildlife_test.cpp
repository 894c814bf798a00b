// Animals as a level places them, judged by their posed bones.
#include "tidefold/view/figure/wildlife.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "support/folders.hpp"
#include "tidefold/view/figure/rehearsal.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

const std::filesystem::path content = std::filesystem::path(TIDEFOLD_SOURCE_DIR) / "content";
constexpr float frame_s = 1.0f / 30;
constexpr std::string_view lawn = R"({ kind = "block", at = [0, -1, 0], size = [80, 1, 80] })";

/// One animal at the origin, facing -Z, with the Ferrier far off.
class Meadow {
public:
    explicit Meadow(const std::string& settings, std::string_view ground = lawn)
        : level(load_level(folder_.write("meadow.toml", "version = 1\nthing = [\n{ kind = 'animal', " + settings +
                                                            " },\n" + std::string(ground) + R"(,
                    { kind = "block", at = [0, -1, 60], size = [8, 1, 8] }, { kind = "spawn", at = [0, 0, 60] }])"),
                           content)
                    .value()),
          world(make_world(level, level.spawn)),
          wildlife(Wildlife::create(level, content)) {}

    void play(float seconds, const std::function<void()>& each_frame = [] {}) {
        for (int frame = 0; static_cast<float>(frame) * frame_s < seconds; ++frame) {
            const Snapshot now(world, world, 1);
            const Surroundings surroundings = now.surroundings(level, world);
            wildlife->advance(world, now, surroundings, audience, frame_s);
            if (wildlife->find(0) != nullptr) slide.watch(body().skeleton(), body().style().physique, surroundings);
            each_frame();
        }
    }

    [[nodiscard]] const Performer& body() const { return wildlife->find(0)->performer(); }
    [[nodiscard]] Vec3 muzzle() const { return wildlife->find(0)->muzzle(); }
    [[nodiscard]] std::size_t figures() {
        std::vector<Figure> built;
        wildlife->build(built);
        return built.size();
    }

private:
    ScratchFolder folder_;

public:
    Level level;
    World world;
    Result<Wildlife> wildlife;
    Audience audience;
    SlideMeter slide;
};

TEST(Wildlife, BringsItsMuzzleToTheGroundAndLiftsItOnLevelGroundAndSlopes) {
    for (const float slope : {0.0f, 10.0f, -10.0f}) {
        SCOPED_TRACE(slope);
        Meadow meadow("roam_m = 0", "{ kind = 'block', at = [0, -0.1, 0], size = [20, 0.1, 20], pitch = " +
                                        std::to_string(slope) + " }");
        float lowest_m = infinity;
        int dips = 0;
        bool down = false;
        meadow.play(38, [&] {
            const float height_m = meadow.muzzle().y + meadow.muzzle().z * std::tan(radians(slope));
            lowest_m = std::min(lowest_m, height_m);
            if (!down && height_m < 0.06f) ++dips;
            down = height_m < (down ? 1.2f : 0.06f);
        });
        EXPECT_GE(dips, 2);
        EXPECT_GT(lowest_m, -0.1f);
    }
}

TEST(Wildlife, StepsWithPlantedHoovesAndKeepsToItsPlace) {
    for (int seed = 1; seed <= 3; ++seed) {
        SCOPED_TRACE(seed);
        Meadow meadow("roam_m = 1, seed = " + std::to_string(seed));
        float furthest_m = 0;
        meadow.play(70, [&] { furthest_m = std::max(furthest_m, glm::length(meadow.body().position())); });
        EXPECT_GT(meadow.slide.footfalls(), 16);
        EXPECT_LT(meadow.slide.worst_m(), 0.02f);
        EXPECT_GT(furthest_m, 0.3f);
        EXPECT_LT(furthest_m, 1.001f);
    }
}

TEST(Wildlife, WalksNeitherOffAnEdgeNorIntoAWall) {
    Meadow ledge("roam_m = 20, seed = 1", "{ kind = 'block', at = [0, -1, 0], size = [4, 1, 4] }");
    Meadow yard("roam_m = 20, seed = 1",
                std::string(lawn) + ", { kind = 'block', at = [0, 0, -2.05], size = [60, 3, 0.1] }");
    ledge.play(90, [&] {
        const Vec3 place = glm::abs(ledge.body().position());
        ASSERT_LT(std::max(place.x, place.z), 1.6f);
    });
    yard.play(90, [&] { ASSERT_GT(yard.body().skeleton()[BoneName::head].position.z, -2); });
}

TEST(Wildlife, LooksUpAtTheFerrierAndGoesBackToFeedingIfTheyStandStill) {
    Meadow meadow("roam_m = 0, notice_m = 6");
    meadow.world.hero.feet = {7, 0, 0};
    meadow.play(frame_s);
    for (int tries = 0; tries < 100 && meadow.muzzle().y > 0.1f; ++tries) meadow.play(0.1f);
    ASSERT_LT(meadow.muzzle().y, 0.1f);

    for (const float side : {1.0f, -1.0f}) {
        meadow.world.hero.feet = {side * 5, 0, 0};
        meadow.play(1.5f);
        EXPECT_GT(meadow.muzzle().y, 1.3f);
        EXPECT_GT(-meadow.body().skeleton()[BoneName::head].turn[2].x * side, 0.95f);
    }
    float lowest_m = infinity;
    meadow.play(10, [&] { lowest_m = std::min(lowest_m, meadow.muzzle().y); });
    EXPECT_LT(lowest_m, 0.1f);
}

TEST(Wildlife, DoesTheSameForTheSameSeedAndOtherwiseForAnother) {
    const auto muzzle_of = [](const char* settings) {
        Meadow meadow(settings);
        meadow.play(15);
        return meadow.muzzle();
    };
    const Vec3 first = muzzle_of("seed = 1");
    EXPECT_EQ(first, muzzle_of("seed = 1"));
    EXPECT_GT(glm::distance(first, muzzle_of("seed = 2")), 0.05f);
}

TEST(Wildlife, IsBuiltOnlyWhileItIsInViewAndThere) {
    Meadow meadow("presence = 'deep_only'");
    meadow.play(frame_s);
    EXPECT_EQ(meadow.figures(), 1U);
    meadow.audience.viewpoint.focus = {0, 0, 200};
    meadow.play(frame_s);
    EXPECT_EQ(meadow.figures(), 0U);
    meadow.audience = {};
    meadow.world.hero.fold = {.flat = true, .zone_depths = {-10, 10}};
    meadow.play(0.5f);
    EXPECT_EQ(meadow.figures(), 0U);
}

TEST(Wildlife, RefusesWhatCannotGrazeAtItsLine) {
    for (const auto& [settings, cause] : {std::pair{"figure = 'dear'", "unknown figure \"dear\"; known ones are"},
                                          {"figure = 'hound'", "give it a [grazing] table"},
                                          {"scale = [2, 2, 2]", "cannot be scaled or tilted"}}) {
        const Meadow meadow(settings);
        ASSERT_FALSE(meadow.wildlife) << settings;
        EXPECT_THAT(meadow.wildlife.error().text(), testing::AllOf(HasSubstr("meadow.toml:3"), HasSubstr(cause)));
    }
}

TEST(Wildlife, CanBeRehearsed) {
    const auto rehearsal = Rehearsal::create({"deer", "graze"}, content).value();
    for (int tick = 0; tick < rehearsal->usual_ticks(); ++tick) rehearsal->advance();
    EXPECT_GT(rehearsal->slide().footfalls(), most_feet);
    EXPECT_THAT(Rehearsal::create({"deer", "run"}, content).error().text(), HasSubstr("graze, notice"));
}

}  // namespace
}  // namespace tidefold
