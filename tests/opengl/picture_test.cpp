// What the looks, the culling and the materials promise of a picture.
#include <bit>

#include "opengl/studio.hpp"
#include "tidefold/core/noise.hpp"
#include "tidefold/render/programs.hpp"

namespace tidefold {
namespace {

class PictureTest : public DrawnTest {
protected:
    PictureTest() {
        studio.looks = load_looks(TIDEFOLD_SOURCE_DIR "/content/looks/afternoon.toml",
                                  TIDEFOLD_SOURCE_DIR "/content/looks/folded.toml")
                           .value();
        studio.frame = {.window_size = {214, 120},
                        .viewpoint = Viewpoint::looking_at({0, 2, 8}, {0, 1, 0}, radians(55))};
    }

    [[nodiscard]] Rgba at(const Image& image, const Vec3& point) const {
        const Vec2 screen = studio.frame.viewpoint.on_screen(point) * Vec2(60, -60);
        return image.at(image.size.x / 2 + static_cast<int>(screen.x), image.size.y / 2 + static_cast<int>(screen.y));
    }

    Studio studio{*gpu, {.texel_rows = 120}};
};

int colourfulness(const Rgba& colour) {
    return std::max({colour.r, colour.g, colour.b}) - std::min({colour.r, colour.g, colour.b});
}

TEST_F(PictureTest, NoLightReachesTheFlatLook) {
    studio.instances = props::corner(studio.model);
    const Lamp lamp{.position = {0, 1, 2}, .colour = Vec3(9)};
    for (const float drain : {0.0f, 1.0f}) {
        studio.frame.drain = drain;
        studio.frame.lamps = {};
        studio.looks.deep.sun_colour = Vec3(3);
        const Image before = studio.draw();
        studio.frame.lamps = {&lamp, 1};
        studio.looks.deep.sun_colour = Vec3(0);
        EXPECT_EQ(texels_differing(before, studio.draw()) == 0, drain == 1);
    }
}

TEST_F(PictureTest, OnlyReservedColoursSurviveFlatAndYellowStaysYellow) {
    studio.instances = {props::placed(studio.model, props::wall, {-3, 0, -4}),
                        props::placed(studio.model, props::sign, {2, 0, 0}, {.play = 1})};
    for (const float drain : {0.0f, 1.0f}) {
        studio.frame.drain = drain;
        for (const float sun_yaw : {0.0f, pi}) {
            studio.looks.deep.sun_yaw = sun_yaw;
            const Image picture = studio.draw();
            EXPECT_EQ(colourfulness(at(picture, {-3, 2, -3})) < 16, drain == 1);
            const Vec3 yellow(at(picture, {2, 0.8f, 0.1f}));
            EXPECT_GT(yellow.r, 170);
            // That of #ffc72e is 44 degrees.
            EXPECT_NEAR(60 * (yellow.g - yellow.b) / (yellow.r - yellow.b), 44, 3);
        }
    }
}

TEST_F(PictureTest, ShadowsFallAwayFromTheSunWhetherCachedOrMoving) {
    studio.looks.deep.sun_yaw = radians(-90);
    for (const Shadow shadow : {Shadow::cached, Shadow::moving, Shadow::none}) {
        studio.instances = {
            props::placed(studio.model, props::ground, Vec3(0)),
            {studio.model, props::sign, make_transform({-1, 0, -1}, Mat3(1), {1, 1, 10}), {.shadow = shadow}}};
        ++studio.frame.cached_shadows_revision;
        const Image picture = studio.draw();
        EXPECT_EQ(at(picture, {-3, 0, -1}).r + 30 < at(picture, {3, 0, -1}).r, shadow != Shadow::none);
    }
}

TEST_F(PictureTest, ASpotLampLightsOnlyItsCone) {
    studio.looks.deep.sun_colour = Vec3(0);
    studio.looks.deep.grade.bloom = 0;
    studio.instances = {props::placed(studio.model, props::ground, Vec3(0))};
    const Image unlit = studio.draw();
    Lamp lamp{.position = {-3, 2, 0}, .colour = Vec3(6)};
    for (const bool spot : {false, true}) {
        if (spot) lamp.inner_angle = lamp.outer_angle = radians(25);
        studio.frame.lamps = {&lamp, 1};
        const Image lit = studio.draw();
        EXPECT_GT(at(lit, {-3, 0, 0}).r, at(unlit, {-3, 0, 0}).r + 30);
        EXPECT_EQ(at(lit, {-1.3f, 0, 0}) == at(unlit, {-1.3f, 0, 0}), spot);
    }
}

TEST_F(PictureTest, G2_AVertexColourReachesTheShaderUnchanged) {
    Model model{.materials = {{}}, .shapes = {{}}};
    MeshBuilder(model.shapes[0].body).panel({-2, 0}, {2, 2}, 0, {0, Vec3(0.5f)});
    studio.instances = {props::placed(studio.renderer->add_model(model), 0, Vec3(0))};
    // The G-buffer holds its square root.
    EXPECT_NEAR(square(at(studio.draw_passes().at("gbuffer 0"), {0, 1, 0}).r / 255.0f), 0.5, 1.0 / 255);
}

TEST_F(PictureTest, G3_MirroredShapesFaceOutwards) {
    Model model{.materials = {{}}, .shapes = {{}}};
    MeshBuilder(model.shapes[0].body).ellipsoid(Vec3(0), Vec3(1.5f), 24, {});
    const ModelHandle ball = studio.renderer->add_model(model);
    const Vec3 centre(0, 1, 0);
    for (const Vec3& scale : {Vec3(1), Vec3(-1, 1, 1), Vec3(-1, -1, 1), Vec3(-1)}) {
        studio.instances = {{ball, 0, make_transform(centre, Mat3(1), scale)}};
        const Image facing = studio.draw_passes().at("gbuffer 1");
        for (const Vec3& outwards : {Vec3(0.6f, 0, 0.8f), Vec3(0, 0.6f, 0.8f)}) {
            EXPECT_GT(glm::dot(Vec3(at(facing, centre + outwards * 1.5f)) / 127.5f - 1.0f, outwards), 0.97f);
        }
    }
}

TEST_F(PictureTest, OcclusionCullingChangesNoTexelOfRandomTowns) {
    Studio unculled(*gpu, {.occlusion_culling = false, .texel_rows = 120});
    unculled.looks = studio.looks;
    std::size_t saved = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random(seed);
        studio.instances.clear();
        for (int thing = 0; thing < 60; ++thing) {
            const Vec3 position = random.in_box({20, 1, 12}) - Vec3(0, 0, 8);
            const Mat3 turn = rotation(random.spread(pi), 0, thing % 7 == 0 ? 0.3f : 0);
            const Vec3 scale(thing % 5 == 0 ? -1 : 1, 1, 1);
            const Appearance appearance{.visibility = thing % 11 == 0 ? 0.5f : 1,
                                        .push_m = seed % 2 == 1 && thing % 3 == 0 ? 30.0f : 0,
                                        .cut = thing % 2 == 0};
            studio.instances.push_back(
                {studio.model, props::wall + thing % 4, make_transform(position, turn, scale), appearance});
        }
        const Vec3 eye = random.in_box({8, 2, 2}) + Vec3(0, 3, 12);
        studio.frame.viewpoint = seed % 2 == 1 ? props::side_view(eye - Vec3(0, 0, 12), 6)
                                               : Viewpoint::looking_at(eye, {0, 2, -5}, radians(55));
        studio.frame.drain = static_cast<float>(seed % 2);
        studio.frame.cut_m = seed % 2 == 1 ? 0 : -infinity;
        unculled.frame = studio.frame;
        unculled.instances = studio.instances;
        for (Instance& instance : unculled.instances) instance.model = unculled.model;

        const auto expected = unculled.draw_passes();
        for (const auto& [pass, image] : studio.draw_passes()) {
            EXPECT_EQ(texels_differing(image, expected.at(pass)), 0) << pass << ", seed " << seed;
        }
        saved += unculled.renderer->counts().triangles - studio.renderer->counts().triangles;
    }
    EXPECT_GT(saved, 10'000U);
}

TEST_F(DrawnTest, NoiseAgreesInCppAndGlsl) {
    const std::string head = "#version 450 core\n";
    const Result<ProgramHandle> program =
        gpu->create_program({"noise", head + "#define RELAY_UNIFORMS\n" + shader_source("screen.vert"),
                             head + shader_source("noise.glsl") + R"(
            out vec4 bytes;
            void main() {
                vec2 at = floor(gl_FragCoord.xy) - 16.0;
                float noise = at.x < 0.0 ? cell_noise(ivec2(at) * 977, 7u) : value_noise(at * 0.375, 7u);
                bytes = unpackUnorm4x8(floatBitsToUint(noise));
            })"});
    ASSERT_TRUE(program) << program.error().text();
    const TextureHandle target = gpu->create_texture({.size = {32, 32}});
    gpu->begin_pass({.colours = {target}, .area = {.size = {32, 32}}});
    const DrawRange triangle{.count = 3};
    gpu->draw({*program}, {}, {&triangle, 1});
    const Image image = gpu->read_texture(target, {32, 32});
    for (int y = -16; y < 16; ++y) {
        for (int x = -16; x < 0; ++x)
            EXPECT_EQ(std::bit_cast<float>(image.at(x + 16, 15 - y)), cell_noise(Int2(x, y) * 977, 7));
        for (int x = 0; x < 16; ++x)
            EXPECT_NEAR(std::bit_cast<float>(image.at(x + 16, 15 - y)), value_noise(Vec2(x, y) * 0.375f, 7), 1e-6);
    }
}

TEST_F(DrawnTest, ARefusedShaderIsAnErrorThatNamesIt) {
    const Result<ProgramHandle> program =
        gpu->create_program({"broken.frag", "#version 450 core\nvoid main() {}", "nonsense"});
    ASSERT_FALSE(program);
    EXPECT_TRUE(program.error().text().starts_with("broken.frag: the graphics driver refused"));
}

}  // namespace
}  // namespace tidefold
