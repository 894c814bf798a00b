// Each test has an X server of its own, and xdotool's key and mouse events reach the game as a person's would.
// Nothing here sleeps and hopes: every step waits for the game's own probes, so a slow machine only takes longer.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "program/process.hpp"
#include "program/run_program.hpp"
#include "support/folders.hpp"
#include "support/harbour.hpp"
#include "tidefold/platform/folders.hpp"
#include "tidefold/program/play/play_loop.hpp"
#include "tidefold/rules/replay.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> cells_of(const std::string& row) {
    std::vector<std::string> cells;
    std::istringstream stream(row);
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    return cells;
}

class RealWindow : public testing::Test {
protected:
    void SetUp() override {
        // It picks a free display, and prints the number once it is listening.
        std::string number;
        ASSERT_TRUE(eventually([&] { return (number = server.output()).ends_with('\n') || server.ended(); }));
        ASSERT_FALSE(server.ended()) << server.output();
        number.pop_back();
        setenv("DISPLAY", (":" + number).c_str(), 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
    }

    void TearDown() override {
        game.reset();
        unsetenv("DISPLAY");
        unsetenv("SDL_VIDEODRIVER");
    }

    void run(const std::vector<std::string>& arguments) const {
        Process tool(arguments, folder / "tool.txt");
        EXPECT_EQ(tool.wait(), 0) << tool.output();
    }

    void start_playing(std::vector<std::string> arguments) {
        std::filesystem::remove(folder / "log.csv");
        arguments.insert(arguments.begin(), {executable_folder() / "tidefold", "play", "--json", "--size", "426x240",
                                             "--log", folder / "log.csv"});
        game.emplace(arguments, folder / "game.txt");
        ASSERT_TRUE(await([&] { return probe("tick") > 5; }));
        run({"xdotool", "mousemove", "640", "360"});
    }

    /// In the newest whole row of the game's log.
    [[nodiscard]] float probe(const std::string& name) const {
        std::string log = read_file(folder / "log.csv", 1U << 26U).value_or("");
        log.resize(log.rfind('\n') + 1);
        if (std::ranges::count(log, '\n') < 2) return 0;
        log.pop_back();
        const std::vector<std::string> names = cells_of(log.substr(0, log.find('\n')));
        return std::stof(cells_of(log.substr(log.rfind('\n') + 1)).at(std::ranges::find(names, name) - names.begin()));
    }

    testing::AssertionResult await(const std::function<bool()>& condition) {
        if (eventually([&] { return game->ended() || condition(); }) && !game->ended())
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << "at x " << probe("x") << ", tick " << probe("tick") << game->output();
    }

    /// Until the game has read whatever was sent before: it may be in the middle of a frame of up to six ticks.
    testing::AssertionResult await_frames() {
        const float tick = probe("tick");
        return await([&] { return probe("tick") > tick + 18; });
    }

    ScratchFolder folder;
    Process server{{"sh", "-c", "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 2>/dev/null"},
                   folder / "display.txt"};
    std::optional<Process> game;
};

bool finishes(const Level& level, const Replay& replay, const std::function<void(Command&)>& change) {
    World world = make_world(level);
    GameEvents events;
    for (Replay::Tick tick : replay.ticks) {
        change(tick.command);
        step(world, level, tick.command, events);
    }
    return world.finished;
}

TEST_F(RealWindow, APlayerTurnsRunsFoldsAndJumpsToTheGoal) {
    ASSERT_NO_FATAL_FAILURE(start_playing({crossing_level, "--record", folder / "run.replay"}));
    ASSERT_TRUE(await([&] {
        const float off_degrees = probe("view_yaw") + 90;
        if (std::abs(off_degrees) < 2) return true;
        // In moves short enough to stay inside the window, whichever way the pointer is captured.
        const int counts = std::clamp(static_cast<int>(off_degrees * 6), -180, 180);
        run({"xdotool", "mousemove_relative", "--", std::to_string(counts), "0"});
        return !static_cast<bool>(await_frames());
    }));

    run({"xdotool", "keydown", "w"});
    ASSERT_TRUE(await([&] { return probe("x") > 2; }));
    run({"xdotool", "keyup", "w", "key", "q"});
    ASSERT_TRUE(await([&] { return probe("flat") == 1; }));
    ASSERT_TRUE(await_frames());
    run({"xdotool", "keydown", "d", "keydown", "space"});
    ASSERT_TRUE(await([&] { return probe("x") > 15; }));
    EXPECT_LT(probe("z"), -12);
    run({"xdotool", "keyup", "d", "keyup", "space", "key", "Escape", "key", "x"});
    ASSERT_EQ(game->wait(), 0) << game->output();
    EXPECT_THAT(game->output(), HasSubstr(R"("finished":true)"));

    EXPECT_EQ(run_program({"replay", folder / "run.replay"}).status, 0);
    const Level level = load_level(crossing_level, content_folder).value();
    const Replay replay = read_replay(folder / "run.replay").value();
    EXPECT_TRUE(finishes(level, replay, [](Command& /*unchanged*/) {}));
    EXPECT_FALSE(finishes(level, replay, [](Command& command) { command.buttons.set(Button::jump, false); }));
    EXPECT_FALSE(finishes(level, replay, [](Command& command) { command.buttons.set(Button::fold, false); }));
    EXPECT_FALSE(finishes(level, replay, [](Command& command) { command.set_stick(Vec2(0)); }));
}

TEST_F(RealWindow, APlayerStartsAGameFromTheTitle) {
    game.emplace(std::vector<std::string>{executable_folder() / "tidefold", "play", porch_level, "--json", "--size",
                                          "426x240", "--log", folder / "log.csv"},
                 folder / "game.txt");
    ASSERT_TRUE(await([&] {
        run({"xdotool", "mousemove", "840", "250", "key", "Return"});
        return probe("tick") > 5;
    }));
    run({"xdotool", "key", "q"});
    ASSERT_TRUE(await([&] { return probe("flat") == 1; }));
    run({"xdotool", "key", "Escape", "key", "x"});
    ASSERT_EQ(game->wait(), 0) << game->output();
    EXPECT_THAT(game->output(), HasSubstr(R"("folds":1)"));
}

TEST_F(RealWindow, APlayerFightsRestsLevelsUpQuitsAndContinues) {
    // Everything is within reach of the start, so that nothing hangs on how long a key is held.
    const std::string level =
        folder.write("harbour.toml", harbour_text({{"[5, 0, 5]", "[0, 0, 0]"},
                                                   {"reach = [1, 2, 1]", "reach = [14, 2, 8]"},
                                                   {"[24, 0, 4]", "[34, 0, 4]"},
                                                   {"[22, 0, 0], yaw = 90", "[1.6, 0, 0], yaw = -90"}}));
    const auto press_until = [this](const char* how, const char* what, const std::function<bool()>& done) {
        return await([&] {
            run({"xdotool", how, what});
            return !await_frames() || done();
        });
    };
    ASSERT_NO_FATAL_FAILURE(start_playing({level}));
    const float born = probe("health");
    run({"xdotool", "click", "2"});
    ASSERT_TRUE(await([&] { return probe("target") == 1; }));
    ASSERT_TRUE(press_until("click", "1", [&] { return probe("coins") > 50; }));
    ASSERT_TRUE(press_until("key", "e", [&] { return probe("health") > born; }));
    run({"xdotool", "key", "Escape"});
    ASSERT_TRUE(await([&] { return probe("resting") == 0; }));
    ASSERT_TRUE(await_frames());
    run({"xdotool", "key", "Escape", "key", "x"});
    ASSERT_EQ(game->wait(), 0) << game->output();
    const float coins = probe("coins");

    for (const bool recorded : {true, false}) {
        ASSERT_NO_FATAL_FAILURE(start_playing(
            recorded ? std::vector{level, std::string("--record"), folder / "run.replay"} : std::vector{level}));
        EXPECT_EQ(probe("coins"), recorded ? 50 : coins);
        EXPECT_EQ(probe("health") > born, !recorded);
        game.reset();
    }
    EXPECT_EQ(run_program({"replay", folder / "run.replay"}).status, 0);
}

/// The play loop in the test's own process, where its prompts and pictures can be read.
struct OwnGame {
    Level level = load_level(crossing_level, content_folder).value();
    Screen screen = Screen::open({.size = {426, 240}, .needs_display = true}, "low").value();
    std::unique_ptr<PlayLoop> loop = PlayLoop::create(level, screen, content_folder).value();

    [[nodiscard]] bool play_until(const std::function<bool()>& condition) const {
        return eventually([&] { return loop->respond(tick_s) && condition(); });
    }
};

TEST_F(RealWindow, W5OnAzertyTheSameKeysMoveAndPromptsReadZqsd) {
    run({"setxkbmap", "fr"});
    const OwnGame own;
    const Prompts prompts = load_control_settings(content_folder).value().prompts();
    EXPECT_THAT(std::ranges::find(prompts, "move", &Prompt::action)->keys, ElementsAre("Z", "Q", "S", "D"));
    EXPECT_THAT(std::ranges::find(prompts, "fold", &Prompt::action)->keys, ElementsAre("A"));
    run({"xdotool", "keydown", "25"});  // the X keycode of the second letter in the top row
    EXPECT_TRUE(own.play_until([&] { return own.loop->game().world().hero.feet.z < -0.5f; }));
}

TEST_F(RealWindow, EscapePausesAndFreesTheMouse) {
    const OwnGame own;
    ASSERT_TRUE(own.play_until([&] { return own.loop->devices().mouse_captured(); }));
    run({"xdotool", "key", "Escape"});
    ASSERT_TRUE(own.play_until([&] { return !own.loop->devices().mouse_captured(); }));
    const int tick = own.loop->game().world().tick;
    EXPECT_TRUE(own.loop->respond(1));
    EXPECT_EQ(own.loop->game().world().tick, tick);
    run({"xdotool", "key", "Escape"});
    EXPECT_TRUE(own.play_until([&] { return own.loop->game().world().tick > tick; }));
    EXPECT_TRUE(own.loop->devices().mouse_captured());
}

TEST_F(RealWindow, W3ThePictureFillsADrawableThatGrowsWhileRunning) {
    const OwnGame own;
    for (const float density : {1.25f, 1.5f, 2.0f}) {
        const Int2 size(Vec2(426, 240) * density);
        run({"xdotool", "search", "--name", "^Tidefold$", "windowmove", "0", "0", "windowsize", std::to_string(size.x),
             std::to_string(size.y)});
        ASSERT_TRUE(own.play_until([&] { return own.screen.window->drawable_size() == size; }));
        own.loop->show();  // the driver resizes its buffers at a swap
        own.loop->game().view().draw(size);
        const Image picture = own.screen.renderer->picture();
        ASSERT_EQ(picture.size, size);
        EXPECT_EQ(std::ranges::count_if(picture.texels, [](Rgba pixel) { return Vec3(pixel) == Vec3(0); }), 0);
    }
}

}  // namespace
}  // namespace tidefold
