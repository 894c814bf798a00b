#include "tidefold/program/play/game.hpp"

#include <gtest/gtest.h>

#include "program/run_program.hpp"
#include "support/folders.hpp"
#include "tidefold/program/play/screen.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/replay.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

class DrawnGame : public testing::Test {
protected:
    std::unique_ptr<Game> start(const Level& level) {
        return Game::create(level, make_world(level), *screen.renderer, content_folder).value();
    }

    Image picture(Game& game, Int2 size) {
        game.view().draw(size);
        return screen.renderer->picture();
    }

    Screen screen = Screen::open_hidden("low").value();
    Level crossing = load_level(crossing_level, content_folder).value();
};

TEST_F(DrawnGame, R1EveryTicksHashIsTheSameHeadlessAndAtAnyFrameRate) {
    const Level street = load_level("street", content_folder).value();
    std::vector<Command> commands;
    std::vector<std::uint64_t> headless;
    const BotRun run = play_at_random(street, 10'000, 5, [&](const Command& command, const World& after) {
        commands.push_back(command);
        headless.push_back(state_hash(after));
    });
    ASSERT_GT(run.world.folds, 10);

    for (const int rate : {30, 144}) {
        const auto game = start(street);
        std::vector<std::uint64_t> drawn;
        game->after_each_tick(
            [&](const Command& /*command*/, const World& after) { drawn.push_back(state_hash(after)); });
        Script script(commands, street.spawn.yaw);
        // The view follows every frame. Rasterising them all would take minutes, so one every five seconds is.
        for (int frame = 0; !script.done(); ++frame) {
            game->advance(script, 1.0f / static_cast<float>(rate));
            if (frame % (5 * rate) == 0) game->view().draw({128, 72});
        }
        EXPECT_TRUE(drawn == headless) << rate;
    }
}

TEST_F(DrawnGame, AFoldSlowsTheTicksAndThenLetsThemGo) {
    std::vector<Command> commands(600, {.yaw = quantise_angle(0)});
    commands[60].buttons.set(Button::fold);
    Script script(commands, 0);
    const auto game = start(crossing);
    std::vector<int> ticks_by_second;
    for (int second = 0; second < 3; ++second) {
        const int before = game->world().tick;
        for (int frame = 0; frame < 120; ++frame) game->advance(script, 1.0f / 120);
        ticks_by_second.push_back(game->world().tick - before);
    }
    EXPECT_EQ(ticks_by_second[0], 60);
    EXPECT_LT(ticks_by_second[1], 55);
    EXPECT_EQ(ticks_by_second[2], 60);
}

TEST_F(DrawnGame, AfterAFallThePilotFacesTheWayOfTheCheckpoint) {
    Command backwards{.yaw = quantise_angle(pi / 2)};
    backwards.set_stick({0, 1});
    Script script(std::vector(2000, backwards), 0);
    const auto game = start(crossing);
    while (!script.done() && (game->world().deaths == 0 || game->world().dying_ticks > 0))
        game->advance_one_tick(script);
    ASSERT_EQ(game->world().deaths, 1);
    EXPECT_EQ(script.look(1).x, crossing.spawn.yaw);
}

TEST_F(DrawnGame, G3MirroredNodesAreDrawnLitAndMetFromOutside) {
    // An octahedron, which every one of these scales maps on to itself.
    const std::vector<float> corners{1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1};
    const std::vector<char> faces{0, 2, 4, 2, 1, 4, 1, 3, 4, 3, 0, 4, 2, 0, 5, 1, 2, 5, 3, 1, 5, 0, 3, 5};
    const ScratchFolder folder;
    folder.write("mesh.bin",
                 std::string(reinterpret_cast<const char*>(corners.data()), 72) + std::string(faces.data(), 24));
    const std::string path = folder.write("level.toml", R"(version = 1
        thing = [{ kind = "spawn" }, { kind = "block", at = [0, -1, 0], size = [4, 1, 4] },
                 { kind = "model", path = "mesh.gltf", at = [0, 20, 0] }])");
    std::optional<Image> plain;
    for (const std::string nodes :
         {R"({"mesh": 0})", R"({"mesh": 0, "scale": [-1, 1, 1]})", R"({"mesh": 0, "scale": [-1, -1, 1]})",
          R"({"scale": [-1, 1, 1], "children": [1]}, {"mesh": 0, "scale": [1, 1, -1]})"}) {
        SCOPED_TRACE(nodes);
        folder.write("mesh.gltf",
                     R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [)" + nodes + R"(],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 72, "componentType": 5121, "count": 24, "type": "SCALAR"}],
            "bufferViews": [{"buffer": 0, "byteLength": 96}], "buffers": [{"uri": "mesh.bin", "byteLength": 96}]})");
        const Level level = load_level(path, content_folder).value();
        const auto game = start(level);
        const auto hit = cast_ray(surroundings_of(level, game->world()), {0.2f, 25, 0.3f}, {0, -10, 0});
        ASSERT_TRUE(hit);
        EXPECT_LT(glm::distance(hit->face_normal, glm::normalize(Vec3(1))), 1e-4f);

        game->view().pin(Viewpoint::looking_at({0.7f, 21, 2.5f}, {0, 20, 0}, radians(56)));
        game->hold(Script({}, 0), 0, false);
        const Image drawn = picture(*game, {240, 240});
        if (!plain) plain = drawn;
        int differing = 0;
        for (std::size_t i = 0; i < drawn.texels.size(); ++i) {
            differing += glm::distance(Vec3(drawn.texels[i]), Vec3(plain->texels[i])) > 8 ? 1 : 0;
        }
        EXPECT_LT(differing, 100);
    }
}

}  // namespace
}  // namespace tidefold
