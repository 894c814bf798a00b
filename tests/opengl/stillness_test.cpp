// Pixel art that holds still: crawl, shimmer, wobble and scaling.
#include <set>

#include "opengl/studio.hpp"

namespace tidefold {
namespace {

using Silhouette = std::set<std::pair<int, int>>;

/// Every texel that is not sky, whose material is column 0.
Silhouette silhouette(Studio& studio) {
    const Image base = studio.draw_passes().at("gbuffer 0");
    Silhouette texels;
    for (int y = 0; y < base.size.y; ++y) {
        for (int x = 0; x < base.size.x; ++x) {
            if (base.at(x, y).a != 0) texels.emplace(x, y);
        }
    }
    return texels;
}

/// The texels that differ once the best whole-texel move is taken out.
int crawl_between(const Silhouette& before, const Silhouette& after) {
    std::size_t least = before.size() + after.size();
    for (int move = 0; move < 9; ++move) {
        const auto same = std::ranges::count_if(before, [&](const auto& texel) {
            return after.contains({texel.first + move % 3 - 1, texel.second + move / 3 - 1});
        });
        least = std::min(least, before.size() + after.size() - 2 * same);
    }
    return static_cast<int>(least);
}

class CrawlTest : public DrawnTest {
protected:
    /// Summed over a glide of a quarter of a texel a frame, past each of two props.
    int crawl(bool snapping, bool flat) {
        Studio studio(*gpu, {.snapping = snapping, .texel_rows = 120});
        studio.frame.window_size = {480, 360};
        studio.frame.drain = flat ? 1 : 0;
        int total = 0;
        for (const int shape : {props::cart, props::tree}) {
            studio.instances = {props::placed(studio.model, shape, {100.37f, 0, 0})};
            Silhouette before;
            for (int step = 0; step < 24; ++step) {
                // The middle of the game's low picture: 20 texels to a metre, from 12 m.
                studio.frame.viewpoint = props::side_view({100 + 0.0127f * static_cast<float>(step), 1.8f, 0}, 3);
                if (!flat) {
                    studio.frame.viewpoint.convergence = 1.0f / 12;
                    studio.frame.viewpoint.near_m = -11.9f;
                }
                const Silhouette after = silhouette(studio);
                EXPECT_GT(after.size(), 500U);
                if (step > 0) total += crawl_between(before, after);
                before = after;
            }
        }
        return total;
    }
};

TEST_F(CrawlTest, NoneWhenFlat) {
    const int unsnapped = crawl(false, true);
    RecordProperty("unsnapped", unsnapped);
    EXPECT_GT(unsnapped, 500);
    EXPECT_EQ(crawl(true, true), 0);
}

TEST_F(CrawlTest, UnderATenthOfUnsnappedWhenDeep) {
    const int snapped = crawl(true, false);
    const int unsnapped = crawl(false, false);
    RecordProperty("snapped", snapped);
    RecordProperty("unsnapped", unsnapped);
    EXPECT_LT(10 * snapped, unsnapped);
}

/// The columns at which a row turns yellow or stops being so.
std::vector<int> yellow_edges(const Image& picture, int row) {
    const auto yellow = [&](int x) { return picture.at(x, row).r > picture.at(x, row).b + 60; };
    std::vector<int> edges;
    for (int x = 1; x < picture.size.x; ++x) {
        if (yellow(x) != yellow(x - 1)) edges.push_back(x);
    }
    return edges;
}

class StillnessTest : public DrawnTest {
protected:
    /// Yellow squares on a grey sky, with no lines, glow or rim to blur where they end.
    Studio plain_studio(const RendererSettings& settings) {
        Studio studio(*gpu, settings);
        Model model{.materials = props::model().materials, .shapes = {{}}};
        MeshBuilder(model.shapes[0].body).panel({-0.5f, -0.5f}, {0.5f, 0.5f}, 0, {props::yellow});
        studio.model = studio.renderer->add_model(model);
        const Sky grey{Vec3(0.3f), Vec3(0.3f), Vec3(0.3f)};
        const Grade none{.bloom = 0, .vignette = 0};
        studio.looks = {{.haze_away = Vec3(0.3f), .haze_sunward = Vec3(0.3f), .shafts = 0, .sky = grey, .grade = none},
                        {.sky = grey, .grade = none}};
        return studio;
    }
};

TEST_F(StillnessTest, TheRemainderMakesMotionAsFineAsTheWindow) {
    Studio studio = plain_studio({.texel_rows = 60});
    studio.frame.window_size = {400, 240};
    studio.instances = {props::placed(studio.model, 0, Vec3(0))};
    constexpr float pixels_per_m = 40;
    for (const float convergence : {0.0f, 0.1f}) {
        for (int step = 0; step < 24; ++step) {
            const float moved_px = 0.37f * static_cast<float>(step);
            studio.frame.viewpoint = {.focus = {moved_px / pixels_per_m, 0, 0}, .convergence = convergence};
            const std::vector<int> edges = yellow_edges(studio.draw(), 120);
            ASSERT_EQ(edges.size(), 2U);
            EXPECT_NEAR(edges[0], 180 - moved_px, 0.51);
            EXPECT_EQ(edges[1] - edges[0], 40);
        }
    }
}

TEST_F(StillnessTest, P1_TexturesDoNotShimmer) {
    Studio studio(*gpu, {.snapping = false, .texel_rows = 32});
    Model model{.materials = {{.image = 0}}, .images = {Image({2, 1}, {0, 0, 0, 255})}, .shapes = {{}}};
    model.images[0].at(1, 0) = Rgba(255);
    MeshBuilder(model.shapes[0].body).panel({-100, -100}, {100, 100}, 0, {});
    for (Vertex& vertex : model.shapes[0].body.vertices) vertex.uv = Vec2(vertex.position) / 2.0f;
    const ModelHandle checker = studio.renderer->add_model(model);
    studio.frame = {.window_size = {64, 32}, .drain = 1};

    for (const float pixels_per_texel : {1.5f, 2.3f, 4.7f}) {
        for (const float tilt : {0.0f, radians(60)}) {
            // Tilted about the upright, and stretched so that a texel is as wide as before once foreshortened.
            const Vec3 scale(pixels_per_texel / cosine(tilt), 100, 1);
            studio.instances = {{checker, 0, make_transform(Vec3(0), rotation(tilt), scale)}};
            for (int step = 0; step < 10; ++step) {
                studio.frame.viewpoint = props::side_view({0.1f * static_cast<float>(step), 0, 0}, 16);
                studio.frame.viewpoint.near_m = -200;
                const Image base = studio.draw_passes().at("gbuffer 0");
                for (int x = 0; x < base.size.x; ++x) {
                    // The right answer is the share of the pixel that white covers: then no stripe's width pulses,
                    // and only the pixel that an edge crosses is grey.
                    const float left = static_cast<float>(2 * x - base.size.x) / 2 + studio.frame.viewpoint.focus.x;
                    float white = 0;
                    for (int part = 0; part < 100; ++part) {
                        const float texel = (left + (static_cast<float>(part) + 0.5f) / 100) / pixels_per_texel;
                        white += glm::mod(std::floor(texel), 2.0f) / 100;
                    }
                    ASSERT_NEAR(base.at(x, 16).r / 255.0f, white, 0.07)
                        << pixels_per_texel << " px, tilt " << tilt << ", x " << x;
                }
            }
        }
    }
}

TEST_F(StillnessTest, P2_TheGapBetweenStillThingsNeverChanges) {
    Studio studio = plain_studio({.texel_rows = 40});
    studio.frame = {.window_size = {240, 120}, .drain = 1};
    for (const bool second_may_move : {false, true}) {
        // A metre is a texel here.
        studio.instances = {
            {studio.model, 0, make_transform({10.3f, 0, 0}, Mat3(1), Vec3(4)), {.play = 1}},
            {studio.model, 0, make_transform({20.7f, 0, 0}, Mat3(1), Vec3(4)), {.play = 1, .moves = second_may_move}}};
        std::set<int> gaps;
        std::set<int> places;
        for (int step = 0; step < 24; ++step) {
            studio.frame.viewpoint = props::side_view({0.25f * static_cast<float>(step), 0, 0}, 20);
            const std::vector<int> edges = yellow_edges(studio.draw(), 60);
            ASSERT_EQ(edges.size(), 4U);
            gaps.insert(edges[2] - edges[1]);
            places.insert(edges[0]);
        }
        EXPECT_EQ(gaps.size(), 1U);
        EXPECT_GE(places.size(), 17U);
    }
}

TEST_F(StillnessTest, P3_ArtPixelsAreEqualAtAnyWindowSize) {
    Studio studio(*gpu);
    // Grain gives every texel a colour of its own.
    studio.looks.flat.grade.grain = 1;
    for (const auto& [size, scale] : {std::pair{Int2(1280, 800), 3}, {Int2(1366, 768), 3}, {Int2(2560, 1440), 6}}) {
        studio.frame = {.window_size = size, .viewpoint = props::side_view(Vec3(0), 6), .drain = 1};
        const Image picture = studio.draw();
        ASSERT_EQ(picture.size, size);
        std::set<int> column_phases;
        std::set<int> row_phases;
        for (int x = 1; x < size.x; ++x) {
            if (picture.at(x, 100) != picture.at(x - 1, 100)) column_phases.insert(x % scale);
        }
        for (int y = 1; y < size.y; ++y) {
            if (picture.at(100, y) != picture.at(100, y - 1)) row_phases.insert(y % scale);
        }
        EXPECT_EQ(column_phases.size(), 1U);
        EXPECT_EQ(row_phases.size(), 1U);
    }
}

TEST_F(StillnessTest, W4_AWideWindowShowsTheSameHeightAndKeepsSquaresSquare) {
    Studio studio = plain_studio({});
    studio.instances = {{studio.model, 0, make_transform(Vec3(0), Mat3(1), Vec3(3))}};
    for (const Int2 size : {Int2(2560, 1440), Int2(3440, 1440), Int2(5120, 1440)}) {
        studio.frame.window_size = size;
        const Image picture = studio.draw();
        const std::vector<int> edges = yellow_edges(picture, 720);
        ASSERT_EQ(edges.size(), 2U);
        EXPECT_EQ(edges[1] - edges[0], 720);
        EXPECT_EQ(yellow_edges(picture, 360), edges);
        EXPECT_EQ(yellow_edges(picture, 1079), edges);
        EXPECT_TRUE(yellow_edges(picture, 359).empty());
        EXPECT_TRUE(yellow_edges(picture, 1080).empty());
    }
}

TEST_F(StillnessTest, ACableIsUnbrokenNearAndFar) {
    Studio studio(*gpu);
    Model model{.materials = {{}}, .shapes = {{}}};
    const auto sagging = [](int knot) {
        return Vertex{.position = {knot, 0.02f * static_cast<float>(knot * knot), 0}};
    };
    for (int knot = -8; knot < 8; ++knot)
        model.shapes[0].lines.insert(model.shapes[0].lines.end(), {sagging(knot), sagging(knot + 1)});
    const ModelHandle cable = studio.renderer->add_model(model);
    studio.frame.window_size = {427, 240};
    for (const float distance_m : {8.0f, 31.0f, 55.0f}) {
        studio.instances = {props::placed(cable, 0, {0, 0, -distance_m})};
        std::set<int> columns;
        for (const auto& texel : silhouette(studio)) columns.insert(texel.first);
        ASSERT_GT(columns.size(), 20U);
        EXPECT_EQ(std::ssize(columns), *columns.rbegin() - *columns.begin() + 1) << distance_m << " m";
    }
}

}  // namespace
}  // namespace tidefold
