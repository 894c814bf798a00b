// Bounce light and caustics, from a level's file to the texels of the lamps' target.
#include "opengl/studio.hpp"
#include "rules/playground.hpp"
#include "tidefold/render/projection.hpp"
#include "tidefold/view/light/lighting.hpp"
#include "tidefold/view/stage.hpp"

namespace tidefold {
namespace {

constexpr Int2 window_size{256, 144};

class CastLight : public DrawnTest {
protected:
    void set(const std::string& things, const std::string& tables = "") {
        lighting.reset();
        scene = std::make_unique<Playground>(loaded(level_from(on_a_floor(things, tables), game_content())));
        lighting = Lighting::create(scene->level).value();
        const ModelHandle model = studio.renderer->add_model(scene->level.model);
        studio.instances.clear();
        for (const Part& part : scene->level.model.parts) {
            if (part.shape >= 0)
                studio.instances.push_back({.model = model, .shape = part.shape, .transform = part.transform});
        }
    }

    /// The light that has been cast, up to and with one pass. It is black if the pass was not needed.
    Image light_after(const std::string& pass, const Vec3& eye = {0, 9, 5}, float time_s = 0) {
        lighting->advance(Snapshot(scene->world, scene->world, 1), scene->world, infinity);
        studio.frame = {.window_size = window_size,
                        .viewpoint = Viewpoint::looking_at(eye, {0, 0, 0}, radians(55)),
                        .time_s = time_s,
                        .ambience = {.light = &lighting->frame(time_s, 0)}};
        auto passes = studio.draw_passes();
        return passes.contains(pass + " 0") ? passes[pass + " 0"] : passes["lamps"];
    }

    [[nodiscard]] int red_at(const Image& light, const Vec3& point) const {
        const Vec2 place = studio.frame.viewpoint.on_screen(point) * Vec2(1, -1);
        const Int2 texel = (Vec2(light.size) + place * static_cast<float>(window_size.y)) / 2.0f;
        return light.at(texel.x, texel.y).r;
    }

    Image caustics(const std::string& keys, float time_s = 0) {
        set(R"({ kind = "caustics", at = [0, -1, 0], size = [8, 4, 8], fade_m = 0.1)" + keys + R"( },
               { kind = "block", at = [0, 0, -2], size = [3, 2, 1] },)");
        return light_after("caustics", {0, 9, 5}, time_s);
    }

    static int total_green(const Image& light) {
        int total = 0;
        for (const Rgba& texel : light.texels) total += texel.g;
        return total;
    }

    Studio studio{*gpu, {.snapping = false, .texel_rows = window_size.y}};
    std::unique_ptr<Playground> scene;
    std::optional<Lighting> lighting;
};

constexpr const char* glow =
    R"({ kind = "glow", at = [-1, 0, 0], size = [2, 1, 2], colour = "#ffffff", strength = 14 },)";

TEST_F(CastLight, AStillPointKeepsItsBounceLightAsTheCameraPasses) {
    set(glow);
    for (const Vec3& point : {Vec3(-1, 0, 0), Vec3(1.7f, 0, 0.4f), Vec3(-2.2f, 0, -3.1f)}) {
        std::vector<int> lights;
        for (int stop = 0; stop < 12; ++stop) {
            const Image light = light_after("bounce", {-6 + 1.13f * static_cast<float>(stop), 9, 4});
            lights.push_back(red_at(light, point));
        }
        const auto [least, most] = std::ranges::minmax(lights);
        EXPECT_GT(least, 15);
        // The nearest texel is up to half of one from the point, and the light has a slope.
        EXPECT_LE(most - least, 1 + most / 25) << least << " to " << most;
    }
}

TEST_F(CastLight, AWallKeepsBounceLightFromTheFloorBehindIt) {
    const auto light_behind = [this](const std::string& wall) {
        set(glow + wall);
        return red_at(light_after("bounce", {3, 9, 4}), {2.6f, 0, 0});
    };
    EXPECT_GT(light_behind(""), 10);
    EXPECT_EQ(light_behind(R"({ kind = "block", at = [1.3, 0, 0], size = [0.4, 3, 30] },)"), 0);
}

TEST_F(CastLight, AGlowIsSwitchedWithWhatItNames) {
    set(R"({ kind = "volume", id = "beat", size = [1, 1, 1], timer = { on_s = 0.5, off_s = 0.5 } },
           { kind = "glow", size = [2, 1, 2], strength = 14, when = "beat" },)");
    scene->wait(10);
    EXPECT_GT(red_at(light_after("bounce"), Vec3(0)), 15);
    scene->wait(30);
    EXPECT_EQ(total_green(light_after("bounce")), 0);
}

TEST_F(CastLight, CausticsLightFloorAndWallInsideTheirBoxAndNothingOutside) {
    const Image light = caustics(", power = 0.1");
    EXPECT_GT(red_at(light, {2, 0, 2}), 5);
    EXPECT_GT(red_at(light, {0.3f, 1, -1.5f}), 5);
    EXPECT_EQ(red_at(light, {4.6f, 0, 0}), 0);
}

TEST_F(CastLight, EverySettingOfCausticsChangesThem) {
    const Image usual = caustics("", 1);
    for (const char* setting :
         {"tiling = [0.4, 0.8]", "offset = [0.5, 0]", "drift = [0.6, 0]", "speed = 2", "power = 2",
          "tint = \"#ff4000\"", "alpha = 0.4", "emission = 3", "smoothness = 1", "metallic = 1", "occlusion = 0"}) {
        EXPECT_GT(texels_differing(caustics(std::string(", ") + setting, 1), usual), 10) << setting;
    }
    EXPECT_LT(total_green(caustics(", power = 20", 1)), total_green(usual) * 3 / 4);
    EXPECT_EQ(total_green(caustics(", alpha = 0", 1)), 0);
}

TEST_F(CastLight, CausticsChangeWithTimeUnlessTheyAreHeldStill) {
    EXPECT_GT(texels_differing(caustics(", drift = [0, 0]", 0), caustics(", drift = [0, 0]", 0.5f), 4), 300);
    const std::string held = ", drift = [0, 0], speed = 0";
    EXPECT_EQ(texels_differing(caustics(held, 0), caustics(held, 0.5f)), 0);
}

TEST_F(CastLight, AProjectorMovesWithWhatItRides) {
    set(R"({ kind = "block", id = "hoist", at = [-3, 30, 0], size = [1, 1, 1], mover = { path = [[6, 0, 0]], travel_s = 1, wait_s = 2 } },
           { kind = "caustics", at = [-3, -1, 0], size = [3, 3, 3], fade_m = 0.1, power = 0.1, rides = "hoist" },)");
    for (const float x : {-3.0f, 3.0f}) {
        while (std::abs(scene->state("hoist").pose.position.x - x) > 0.01f) scene->wait(1);
        const Image light = light_after("caustics");
        EXPECT_GT(red_at(light, {x, 0, 0}), 5);
        EXPECT_EQ(red_at(light, {-x, 0, 0}), 0);
    }
}

}  // namespace
}  // namespace tidefold
