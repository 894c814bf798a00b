// Particles exist only on the device, so each test reads back which texels their pass changed.
#include <set>

#include "opengl/studio.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/render/particles.hpp"

namespace tidefold {
namespace {

constexpr float texels_per_m = 20;
constexpr float texel_m = 1 / texels_per_m;

ParticleEffect effect_of(const std::string& emitters) {
    ParticleEffect effect;
    const auto read = TomlDocument::parse("version = 1\n[[emitter]]\n" + emitters, "test.toml")
                          .and_then([&](const TomlDocument& document) {
                              return document.read([&](Fields& fields) { effect.describe(fields); });
                          });
    EXPECT_TRUE(read) << read.error().text();
    return effect;
}

struct Marks {
    std::vector<Vec2> places;  // in metres from the picture's centre
    Bounds bounds;
    Vec3 light{0};  // as the pass wrote it
    Vec3 shown{0};  // on the screen

    [[nodiscard]] Vec2 centre() const { return bounds.centre(); }
};

class Particles : public DrawnTest {
protected:
    Particles() {
        studio.frame = {.window_size = {160, 160}, .viewpoint = props::side_view(Vec3(0), 4), .particles = &particles};
        studio.looks.deep.haze_per_m = 0;
    }

    Marks draw() {
        const auto passes = studio.draw_passes();
        Marks marks;
        if (!passes.contains("particles 0")) return marks;
        const Image& after = passes.at("particles 0");
        for (int y = 0; y < after.size.y; ++y) {
            for (int x = 0; x < after.size.x; ++x) {
                if (after.at(x, y) == passes.at("shade").at(x, y)) continue;
                marks.places.push_back((Vec2(x, after.size.y - 1 - y) + 0.5f - Vec2(after.size) / 2.0f) * texel_m);
                marks.bounds.include(Vec3(marks.places.back(), 0));
                marks.light += Vec3(after.at(x, y));
                marks.shown += Vec3(passes.at("grade").at(x, y));
            }
        }
        marks.light /= static_cast<float>(std::max<std::size_t>(marks.places.size(), 1));
        marks.shown /= static_cast<float>(std::max<std::size_t>(marks.places.size(), 1));
        return marks;
    }

    Marks draw(const ParticleEffect& effect, double age_s, Emission emission = {}) {
        emission.effect = &effect;
        emission.age_s = age_s;
        particles.emissions = {emission};
        return draw();
    }

    Studio studio{*gpu, {.texel_rows = 160}};
    ParticleFrame particles;
};

#define EXPECT_AT(marks, x, y) EXPECT_LT(glm::distance((marks).centre(), Vec2(x, y)), texel_m)

TEST_F(Particles, TheClosedFormAgreesWithSmallStepsUnderGravityDragAndWind) {
    Random random(3);
    for (int trial = 0; trial < 16; ++trial) {
        ParticleEffect effect = effect_of("life_s = [2, 2]");
        Emitter& emitter = effect.emitters[0];
        Vec3 velocity = random.in_box({2, 2, 0});
        emitter.heading = velocity;
        emitter.speed = Vec2(glm::length(velocity));
        emitter.gravity = random.spread(3);
        emitter.drag = trial % 4 == 0 ? 0 : raise(10, random.between(-3, 1));
        emitter.wind = random.in_box({1, 1, 0});
        Vec3 place(0);
        constexpr float step_s = 1e-4f;
        for (int step = 0; step < 10'000; ++step) {
            velocity += ((emitter.wind - velocity) * emitter.drag - world_up * emitter.gravity) * step_s;
            place += velocity * step_s;
        }
        const Marks marks = draw(effect, 1);
        ASSERT_EQ(marks.places.size(), 1U) << trial;
        EXPECT_AT(marks, place.x, place.y) << trial;
    }
}

TEST_F(Particles, ARateKeepsItsSpacingAfterADayAndEndsWhenStopped) {
    const ParticleEffect effect = effect_of("rate = 10\nheading = [1, 0, 0]\nspeed = [3, 3]");
    EXPECT_EQ(draw(effect, 0.35).places.size(), 4U);
    const Marks early = draw(effect, 2.04);
    EXPECT_EQ(early.places.size(), 10U);
    EXPECT_EQ(draw(effect, 86'402.04).places, early.places);
    EXPECT_EQ(draw(effect, 2.54, {.stopped_s = 2.01}).places.size(), 5U);
    EXPECT_EQ(draw(effect, 3.04, {.stopped_s = 2.01}).places.size(), 0U);
}

TEST_F(Particles, ShapesHoldTheirParticlesAndTheSeedChoosesThem) {
    const std::string many = "count = 300\nextent_m = [3, 2, 3]\n";
    const auto radius_of = [](Vec2 place) { return glm::length(place / Vec2(3, 2)); };
    const ParticleEffect ball = effect_of(many);
    const Marks in_ball = draw(ball, 0.1);
    EXPECT_NEAR(radius_of(std::ranges::max(in_ball.places, {}, radius_of)), 0.98f, 0.05f);
    EXPECT_EQ(draw(ball, 0.5).places, in_ball.places);
    EXPECT_NE(draw(ball, 0.1, {.seed = 1}).places, in_ball.places);

    const Marks in_box = draw(effect_of(many + "shape = 'box'"), 0.1);
    EXPECT_GT(radius_of(std::ranges::max(in_box.places, {}, radius_of)), 1.25f);
    EXPECT_NEAR(in_box.bounds.size().y, 4, 0.15f);
    EXPECT_LT(draw(effect_of(many + "shape = 'disc'"), 0.1).bounds.size().y, 1.5f * texel_m);

    const Marks ring =
        draw(effect_of("count = 12\nshape = 'ring'\neven = true\nfaces_camera = true\noutward = [4, 4]"), 0.5);
    EXPECT_EQ(ring.places.size(), 12U);
    for (const Vec2 place : ring.places) EXPECT_NEAR(glm::length(place), 2, texel_m);
}

TEST_F(Particles, AnEmissionTurnsScalesAndLeavesItsParticlesBehind) {
    const ParticleEffect ahead = effect_of("heading = [0, 0, 1]\nspeed = [2, 2]");
    EXPECT_AT(draw(ahead, 0.5, {.position = {0, 1, 0}, .yaw = -pi / 2, .scale = 3}), 3, 1);
    const Emission thrown{.velocity = {4, 0, 0}, .gravity = 8};
    EXPECT_AT(draw(effect_of(""), 0.5, thrown), -2, -1);
    EXPECT_AT(draw(effect_of("inherit = 1\ngravity = 8"), 0.5, thrown), 0, 0);
}

TEST_F(Particles, AttractionSwirlAndNoiseBendTheWay) {
    EXPECT_AT(draw(effect_of("speed = [3, 3]\nattraction = 1"), 0.999, {.target = {-2, -1, 0}}), -2, -1);
    EXPECT_AT(draw(effect_of("heading = [1, 0, 0]\nspeed = [4, 4]\nswirl = 360"), 0.5), -2, 0);
    const ParticleEffect noisy = effect_of("count = 200\nnoise_m = 1.5\nnoise_rate = 4");
    EXPECT_EQ(draw(noisy, 0).places.size(), 1U);
    EXPECT_NEAR(draw(noisy, 0.6).bounds.size().x, 2.6f, 0.45f);
}

TEST_F(Particles, TheGroundLetsThemPassBouncesThemOrEndsThem) {
    // They land after 0.5 s at 8 m/s, 1 m along.
    const std::string falling = "life_s = [2, 2]\ngravity = 16\nheading = [1, 0, 0]\nspeed = [2, 2]\nbounce = 0.5\n";
    const Emission high{.drop_m = 2};
    EXPECT_AT(draw(effect_of(falling), 0.6, high), 1.2f, -2.88f);
    EXPECT_AT(draw(effect_of(falling + "ground = 'bounce'"), 0.75, high), 1.25f, -1.5f);
    EXPECT_AT(draw(effect_of(falling + "ground = 'bounce'"), 1.9, high), 1.5f, -2);
    EXPECT_EQ(draw(effect_of(falling + "ground = 'die'"), 0.49, high).places.size(), 1U);
    EXPECT_EQ(draw(effect_of(falling + "ground = 'die'"), 0.51, high).places.size(), 0U);
}

TEST_F(Particles, ChildrenAreBornWhereTheParentDiesOrAlongItsWay) {
    const std::string family =
        "name = 'a'\nheading = [1, 0, 0]\nspeed = [3, 3]\nkeys = [{ size_m = 0 }]\n"
        "[[emitter]]\nparent = 'a'\nlife_s = [2, 2]\n";
    EXPECT_EQ(draw(effect_of(family), 0.9).places.size(), 0U);
    EXPECT_AT(draw(effect_of(family + "speed = [2, 2]\ninherit = -0.5"), 2), 1.5f, 2);
    const ParticleEffect wake = effect_of(family + "along = true\ncount = 6");
    EXPECT_EQ(draw(wake, 0.5).places.size(), 3U);
    EXPECT_NEAR(draw(wake, 1.5).bounds.size().x, 2.5f, 1.5f * texel_m);
}

TEST_F(Particles, ATrailIsAnUnbrokenLineAlongTheWayThatItCame) {
    const Marks marks = draw(effect_of("life_s = [9, 9]\nheading = [1, 0, 0]\nspeed = [3, 3]\ngravity = 2\n"
                                       "trail_s = 0.8\ntrail_pieces = 8"),
                             1);
    std::set<float> columns;
    for (const Vec2 place : marks.places) {
        EXPECT_NEAR(place.y, -square(place.x / 3), texel_m);
        columns.insert(place.x);
    }
    EXPECT_NEAR(static_cast<float>(columns.size()), 2.4f * texels_per_m, 2);
}

TEST_F(Particles, SizeColourOpacityAndHollowFollowTheKeys) {
    const ParticleEffect effect = effect_of(R"(sprite = "square"
        keys = [{ size_m = 0.2, colour = [1, 0, 0] }, { at = 0.5, size_m = 1, colour = [0, 0, 1] },
                { at = 0.7, opacity = 0.5 }, { at = 0.9, opacity = 1, hollow = 0.5 }])");
    const Marks young = draw(effect, 0);
    EXPECT_EQ(young.places.size(), 16U);
    EXPECT_GT(young.light.r, young.light.b + 100);
    EXPECT_NEAR(draw(effect, 0.25).bounds.size().x + texel_m, 0.6f, 0.01f);
    const Marks grown = draw(effect, 0.5);
    EXPECT_GT(grown.light.b, grown.light.r + 100);
    const auto area = static_cast<float>(grown.places.size());
    EXPECT_NEAR(static_cast<float>(draw(effect, 0.7).places.size()), area / 2, 8);
    EXPECT_NEAR(static_cast<float>(draw(effect, 0.95).places.size()), area * 0.75f, 12);
}

TEST_F(Particles, ASpriteKeepsItsTexelsWhereverItIs) {
    const ParticleEffect effect = effect_of("sprite = 'star'\nkeys = [{ size_m = 0.75 }]");
    const std::size_t texels = draw(effect, 0).places.size();
    EXPECT_GT(texels, 28U);
    Random random(8);
    for (int trial = 0; trial < 8; ++trial) {
        EXPECT_EQ(draw(effect, 0, {.position = random.in_box(Vec3(2))}).places.size(), texels);
    }
}

TEST_F(Particles, TheyAreHiddenLitAndHazedLikeTheScene) {
    studio.looks.deep.sun_yaw = 0;  // behind the wall
    studio.instances = {props::placed(studio.model, props::wall, {-4, -3, -2})};
    const std::string dot = "keys = [{ size_m = 0.3, colour = [0.3, 0.3, 0.3] }]\n";
    const ParticleEffect lit = effect_of(dot);
    EXPECT_TRUE(draw(lit, 0, {.position = {-2, 0, -5}}).places.empty());
    EXPECT_FALSE(draw(effect_of(dot + "nearer_m = 5"), 0, {.position = {-2, 0, -5}}).places.empty());
    EXPECT_TRUE(draw(lit, 0, {.position = {-2, 0, 0}, .push_m = 5}).places.empty());
    EXPECT_GT(draw(lit, 0, {.position = {2, 0, 0}}).light.r, draw(lit, 0, {.position = {-2, 0, 0}}).light.r + 25);

    const ParticleEffect black = effect_of(dot + "lit = false");
    EXPECT_EQ(draw(black, 0, {.position = {2, 0, -50}}).light, Vec3(0));
    studio.looks.deep.haze_per_m = 0.01f;
    EXPECT_GT(draw(black, 0, {.position = {2, 0, -50}}).light.g, draw(black, 0, {.position = {2, 0, 0}}).light.g + 25);
}

TEST_F(Particles, FlatOnlyAReservedColourSurvives) {
    const std::string orange = "keys = [{ size_m = 1, colour = '#ff7a3a' }]\n";
    EXPECT_GT(draw(effect_of(orange), 0).light.r, draw(effect_of(orange), 0).light.b + 60);
    studio.frame.drain = 1;
    const Vec3 plain = draw(effect_of(orange), 0).light;
    EXPECT_EQ(plain.r, plain.b);
    studio.looks.flat.grade.saturation = -100;
    EXPECT_LT(glm::distance(draw(effect_of(orange + "reserved = true"), 0).shown, Vec3(0xff, 0x7a, 0x3a)), 16);
}

TEST_F(Particles, RainFallsWhereverTheCameraIsAndATellStaysInView) {
    const ParticleEffect rain = effect_of("count = 200\nshape = 'box'\nextent_m = [3, 3, 3]\nendless = true");
    studio.frame.viewpoint.focus.x = 1000;
    EXPECT_GT(draw(rain, 0).places.size(), 190U);
    const Marks tell = draw(effect_of("in_view = true\nleast_texels = 9"), 0, {.position = {1000, 30, 0}});
    EXPECT_GT(tell.centre().y, 3.5f);
    EXPECT_NEAR(tell.bounds.size().y + texel_m, 9 * texel_m, 0.01f);
}

TEST_F(Particles, SmokeThatYieldsClearsOnlyInFrontOfTheFerrier) {
    studio.frame.spot_shadow = {{0, -1.2f, 0}, 0.4f};
    const ParticleEffect smoke = effect_of("sprite = 'puff'\nyields = true\nkeys = [{ size_m = 1 }]");
    EXPECT_LT(draw(smoke, 0, {.position = {0, 0, 1}}).places.size(), 10U);
    EXPECT_GT(draw(smoke, 0, {.position = {0, 0, -1}}).places.size(), 200U);
    EXPECT_GT(draw(smoke, 0, {.position = {2, 0, 1}}).places.size(), 200U);
}

TEST_F(Particles, NothingAliveOrInViewRunsNoPassAndAFrameHasALimit) {
    const ParticleEffect effect = effect_of("count = 4096\nkeys = [{ size_m = 0 }]");
    for (const Emission& idle :
         {Emission{.effect = &effect, .age_s = 1.5}, {.effect = &effect, .position = {20, 0, 0}}}) {
        particles.emissions = {idle};
        EXPECT_FALSE(studio.draw_passes().contains("particles 0"));
    }
    particles.emissions.assign(18, {.effect = &effect});
    studio.draw();
    EXPECT_EQ(studio.renderer->counts().particles, ParticleFrame::most_pieces);
    EXPECT_EQ(studio.renderer->counts().particles_left_out, 2U * 4096);
}

TEST_F(Particles, ARibbonShowsEvenEdgeOnAndFraysAway) {
    Ribbon& ribbon = particles.ribbons.emplace_back(Ribbon{.width_m = 0.2f});
    for (int rung = 0; rung < 10; ++rung) {
        const Vec3 way = direction_of(0.2f * static_cast<float>(rung) - 1);
        ribbon.rungs.push_back({way, way * 2.0f});
    }
    const Marks fresh = draw();
    EXPECT_GT(fresh.bounds.size().x, 2.7f);
    EXPECT_NEAR(fresh.bounds.size().y, 0.15f, texel_m);
    ribbon.worn = 0.5f;
    EXPECT_LT(draw().bounds.size().x, 2);
}

TEST_F(Particles, FlatAShakeMovesThePictureByWholeTexels) {
    studio.frame.window_size = {480, 480};
    studio.instances = {props::placed(studio.model, props::cart, Vec3(0))};
    const auto still = studio.draw_passes();
    studio.frame.shake = Vec2(3.4f, 0) * (texel_m / 4);
    const auto shaken = studio.draw_passes();
    int drawn = 0;
    for (int y = 0; y < 160; ++y) {
        for (int x = 0; x < 150; ++x) {
            if (still.at("gbuffer 0").at(x + 3, y).a == 0) continue;
            ++drawn;
            // The marks hold the remainder, so no part of a texel is given back either.
            ASSERT_EQ(shaken.at("gbuffer 2").at(x, y), still.at("gbuffer 2").at(x + 3, y));
        }
    }
    EXPECT_GT(drawn, 500);
}

TEST_F(Particles, AFigureIsLinedAllRoundInBothLooksUnlessItIsFading) {
    studio.looks.deep.shafts = 0;
    // It is only 1 cm before the wall, which is no step in depth.
    studio.instances = {props::placed(studio.model, props::wall, {0, -3, -1})};
    Mesh mesh;
    MeshBuilder(mesh).box({{-0.5f, -0.5f, 0}, {0.5f, 0.5f, 0.01f}}, {});
    const Material white;
    Figure figure{&mesh, {&white, 1}};
    studio.frame.figures = {&figure, 1};
    const auto dark_texels = [this] {
        return std::ranges::count_if(studio.draw_passes().at("shade").texels, [](Rgba texel) { return texel.r < 32; });
    };
    for (const float drain : {0.0f, 1.0f}) {
        studio.frame.drain = drain;
        figure.appearance.visibility = 1;
        EXPECT_EQ(dark_texels(), 4 * 20);
        figure.appearance.visibility = 0.5f;
        EXPECT_EQ(dark_texels(), 0);
    }
}

TEST_F(Particles, AFigureFlashesRoundWhereItWasStruck) {
    Mesh mesh;
    for (const float x : {-3.0f, 2.0f}) MeshBuilder(mesh).box({{x, -1, 0}, {x + 1, 1, 1}}, {});
    const Material dark{.colour = Vec3(0.02f)};
    Figure figure{&mesh, {&dark, 1}};
    studio.frame.figures = {&figure, 1};
    for (const float drain : {0.0f, 1.0f}) {
        studio.frame.drain = drain;
        figure.flash = {.strength = 1, .centre = {2.5f, 0, 0}, .radius_m = 4};
        const Image flashed = studio.draw();
        EXPECT_GT(flashed.at(130, 80).g, 200);
        EXPECT_LT(flashed.at(30, 80).g, 110);
    }
}

}  // namespace
}  // namespace tidefold
