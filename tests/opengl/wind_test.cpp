// Where the real shaders put things is read back from the G-buffer, through an orthographic lens.
#include <glm/matrix.hpp>

#include "opengl/studio.hpp"
#include "tidefold/render/wind_frame.hpp"

namespace tidefold {
namespace {

constexpr int rows = 96;
constexpr float half_height_m = 1.5f;
constexpr float texel_m = 2 * half_height_m / rows;
constexpr Vec3 root_colour{1, 0, 0};
constexpr Vec3 tip_colour{0, 0, 1};

/// Each way in which a swaying vertex reaches the device.
enum class Kind : std::uint8_t { leaf, blade, line, sheet, fading, textured };
constexpr std::array every_kind{Kind::leaf, Kind::blade, Kind::line, Kind::sheet, Kind::fading, Kind::textured};

/// A red speck at a root and a blue one at a tip, in a wind that blows along +X.
class WindTest : public DrawnTest {
protected:
    struct Seen {
        Vec2 root{0};  // in metres right and up, from where it rests
        Vec2 tip{0};
    };

    WindTest() {
        wind.wind = {.towards = {1, 0}, .horizontal_m = 0.8f, .vertical_m = 0.4f, .gusts = {.strength = 0}};
        studio.frame = {.window_size = {rows, rows}, .drain = 1, .ambience = {.wind = &wind}};
    }

    /// Whatever the transform, the specks lie at the same places in the world.
    void plant(Kind kind, Vec2 tip_weight = {1, 0.5f}, const Mat4& transform = Mat4(1), Vec2 root_weight = {0, 0}) {
        Model model{.materials = {{.double_sided = true, .alpha_cutoff = kind == Kind::textured ? 0.5f : 0}}};
        Shape& shape = model.shapes.emplace_back();
        const auto add_speck = [&](const Vec3& centre, const Vec3& colour, Vec2 weight) {
            const auto corner = [&](float right_m, float up_m) {
                return Vertex{.position = transform_point(glm::inverse(transform), centre + Vec3(right_m, up_m, 0)),
                              .colour = {colour, 1},
                              .sway = weight};
            };
            if (kind == Kind::leaf) {
                shape.leaves.push_back({corner(0, 0).position, world_up, colour, 0.25f, 0, 0, weight});
            } else if (kind == Kind::line) {
                shape.lines.insert(shape.lines.end(), {corner(0, -0.12f), corner(0, 0.12f)});
            } else {
                Mesh& mesh = kind == Kind::blade ? shape.blades : shape.body;
                for (const Vertex& vertex : {corner(-0.05f, -0.1f), corner(0.05f, -0.1f), corner(0, 0.2f)}) {
                    mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                    mesh.vertices.push_back(vertex);
                }
            }
        };
        add_speck(tip - world_up, root_colour, root_weight);
        add_speck(tip, tip_colour, tip_weight);
        const Appearance appearance{.visibility = kind == Kind::fading ? 0.999f : 1};
        studio.instances = {{studio.renderer->add_model(model), 0, transform, appearance}};
        studio.frame.viewpoint = props::side_view(tip - world_up / 2.0f, half_height_m);
        studio.frame.ambience.wind = nullptr;
        rest_ = specks();
        studio.frame.ambience.wind = &wind;
    }

    Seen at(float time_s) {
        studio.frame.time_s = time_s;
        const Seen seen = specks();
        return {seen.root - rest_.root, seen.tip - rest_.tip};
    }

    Studio studio{*gpu, {.texel_rows = rows}};
    WindFrame wind;
    Vec3 tip{0, 1, 0};

private:
    Seen specks() {
        const Image base = studio.draw_passes().at("gbuffer 0");
        std::array<Vec3, 2> sums{Vec3(0), Vec3(0)};
        for (int y = 0; y < base.size.y; ++y) {
            for (int x = 0; x < base.size.x; ++x) {
                const Rgba texel = base.at(x, y);
                if (texel.a > 0 && texel.g == 0) sums[texel.b > 0 ? 1 : 0] += Vec3(x, -y, 1);
            }
        }
        return {Vec2(sums[0]) * (texel_m / sums[0].z), Vec2(sums[1]) * (texel_m / sums[1].z)};
    }

    Seen rest_;
};

TEST_F(WindTest, RootsStayPutWhileTipsMove) {
    wind.wind.gusts.strength = 1;
    for (const Kind kind : every_kind) {
        // A root is held by having no green, or by its V coordinate alone.
        for (const Vec2 root_weight : {Vec2(0, 1), Vec2(1, 0)}) {
            SCOPED_TRACE(static_cast<int>(kind));
            plant(kind, {0.7f, 1}, Mat4(1), root_weight);
            Bounds swept;
            for (const float time_s : {0.0f, 1.0f, 2.0f, 3.0f, 5.0f}) {
                const Seen seen = at(time_s);
                EXPECT_EQ(seen.root, Vec2(0));
                swept.include({seen.tip, 0});
            }
            EXPECT_GT(swept.size().x, 0.15f);
        }
    }
}

TEST_F(WindTest, TheShaderFindsTheSameEddiesAndGustsAsTheRestOfTheGame) {
    Random random(1);
    for (int trial = 0; trial < 12; ++trial) {
        SCOPED_TRACE(trial);
        tip = random.in_box({400, 20, 400});
        wind.wind.eddy_m = random.between(1, 6);
        wind.wind.bias = random.between(0.1f, 0.5f);
        wind.wind.gusts.strength = 0;
        plant(Kind::leaf, {1, 1}, make_transform(tip + random.in_box(Vec3(9))));
        const float time_s = wind.wind.gust_arrival_s(random.below(90), tip) + random.between(0, 2.5f);
        const float eddy = wind.wind.eddy(tip, time_s);
        const Vec2 moved = at(time_s).tip;
        EXPECT_NEAR(moved.x, eddy * wind.wind.horizontal_m, 0.6f * texel_m);
        EXPECT_NEAR(moved.y, eddy * wind.wind.vertical_m, 0.6f * texel_m);
        wind.wind.gusts.strength = 0.8f;
        EXPECT_NEAR(at(time_s).tip.y, (eddy + 0.8f * wind.wind.gust(tip, time_s)) * wind.wind.vertical_m,
                    0.6f * texel_m);
    }
}

TEST_F(WindTest, NoTurnScaleOrMirrorChangesTheMotion) {
    wind.wind.gusts.strength = 1;
    const float time_s = wind.wind.gust_arrival_s(1, tip) + 0.8f;
    Random random(2);
    for (const Kind kind : {Kind::blade, Kind::line, Kind::sheet}) {
        plant(kind, {0.6f, 1});
        const Vec2 upright = at(time_s).tip;
        ASSERT_GT(upright.x, 0.15f);
        for (const Vec3& scale : {Vec3(1), Vec3(3, 0.4f, 1.5f), Vec3(-0.5f, 2, 1)}) {
            const Vec3 turn = random.in_box(Vec3(pi));
            plant(kind, {0.6f, 1}, make_transform(random.in_box(Vec3(3)), rotation(turn.x, turn.y, turn.z), scale));
            const Seen seen = at(time_s);
            EXPECT_EQ(seen.root, Vec2(0));
            EXPECT_LT(glm::distance(seen.tip, upright), 1.5f * texel_m);
        }
    }
}

TEST_F(WindTest, AGustReachesWhatIsDownwindLater) {
    wind.wind = {.towards = {1, 0}, .speed = 0, .vertical_m = 0.6f, .gusts = {.speed = 8}};
    const float begins_s = wind.wind.gust_arrival_s(0, tip);
    const auto lifted_at = [&](float x, float after_s) {
        tip.x = x;
        plant(Kind::leaf, {1, 1});
        return at(begins_s + after_s).tip.y - at(begins_s).tip.y;
    };
    EXPECT_GT(lifted_at(0, 0.8f), 0.35f);
    EXPECT_EQ(lifted_at(24, 0.8f), 0);
    EXPECT_EQ(lifted_at(0, 3.8f), 0);
    EXPECT_GT(lifted_at(24, 3.8f), 0.35f);
}

TEST_F(WindTest, StrengthDirectionShelterAndCurrentAreObeyed) {
    wind.wind = {.towards = {1, 0}, .speed = 0, .horizontal_m = 0.8f, .bias = 0, .gusts = {.strength = 0}};
    plant(Kind::leaf, {1, 1});
    // Gradient noise is a half at the origin.
    EXPECT_NEAR(at(0).tip.x, 0.4f, texel_m);
    wind.wind.towards = {-1, 0};
    wind.wind.strength = 2;
    EXPECT_NEAR(at(0).tip.x, -0.8f, texel_m);
    studio.instances[0].appearance.sway = {.horizontal = 0, .vertical = 3};
    EXPECT_LT(glm::distance(at(0).tip, Vec2(0, 0.3f)), texel_m);
    wind.draughts = {{.draught = {.strength = 0}}};
    EXPECT_EQ(at(0).tip, Vec2(0));
    studio.instances[0].appearance.sway = {.current = {1, 0}};
    EXPECT_NEAR(at(0).tip.x, 0.25f, texel_m);
}

TEST_F(WindTest, PlantsBendAwayFromTheFerrier) {
    wind.wind.strength = 0;
    for (const Kind kind : {Kind::leaf, Kind::blade}) {
        plant(kind, {1, 1});
        for (const float side : {-1.0f, 1.0f}) {
            wind.wader = tip + Vec3(-0.35f * side, -0.5f, 0);
            const Seen seen = at(0);
            EXPECT_GT(seen.tip.x * side, 0.4f);
            EXPECT_LT(seen.tip.y, -0.1f);
            EXPECT_EQ(seen.root, Vec2(0));
        }
        for (const Vec3& away : {Vec3(1.5f, -0.5f, 0), Vec3(0.35f, 1, 0)}) {
            wind.wader = tip + away;
            EXPECT_EQ(at(0).tip, Vec2(0));
        }
    }
}

TEST_F(WindTest, WhatIsBlownIntoThePictureIsNotCulled) {
    wind.wind = {.towards = {1, 0}, .speed = 0, .horizontal_m = 2, .bias = 0, .gusts = {.strength = 0}};
    plant(Kind::leaf, {1, 1});
    studio.frame.viewpoint.focus.x += 2;
    EXPECT_NEAR(at(0).tip.x, 1 - 2, texel_m);
}

TEST_F(WindTest, GrassBesideTheEyeIsNeverThrownAcrossThePicture) {
    Model model{.materials = {{.colour = {1, 0, 0}}}};
    Mesh& blades = model.shapes.emplace_back().blades;
    Random random(3);
    // A verge that runs from behind the eye into the picture, all of it to the left of the middle.
    for (int blade = 0; blade < 400; ++blade) {
        const Vec3 root = Vec3(-4, 0, 3) + random.in_box({0.5f, 0, 5});
        for (const Vec3& corner : {Vec3(-0.1f, 0, -0.2f), Vec3(0.1f, 0, 0.2f), Vec3(0, 1, 0)}) {
            blades.indices.push_back(static_cast<std::uint32_t>(blades.vertices.size()));
            blades.vertices.push_back({.position = root + corner, .sway = Vec2(corner.y)});
        }
    }
    studio.instances = {{studio.renderer->add_model(model)}};
    studio.frame.viewpoint = Viewpoint::looking_at({0, 0.5f, 5}, {0, 0.5f, 0}, radians(80));
    wind.wind.towards = {0, -1};
    for (int frame = 0; frame < 20; ++frame) {
        studio.frame.time_s = 0.37f * static_cast<float>(frame);
        const Image base = studio.draw_passes().at("gbuffer 0");
        int astray = 0;
        for (int index = 0; index < std::ssize(base.texels); ++index)
            astray += index % base.size.x > base.size.x / 2 && base.texels[index].a > 0 ? 1 : 0;
        ASSERT_EQ(astray, 0) << frame;
    }
}

TEST_F(WindTest, WhatSwaysDithersAwayBeforeItCanFillThePicture) {
    Model model{.materials = {{.colour = {1, 0, 0}}}};
    Mesh& cloth = model.shapes.emplace_back().body;
    MeshBuilder(cloth).panel({-0.4f, -0.3f}, {0.4f, 0.3f}, 0, {});
    for (Vertex& vertex : cloth.vertices) vertex.sway = {0.01f, 1};
    const ModelHandle handle = studio.renderer->add_model(model);
    studio.frame.viewpoint = Viewpoint::looking_at({0, 0, 6}, Vec3(0), radians(55));
    const auto texels_at = [&](float from_eye_m) {
        studio.instances.clear();
        const Image empty = studio.draw();
        studio.instances = {{handle, 0, make_transform({0, 0, 6 - from_eye_m})}};
        return texels_differing(studio.draw(), empty, 20);
    };
    EXPECT_GT(texels_at(3), 100);
    EXPECT_EQ(texels_at(0.8f), 0);
}

TEST_F(WindTest, ALeafKeepsEveryTexelAsItMoves) {
    plant(Kind::leaf, {1, 1});
    for (int frame = 1; frame < 20; ++frame) {
        const Vec2 texels = at(0.07f * static_cast<float>(frame)).tip / texel_m;
        EXPECT_LT(glm::distance(texels, glm::round(texels)), 1e-3f);
    }
}

}  // namespace
}  // namespace tidefold
