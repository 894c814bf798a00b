#include <gtest/gtest.h>

#include "program/run_program.hpp"
#include "support/harbour.hpp"
#include "tidefold/program/play/game.hpp"
#include "tidefold/program/play/player.hpp"
#include "tidefold/program/play/screen.hpp"

namespace tidefold {
namespace {

constexpr float along_x = -pi / 2;

/// A person at the controls, who looks along +X.
class AtTheControls : public testing::Test, protected Harbour {
protected:
    void frames(int count, const DeviceInput& input = {}) {
        for (; count > 0; --count) {
            player.take(input, tick_s, world.hero.fold.flat);
            player.watch(level, world);
            send(player.next());
        }
    }
    void press(const char* name) {
        const Control control = control_named(name).value();
        frames(1, {.changes = {{control, true}, {control, false}}});
        frames(1);
    }
    void face_the_husks() {
        stand_at({15, 0, 0});
        for (Enemy& enemy : world.enemies) enemy.mind.pause_ticks = 100'000;
    }
    [[nodiscard]] int target() const { return world.fighter.target - 1; }

    Screen screen = Screen::open_hidden("low").value();
    Player player{load_control_settings(content_folder).value(), along_x};
};

TEST_F(AtTheControls, TheButtonPicksAndDropsATargetAndAFlickSwitchesOnce) {
    for (const bool on_pad : {false, true}) {
        world = make_world(level);
        face_the_husks();
        const char* button = on_pad ? "Pad Right stick click" : "Middle button";
        const auto sweep = [&](float right, int count) {
            frames(count,
                   on_pad ? DeviceInput{.right_stick = {right, 0}} : DeviceInput{.mouse_counts = {right * 40, 0}});
            frames(on_pad ? 1 : 15);
        };
        press(button);
        ASSERT_EQ(target(), docker);
        sweep(0.1f, 10);
        EXPECT_EQ(target(), docker);
        sweep(1, 4);
        EXPECT_EQ(target(), idler);
        sweep(-1, 4);
        EXPECT_EQ(target(), docker);
        EXPECT_FLOAT_EQ(player.look(1).x, along_x);
        press(button);
        EXPECT_EQ(world.fighter.target, 0);
    }
}

TEST_F(AtTheControls, LockedOnTheStickLeadsToTheTargetWhereverTheCameraLooks) {
    face_the_husks();
    press("Middle button");
    player.take_up({along_x + radians(34), 0});
    frames(20, {.left_stick = {0, 1}});
    const Vec3 way = glm::normalize(horizontal(world.enemies[docker].body.feet - world.hero.feet));
    EXPECT_GT(glm::dot(glm::normalize(world.hero.velocity), way), 0.99f);
}

TEST_F(AtTheControls, ASlainTargetPassesToTheNextAndThenDrops) {
    face_the_husks();
    press("Middle button");
    frames(90);
    ASSERT_EQ(world.enemies[idler].mind.mood, Mood::fighting);
    world.enemies[docker].fighter.health = 0;
    frames(2);
    EXPECT_EQ(target(), idler);
    world.enemies[idler].fighter.health = 0;
    frames(2);
    EXPECT_EQ(world.fighter.target, 0);
}

TEST_F(AtTheControls, TheMenuBuysAndLeavesByKeysAndByPad) {
    world.coins = 1000;
    stand_at({0.5f, 0, 0});
    const Vec3 feet = world.hero.feet;
    press("E");
    press("E");
    frames(30);
    EXPECT_EQ(world.coins, 1000);
    for (const char* key : {"S", "Space", "Q", "Left button", "E", "Down", "Return", "Escape"}) press(key);
    EXPECT_EQ(world.progress.bought, (TraitLevels{0, 1, 1}));
    EXPECT_FALSE(world.progress.resting() || player.paused() || world.hero.fold.flat);

    frames(30);
    press("Pad X");
    frames(30);
    press("Pad A");
    frames(20, {.left_stick = {0, -1}});
    frames(1);
    for (const char* button : {"Pad A", "Pad D-pad up", "Pad D-pad up", "Pad A"}) press(button);
    EXPECT_EQ(world.progress.bought, (TraitLevels{1, 2, 1}));
    EXPECT_FALSE(world.progress.resting());
    frames(60);
    EXPECT_LT(glm::distance(world.hero.feet, feet), 0.01f);
}

TEST_F(AtTheControls, AControlsFileWithNoMenuBindingsStillWorksTheMenuAndEveryHint) {
    std::string text = read_file(std::string(content_folder) + "/controls.toml", 1U << 16U).value();
    text.resize(text.find("menu_up"));
    text.replace(text.find("\"light_attack\","), 15, "");
    const ScratchFolder folder;
    folder.write("controls.toml", text);
    player = Player(load_control_settings(folder / "").value(), along_x);
    const Prompts prompts = player.prompts();
    const auto attack = std::ranges::find(prompts, "light_attack", &Prompt::action);
    ASSERT_NE(attack, prompts.end());
    EXPECT_FALSE(attack->listed);

    world.coins = 1000;
    rest();
    frames(30);
    for (const char* key : {"S", "E", "Escape"}) press(key);
    EXPECT_EQ(world.progress.bought, (TraitLevels{0, 1, 0}));
    EXPECT_FALSE(world.progress.resting());
}

TEST_F(AtTheControls, AReplayIsFramedAsThePlayerSawItThoughItLooksElsewhere) {
    face_the_husks();
    const auto start = [this] { return Game::create(level, world, *screen.renderer, content_folder).value(); };
    const auto played = start();
    std::vector<Command> commands;
    played->after_each_tick(
        [&commands](const Command& command, const World& /*after*/) { commands.push_back(command); });
    const Control lock = control_named("Middle button").value();
    player.take({.changes = {{lock, true}, {lock, false}}}, 0, false);
    for (int tick = 0; tick < 120; ++tick) played->advance_one_tick(player);
    const Viewpoint seen = played->view().viewpoint();
    EXPECT_NEAR(player.look(1).x, seen.yaw, 1e-3f);

    for (Command& command : std::span(commands).subspan(1)) command.yaw = quantise_angle(1);
    const auto replayed = start();
    for (Script script(commands, along_x); !script.done();) replayed->advance_one_tick(script);
    EXPECT_NEAR(replayed->view().viewpoint().yaw, seen.yaw, 0.01f);
    EXPECT_LT(glm::distance(replayed->view().viewpoint().focus, seen.focus), 0.05f);
}

}  // namespace
}  // namespace tidefold
