// What water and rain promise of a picture. Each test compares pictures with and without its subject.
#include "tidefold/render/water.hpp"

#include <set>

#include "opengl/studio.hpp"
#include "tidefold/render/stroke_list.hpp"

namespace tidefold {
namespace {

constexpr int rows = 120;
constexpr int red_box = 0, grey_box = 1, puddle = 2;

Model boxes() {
    Model model{.materials = {{.colour = {1, 0, 0}, .emission = 1},
                              {.colour = Vec3(0.3f)},
                              {.colour = Vec3(0.1f), .smoothness = 1}}};
    model.shapes.resize(3);
    for (MaterialId material = 0; material < 3; ++material) {
        MeshBuilder(model.shapes[material].body).box(standing_box(Vec3(1)), {material});
    }
    return model;
}

/// The box round some texels, from the top left.
struct Patch {
    Vec2 least{infinity};
    Vec2 most{-infinity};
    int count = 0;

    void include(Int2 texel) {
        least = glm::min(least, Vec2(texel));
        most = glm::max(most, Vec2(texel + 1));
        ++count;
    }
};

class WaterTest : public DrawnTest {
protected:
    WaterTest() {
        studio.looks.deep.haze_per_m = 0;
        studio.frame = {.window_size = {214, rows},
                        .viewpoint = Viewpoint::looking_at({0, 2.2f, 9}, {0, 0.3f, 0}, radians(50)),
                        .ambience = {.water = &water}};
    }

    [[nodiscard]] Instance box(int shape, const Vec3& foot, const Vec3& size) const {
        return {shapes, shape, make_transform(foot, Mat3(1), size), {.snaps = false}};
    }

    /// The light after the last pass of water, with one texel of margin all round.
    Image draw() {
        auto passes = studio.draw_passes();
        for (const char* pass : {"rain", "pools", "puddles"}) {
            if (passes.contains(pass)) return passes.at(pass);
        }
        return passes.at("shade");
    }

    [[nodiscard]] Vec2 texel_of(const Vec3& point) const {
        return Vec2(108, 61) + studio.frame.viewpoint.on_screen(point) * Vec2(rows / 2, -rows / 2);
    }

    static Patch where(const Image& image, const auto& holds) {
        Patch patch;
        for (Int2 texel{0}; texel.y < image.size.y; ++texel.y) {
            for (texel.x = 0; texel.x < image.size.x; ++texel.x) {
                if (holds(texel, image.at(texel.x, texel.y))) patch.include(texel);
            }
        }
        return patch;
    }

    static Patch changed(const Image& before, const Image& after) {
        return where(after, [&](Int2 texel, Rgba now) { return now != before.at(texel.x, texel.y); });
    }

    /// Whatever is red below a row.
    Patch red_under(float row) {
        return where(draw(), [row](Int2 texel, Rgba light) {
            return static_cast<float>(texel.y) > row && light.r > light.g + 35 && light.r > light.b + 35;
        });
    }

    /// A red plate that hangs over the water, with a gap under it, must be mirrored corner for corner.
    void expect_mirrored(const Vec3& foot, Vec2 size, float level_m) {
        studio.instances.push_back(box(red_box, foot - Vec3(0, 0, 0.01f), {size, 0.02f}));
        const Patch seen = red_under(texel_of({foot.x, level_m, foot.z}).y);
        studio.instances.pop_back();
        Patch wanted;
        for (const float side : {-0.5f, 0.5f}) {
            for (const float up_m : {0.0f, size.y}) {
                const Vec2 corner = texel_of({foot.x + side * size.x, 2 * level_m - foot.y - up_m, foot.z});
                wanted.least = glm::min(wanted.least, corner);
                wanted.most = glm::max(wanted.most, corner);
            }
        }
        for (const int axis : {0, 1}) {
            EXPECT_NEAR(seen.least[axis], wanted.least[axis], 2.5) << "axis " << axis;
            EXPECT_NEAR(seen.most[axis], wanted.most[axis], 2.5) << "axis " << axis;
        }
        const Vec2 span = seen.most - seen.least;
        EXPECT_GT(static_cast<float>(seen.count), 0.7f * span.x * span.y) << "it has holes";
    }

    Studio studio{*gpu, {.texel_rows = rows}};
    ModelHandle shapes = studio.renderer->add_model(boxes());
    Pool pool{.size = {60, 60}, .depth_m = 3, .waves = 0};
    WaterFrame water{.pools = {{&pool}}};
};

TEST_F(WaterTest, TheReflectionHoldsTheReflectedThingAtTheMirroredPlaceAndMovesWithIt) {
    EXPECT_EQ(red_under(0).count, 0);
    Random random(4);
    for (int trial = 0; trial < 12; ++trial) {
        const float level_m = random.spread(0.4f);
        const Vec3 foot = random.in_box({3, 0.3f, 1.5f}) + Vec3(0, level_m + 0.7f, -1);
        SCOPED_TRACE(trial);
        water.pools[0].transform = make_transform({0, level_m, 0});
        expect_mirrored(foot, {random.between(0.6f, 1.5f), 1.1f}, level_m);
    }
}

TEST_F(WaterTest, APuddleMirrorsInTheSameWay) {
    water.pools.clear();
    studio.instances = {box(puddle, {0, -1, 0}, {40, 1, 40})};
    expect_mirrored({1, 0.5f, -1}, {1.2f, 1}, 0);
}

TEST_F(WaterTest, WhatStandsBeforeTheWaterIsNotMirroredInIt) {
    // Seen from the eye, it hangs over water that lies far beyond it. Its own image is below the picture.
    const Vec3 foot{0.5f, 1.5f, 6};
    studio.instances = {box(red_box, foot, {0.5f, 0.5f, 0.02f})};
    EXPECT_GT(red_under(0).count, 100);
    EXPECT_EQ(red_under(texel_of(foot).y + 1).count, 0);
}

TEST_F(WaterTest, WhatStandsAgainstTheSkyLeavesNoGhostUnderTheHorizon) {
    pool.size = {800, 800};
    studio.frame.viewpoint = Viewpoint::looking_at({0, 1.5f, 9}, {0, 1.5f, 0}, radians(50));
    const Vec3 foot{0, 1.6f, 6};
    studio.instances = {box(red_box, foot, {1, 0.6f, 0.02f})};
    EXPECT_EQ(red_under(texel_of(foot).y + 1).count, 0);
}

TEST_F(WaterTest, ShallowsShowTheirBedAndDeepsHideIt) {
    pool.colour = Vec3(0.05f);
    const auto bed_shows = [&](float depth_m) {
        studio.instances = {box(grey_box, {0, -depth_m - 1, 0}, {40, 1, 40})};
        const Image grey = draw();
        studio.instances[0].shape = red_box;
        const Vec2 near = texel_of({0, 0, 4});
        return grey.at(static_cast<int>(near.x), static_cast<int>(near.y)) !=
               draw().at(static_cast<int>(near.x), static_cast<int>(near.y));
    };
    EXPECT_TRUE(bed_shows(0.2f));
    EXPECT_FALSE(bed_shows(2));
    pool.clarity_m = 6;
    EXPECT_TRUE(bed_shows(2));
}

TEST_F(WaterTest, ARippleSpreadsAtItsSpeedAndDies) {
    const Image calm = draw();
    const Vec3 centre{0.5f, 0, 3};
    water.ripples = {{centre, 2}};
    Ripple& ripple = water.ripples[0];
    for (const float age_s : {0.4f, 0.9f, 1.4f}) {
        ripple.age_s = age_s;
        const Image ringed = draw();
        const Patch ring = changed(calm, ringed);
        const float radius_m = Ripple::first_radius_m + Ripple::speed * age_s;
        Patch wanted;
        for (int degrees = 0; degrees < 360; degrees += 10)
            wanted.include(texel_of(centre + direction_of(radians(static_cast<float>(degrees))) * radius_m));
        EXPECT_NEAR(ring.least.x, wanted.least.x, 5) << age_s;
        EXPECT_NEAR(ring.most.x, wanted.most.x, 5) << age_s;
        const Int2 middle(texel_of(centre));
        EXPECT_EQ(calm.at(middle.x, middle.y), ringed.at(middle.x, middle.y)) << "it is a ring, not a disc";
    }
    ripple.age_s = ripple.life_s();
    EXPECT_EQ(changed(calm, draw()).count, 0);
}

TEST_F(WaterTest, WaterMovesInEveryLookAndFlatItIsABandBelowItsTop) {
    pool.waves = 1;
    for (const float drain : {0.0f, 0.5f, 1.0f}) {
        if (drain == 1) studio.frame.viewpoint = props::side_view(Vec3(0), 5);
        studio.frame.drain = drain;
        studio.frame.cut_m = -8;
        studio.frame.time_s = 0;
        const Image first = draw();
        studio.frame.time_s = 0.4f;
        EXPECT_GT(changed(first, draw()).count, 300) << drain;
    }
    const Image wet = draw();
    water.pools.clear();
    const Patch band = changed(draw(), wet);
    EXPECT_NEAR(band.least.y, texel_of(Vec3(0)).y, 2);
    EXPECT_NEAR(band.most.y, texel_of({0, -pool.depth_m, 0}).y, 1);
}

TEST_F(WaterTest, ALampLaysAStreakUnderItself) {
    const Image dark = draw();
    const Lamp lamp{.position = {2, 1, -2}, .colour = {6, 0, 0}};
    studio.frame.lamps = {&lamp, 1};
    const Patch streak = red_under(texel_of({2, 0, -2}).y + 8);
    EXPECT_NEAR((streak.least.x + streak.most.x) / 2, texel_of({2, -1, -2}).x, 6);
    EXPECT_GT(streak.most.y - streak.least.y, streak.most.x - streak.least.x);
}

TEST_F(WaterTest, FallingWaterAndArcsMove) {
    const Spout spout{.width_m = 1, .fall_m = 2};
    pool.arcs = {{-4, 0.1f, 0}, {-3, 0.5f, 0}};
    const auto strokes_at = [&](float time_s) {
        studio.frame.time_s = time_s;
        auto passes = studio.draw_passes();
        return passes.contains("rain") ? changed(passes.at("pools"), passes.at("rain")) : Patch{};
    };
    std::set<int> arc_texels;
    for (int tenth = 0; tenth < 10; ++tenth) arc_texels.insert(strokes_at(0.1f * static_cast<float>(tenth)).count);
    EXPECT_TRUE(arc_texels.contains(0)) << "it goes out";
    EXPECT_GT(arc_texels.size(), 2U);

    pool.arcs.clear();
    water.spouts = {{&spout, make_transform({0, 2, 0})}};
    const Patch fall = strokes_at(0);
    EXPECT_NEAR(fall.least.y, texel_of({0, 2, 0}).y, 2);
    EXPECT_GT(fall.most.y, texel_of({0, 0, 1}).y - 2);
    EXPECT_NE(fall.count, strokes_at(0.1f).count);
}

class RainTest : public WaterTest {
protected:
    RainTest() {
        water = {.showers = {{}}};
        studio.instances = {box(grey_box, {0, -1, 0}, {80, 1, 80})};
    }

    /// How many texels of rain are drawn in a second's frames, within a box of the world that faces the camera.
    int rain_in(const Vec3& upper_left, const Vec3& lower_right) {
        const Vec2 least = texel_of(upper_left);
        const Vec2 most = texel_of(lower_right);
        int count = 0;
        for (int frame = 0; frame < 6; ++frame) {
            studio.frame.time_s = 0.17f * static_cast<float>(frame);
            auto passes = studio.draw_passes();
            if (!passes.contains("rain")) continue;
            const Image& dry = passes.at(passes.contains("puddles") ? "puddles" : "shade");
            count += where(passes.at("rain"), [&](Int2 texel, Rgba light) {
                         const Vec2 at(texel);
                         return at == glm::clamp(at, least, most) && light != dry.at(texel.x, texel.y);
                     }).count;
        }
        return count;
    }
};

TEST_F(RainTest, NoneFallsUnderARoofDeepOrFlat) {
    // The roof covers the left of the picture, from behind the eye to a wall.
    studio.instances.push_back(box(grey_box, {0, 0, -3}, {80, 20, 1}));
    for (const float drain : {0.0f, 1.0f}) {
        studio.frame.drain = drain;
        if (drain == 1) studio.frame.viewpoint = props::side_view({0, 2, 0}, 4);
        const auto left = [&] { return rain_in({-7, 3, 0}, {-0.8f, -1, 0}); };
        const auto right = [&] { return rain_in({0.8f, 3, 0}, {7, -1, 0}); };
        const int open = left();
        EXPECT_GT(open, 200);
        studio.instances.push_back(box(grey_box, {-20, 7, 10}, {40, 0.2f, 60}));
        ++studio.frame.cached_shadows_revision;
        EXPECT_EQ(left(), 0) << drain;
        EXPECT_GT(right(), open / 2);
        studio.instances.pop_back();
        ++studio.frame.cached_shadows_revision;
    }
}

TEST_F(RainTest, ItKeepsToItsBoxAndGoesWhereverTheCameraDoes) {
    const auto all = [&] {
        return rain_in(studio.frame.viewpoint.in_world({-2, 1}, 0), studio.frame.viewpoint.in_world({2, -1}, 0));
    };
    const int here = all();
    studio.frame.viewpoint.focus.x += 3000;
    studio.instances.push_back(box(grey_box, {3000, -1, 0}, {80, 1, 80}));
    EXPECT_NEAR(all(), here, here * 0.5);
    studio.frame.viewpoint.focus.x -= 3000;

    water.showers = {{.transform = make_transform({20.5f, -1, 0}), .size = {40, 30, 80}, .fade_m = 1}};
    EXPECT_EQ(rain_in({-9, 4, 0}, {-0.3f, -3, 0}), 0);
    EXPECT_GT(rain_in({1, 4, 0}, {9, -3, 0}), here / 8);
}

TEST_F(RainTest, ItSlantsWithTheWind) {
    const auto lean = [&](float wind) {
        water.wind = {wind, 0};
        StrokeList list;
        list.build(Projection::of(studio.frame.viewpoint, TexelGrid::covering({214, rows}, rows)), studio.frame);
        const Vec3 fall(list.spray()[0].place_kind - list.spray()[1].place_kind);
        return fall.x / -fall.y;
    };
    EXPECT_EQ(lean(0), 0);
    EXPECT_GT(lean(5), 0.25f);
    EXPECT_LT(lean(-5), -0.25f);
}

TEST_F(RainTest, ItDarkensOpenGroundAndRingsOpenWaterButNothingUnderARoof) {
    studio.instances.push_back(box(grey_box, {-20, 7, 0}, {40, 0.2f, 60}));
    const auto touched = [&](const char* pass) {
        water.showers = {{}};
        const Image rained = studio.draw_passes().at(pass);
        water.showers.clear();
        const Image dry = studio.draw_passes().at(pass);
        const Patch near = where(rained, [&](Int2 texel, Rgba light) {
            return static_cast<float>(texel.y) > texel_of({0, 0, -6}).y && light != dry.at(texel.x, texel.y);
        });
        EXPECT_GT(near.count, 200) << pass;
        EXPECT_GT(near.least.x, texel_of({-0.6f, 0, 5}).x) << pass;
    };
    touched("shade");
    studio.instances.erase(studio.instances.begin());
    water.pools = {{&pool}};
    touched("pools");
}

}  // namespace
}  // namespace tidefold
