// What fog, shafts and rooms promise of a picture.
#include "opengl/studio.hpp"
#include "tidefold/render/fog_frame.hpp"

namespace tidefold {
namespace {

constexpr Int2 window_size{192, 108};

/// A black wall 6 m behind the origin, seen side on from 12 m before it, under a sun that is straight overhead.
class FogTest : public DrawnTest {
protected:
    FogTest() {
        DeepLook& look = studio.looks.deep;
        look.haze_per_m = look.shafts = 0;
        look.sun_height = radians(89);
        look.fog = {.patchiness = 0, .colour = Vec3(0), .sunlit = 0};
        studio.frame = {.window_size = window_size,
                        .viewpoint = Viewpoint::looking_at({0, 0, 12}, Vec3(0), radians(30)),
                        .ambience = {.fog = &fog}};
        studio.instances = {box(0, {0, 0, -6}, {30, 20, 1})};
    }

    [[nodiscard]] Instance box(float tone, const Vec3& centre, const Vec3& size) const {
        Model model{.materials = {{.colour = Vec3(tone)}}};
        MeshBuilder(model.shapes.emplace_back().body).box({size / -2.0f, size / 2.0f}, {});
        return {studio.renderer->add_model(model), 0, make_transform(centre), {.snaps = false}};
    }

    /// The red light, before the grade, where a point appears.
    float light_at(const Vec3& point) {
        auto passes = studio.draw_passes();
        const Image& image = passes.at(passes.contains("halos") ? "halos" : "shade");
        const Int2 at = Vec2(image.size) / 2.0f + studio.frame.viewpoint.on_screen(point) * Vec2(54, -54);
        const float share = square(static_cast<float>(image.at(at.x, at.y).r) / 255);
        return share / (1 - share);
    }

    void add_bank(const Vec3& centre, const Vec3& radii, float per_m) {
        fog.banks.push_back({make_transform(centre, Mat3(1), radii), per_m});
    }

    Studio studio{*gpu, {.texel_rows = window_size.y}};
    FogFrame fog;
};

TEST_F(FogTest, ABankHidesAsMuchAsItsDensitySaysAndOnlyWhatIsBehindIt) {
    studio.looks.deep.fog.colour = Vec3(1);
    for (const float per_m : {0.05f, 0.2f, 0.6f}) {
        fog.banks.clear();
        add_bank(Vec3(0), Vec3(2), per_m);
        // Through its centre, a bank holds two thirds of what an even one would.
        EXPECT_NEAR(light_at(Vec3(0)), 1 - std::exp(-per_m * 4 * 2 / 3), 0.04) << per_m;
        EXPECT_LT(light_at({2.6f, 0, 0}), 0.01f);
    }
    studio.instances.push_back(box(0, {0, 0, 4}, {1, 1, 0.1f}));
    EXPECT_LT(light_at(Vec3(0)), 0.01f);
}

TEST_F(FogTest, GroundFogThinsWithHeight) {
    studio.looks.deep.fog = {.per_m = 0.1f, .level_m = -2, .thickness_m = 0.6f, .patchiness = 0, .colour = Vec3(1)};
    EXPECT_GT(light_at({0, -2.6f, 0}), 8 * light_at({0, 2.6f, 0}));
}

TEST_F(FogTest, AShaftFallsThroughAGapInARoofAndFollowsIt) {
    studio.looks.deep.fog.sunlit = 1;
    add_bank(Vec3(0), {12, 6, 4}, 0.1f);
    for (const float gap_x : {-2.0f, 2.0f}) {
        studio.instances.resize(1);
        for (const float side : {-1.0f, 1.0f})
            studio.instances.push_back(box(0, {gap_x + side * 10.7f, 7, 0}, {20, 0.2f, 20}));
        EXPECT_GT(light_at({gap_x, 0, 0}), 0.2f);
        EXPECT_LT(light_at({-gap_x, 0, 0}), 0.02f);
        EXPECT_LT(light_at({gap_x + 1.4f, 0, 0}), 0.04f) << "its edge is sharp";
    }
}

TEST_F(FogTest, ALampHasAHaloOnlyInFog) {
    const Lamp lamp{.position = Vec3(0), .colour = Vec3(6), .range_m = 3};
    studio.frame.lamps = {&lamp, 1};
    EXPECT_LT(light_at({0.3f, 0, 0}), 0.005f);
    add_bank(Vec3(0), Vec3(5), 0.1f);
    EXPECT_GT(light_at({0.3f, 0, 0}), 0.02f);
    EXPECT_GT(light_at({0.3f, 0, 0}), 3 * light_at({2, 0, 0}));
}

TEST_F(FogTest, ARoomDimsTheSkysLightOnWhatIsInItAndNothingElse) {
    studio.looks.deep.sun_colour = Vec3(0);
    studio.instances = {box(0.5f, {0, 0, -0.5f}, {30, 20, 1})};
    const float open = light_at({2, 0, 0});
    fog.rooms = {{make_transform({2, 0, 0}, Mat3(1), Vec3(1.5f)), Vec3(0.3f), 0.25f}};
    EXPECT_NEAR(light_at({2, 0, 0}), 0.25f * open, 0.05f * open);
    EXPECT_NEAR(light_at({-2, 0, 0}), open, 0.05f * open);
}

}  // namespace
}  // namespace tidefold
