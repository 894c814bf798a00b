#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "render/props.hpp"
#include "tidefold/render/material_table.hpp"
#include "tidefold/render/projection.hpp"
#include "tidefold/render/recording_gpu.hpp"
#include "tidefold/render/shadow_cache.hpp"
#include "tidefold/render/uniforms.hpp"

namespace tidefold {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class RendererTest : public testing::Test {
protected:
    std::vector<std::string> draw() {
        std::vector<std::string> passes;
        renderer->observe_passes([&](std::string_view name, auto, Int2) { passes.emplace_back(name); });
        gpu.passes.clear();
        frame.instances = instances;
        renderer->draw(frame);
        return passes;
    }

    FrameCounts counts_of(int shape, const Vec3& position) {
        instances = {props::placed(model, shape, position)};
        draw();
        return renderer->counts();
    }

    RecordingGpu gpu;
    std::unique_ptr<Renderer> renderer = *Renderer::create(gpu, {});
    ModelHandle model = renderer->add_model(props::model());
    std::vector<Instance> instances = props::corner(model);
    Looks looks;
    RenderFrame frame{.viewpoint = Viewpoint::looking_at({0, 2, 7}, {0, 2, 0}, radians(55)), .looks = &looks};
};

TEST_F(RendererTest, TheFlatLookRunsNoPassOfLight) {
    draw();
    EXPECT_THAT(draw(), ElementsAre("moving shadows", "gbuffer", "soft", "smooth", "lamps", "shade", "puddles", "glow",
                                    "bloom", "grade", "present"));
    frame.drain = 1;
    EXPECT_THAT(draw(), ElementsAre("gbuffer", "shade", "glow", "bloom", "grade", "present"));
}

TEST_F(RendererTest, PlayCreatesNoProgramsAndNoTargets) {
    const int programs = gpu.programs_created;
    draw();
    const int textures = gpu.textures_created;
    for (const float drain : {0.0f, 0.3f, 1.0f, 0.0f}) {
        frame.drain = drain;
        draw();
    }
    EXPECT_LE(programs, 30);
    EXPECT_EQ(gpu.programs_created, programs);
    EXPECT_EQ(gpu.textures_created, textures);
}

TEST(Renderer, DrawsWithEveryProgramBeforeTheFirstFrame) {
    RecordingGpu gpu;
    const auto renderer = Renderer::create(gpu, {});
    std::set<ProgramHandle> used;
    for (const RecordingGpu::Pass& pass : gpu.passes) {
        for (const RecordingGpu::Draw& draw : pass.draws) used.insert(draw.state.program);
    }
    std::vector<int> slots;
    slots.reserve(used.size());
    for (const ProgramHandle program : used) slots.push_back(static_cast<int>(program.slot));
    EXPECT_EQ(std::ssize(used), gpu.programs_created) << "it drew with " << testing::PrintToString(slots);
}

TEST_F(RendererTest, ResizingAndClosingLeaveNothingBehind) {
    draw();
    const std::size_t before = gpu.live_objects();
    for (int width = 600; width < 700; width += 7) {
        frame.window_size.x = width;
        draw();
    }
    EXPECT_EQ(gpu.live_objects(), before);
    renderer.reset();
    EXPECT_EQ(gpu.live_objects(), 0U);
}

TEST_F(RendererTest, StillShadowsAreDrawnAgainOnlyWhenTheyChange) {
    EXPECT_THAT(draw(), Contains("cached shadows"));
    EXPECT_THAT(draw(), testing::Not(Contains("cached shadows")));
    ++frame.cached_shadows_revision;
    EXPECT_THAT(draw(), Contains("cached shadows"));
    looks.deep.sun_yaw += 0.1f;
    EXPECT_THAT(draw(), Contains("cached shadows"));
}

TEST_F(RendererTest, CullsWhatIsOutOfView) {
    EXPECT_GT(counts_of(props::tree, Vec3(0)).triangles, 0U);
    for (const Vec3& away : {Vec3(0, 0, 12), Vec3(30, 0, 0), Vec3(0, 30, 0), Vec3(0, 0, -900)}) {
        EXPECT_EQ(counts_of(props::tree, away).draws, 0U);
    }
}

TEST_F(RendererTest, ThinsLeavesAndGrassWithDistance) {
    const FrameCounts near = counts_of(props::tree, Vec3(0));
    const FrameCounts far = counts_of(props::tree, {0, 0, -60});
    EXPECT_EQ(near.leaves, 300U);
    EXPECT_GT(far.leaves, 0U);
    EXPECT_LT(far.leaves, near.leaves / 4);
    EXPECT_LT(far.triangles, near.triangles / 4);
}

TEST_F(RendererTest, DropsSmallTrimAndSwapsInTheDistantMesh) {
    Model shapes{.materials = {{}}, .shapes = {{}, {}}};
    MeshBuilder(shapes.shapes[0].body).box(standing_box(Vec3(4)), {});
    MeshBuilder(shapes.shapes[0].trim).box(standing_box(Vec3(0.1f), {0, 2, 2}), {});
    shapes.shapes[1] = shapes.shapes[0];
    MeshBuilder(shapes.shapes[1].distant).panel({-2, 0}, {2, 4}, 2, {});
    model = renderer->add_model(shapes);
    EXPECT_EQ(counts_of(0, Vec3(0)).triangles, 24U);
    EXPECT_EQ(counts_of(1, Vec3(0)).triangles, 24U);
    EXPECT_EQ(counts_of(0, {0, 0, -60}).triangles, 12U);
    EXPECT_EQ(counts_of(1, {0, 0, -60}).triangles, 2U);
    EXPECT_EQ(counts_of(0, {0, 0, -300}).triangles, 0U);
}

TEST_F(RendererTest, CopiesOfAShapeAreOneDraw) {
    instances.clear();
    for (int copy = 0; copy < 20; ++copy) {
        instances.push_back(props::placed(model, props::wall, {0, 0, -10 - 3 * copy}, {.visibility = 0.9f}));
    }
    draw();
    EXPECT_EQ(renderer->counts().draws, 1U);
    EXPECT_EQ(renderer->counts().triangles, 20U * 12);
}

TEST(ShadowCacheProperty, ASprintDrawsATileAFrameAtMostAndNeverOutrunsIt) {
    const Mat3 sun = sun_axes({});
    Random random(5);
    ShadowCache cache(16);
    std::map<std::pair<int, int>, Vec2> drawn;
    Vec3 focus(0);
    float heading = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        const auto tiles = cache.stale_tiles(sun, focus, 0);
        ASSERT_TRUE(frame == 0 || tiles.size() <= 1) << "frame " << frame;
        for (const auto& tile : tiles)
            drawn[{tile.area.corner.x / 128, tile.area.corner.y / 128}] = tile.projection.focus * sun;

        const Vec2 asked = Vec2(focus * sun) + Vec2(random.in_box(Vec3(ShadowCache::reach_m)));
        const Int2 place = Int2(glm::floor(asked / ShadowCache::tile_m)) & 15;
        const Vec2 gap = glm::abs(drawn.at({place.x, place.y}) - asked);
        ASSERT_LE(std::max(gap.x, gap.y), ShadowCache::tile_m / 2 + 0.01f) << "frame " << frame;
        heading += random.spread(0.1f);
        focus += direction_of(heading) * (10 * tick_s);
    }
}

TEST(TexelGridProperty, CoversAnyWindowWithAMarginForTheRemainder) {
    Random random(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const int width = 1 + random.below(6000);
        const TexelGrid grid = TexelGrid::covering({width, 1 + random.below(3000)}, 240);
        EXPECT_GE(std::min(grid.margin().x, grid.margin().y), grid.scale);
        EXPECT_LT(grid.size.y, 2 * 240);
    }
    EXPECT_EQ(TexelGrid::covering({1280, 720}, 240).scale, 3);
    EXPECT_EQ(TexelGrid::covering({1280, 720}, 360).scale, 2);
}

TEST(MaterialTable, SharesColumnsAndGivesTheNearestWhenFull) {
    MaterialTable table;
    std::vector<Material> materials{{.colour = {1, 0, 0}}, {.colour = {0, 1, 0}}};
    for (int step = 0; step < 255; ++step)
        materials.push_back({.smoothness = static_cast<float>(step) / 255, .foliage = true});
    materials.push_back({.smoothness = 0.5f, .moss = 0.01f, .foliage = true});
    const std::vector<std::uint8_t> columns = table.columns_for(materials);
    EXPECT_EQ(columns[0], columns[1]);
    EXPECT_EQ(table.size(), 256U);
    EXPECT_EQ(columns.back(), columns[2 + 128]);
}

TEST(Looks, LoadFromContentAndNameTheirMistakes) {
    const std::filesystem::path folder = TIDEFOLD_SOURCE_DIR "/content/looks";
    const Result<Looks> looks = load_looks(folder / "afternoon.toml", folder / "folded.toml");
    ASSERT_TRUE(looks) << looks.error().text();
    EXPECT_FLOAT_EQ(looks->flat.grade.contrast, 35);

    const std::filesystem::path wrong = testing::TempDir() + "wrong_look.toml";
    std::ofstream(wrong) << "[grade]\ncontrast = 350\n";
    const Result<Looks> refused = load_looks(folder / "afternoon.toml", wrong);
    ASSERT_FALSE(refused);
    EXPECT_THAT(refused.error().text(), HasSubstr("wrong_look.toml:2: "));
    EXPECT_THAT(refused.error().text(), HasSubstr("contrast"));
}

}  // namespace
}  // namespace tidefold
