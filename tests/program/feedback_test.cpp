// A real fight, drawn: what the player sees and feels of it.
#include <SDL2/SDL.h>
#include <gtest/gtest.h>

#include "program/run_program.hpp"
#include "support/folders.hpp"
#include "tidefold/program/play/play_loop.hpp"
#include "tidefold/rules/bots/run.hpp"

namespace tidefold {
namespace {

constexpr std::string_view pit = R"(version = 1
thing = [
  { kind = "spawn", yaw = -90 },
  { kind = "block", at = [0, -1, 0], size = [14, 1, 14] },
  { kind = "block", at = [-7, 0, 0], size = [1, 9, 14], drawn = false, repeat = { count = 2, step = [14, 0, 0] } },
  { kind = "block", at = [0, 0, -7], size = [14, 9, 1], drawn = false, repeat = { count = 2, step = [0, 0, 14] } },
  { kind = "zone", at = [0, -10, 0], size = [14, 30, 14] },
  { kind = "enemy", creature = "husk", id = "husk", at = [4, 0, 0], yaw = 90 },
]
)";

class DrawnFight : public testing::Test {
protected:
    std::unique_ptr<Game> start(const std::filesystem::path& content = content_folder) {
        return Game::create(level, make_world(level), *screen.renderer, content).value();
    }

    Image picture(Game& game, Int2 size) {
        game.view().draw(size);
        return screen.renderer->picture();
    }

    ScratchFolder folder;
    Level level = load_level(folder.write("pit.toml", pit), content_folder).value();
    Screen screen = Screen::open_hidden("low").value();
    Command idle{.yaw = quantise_angle(-pi / 2)};
};

TEST_F(DrawnFight, R1EveryTicksHashIsTheSameWithParticlesOnAndOff) {
    std::filesystem::copy(content_folder, folder / "plain", std::filesystem::copy_options::recursive);
    std::string text = read_file(folder / "plain/feedback.toml", 100'000).value();
    folder.write("plain/feedback.toml", text.replace(text.find("particles = true"), 16, "particles = false"));
    std::vector<Command> commands;
    std::vector<std::uint64_t> headless;
    const BotRun run = play_at_random(level, 10'000, 2, [&](const Command& command, const World& after) {
        commands.push_back(command);
        headless.push_back(state_hash(after));
    });
    ASSERT_GT(run.world.folds, 10);

    for (const auto& [rate, on] : {std::pair(30, true), {30, false}, {144, true}, {144, false}}) {
        const auto game = on ? start() : start(folder / "plain");
        std::vector<std::uint64_t> drawn;
        game->after_each_tick(
            [&](const Command& /*command*/, const World& after) { drawn.push_back(state_hash(after)); });
        int blows = 0;
        game->events().listen<event::Struck>([&blows](const event::Struck&) { ++blows; });
        Script script(commands, level.spawn.yaw);
        std::size_t particles = 0;
        for (int frame = 0; !script.done(); ++frame) {
            game->advance(script, 1.0f / static_cast<float>(rate));
            if (frame % (4 * rate) != 0) continue;
            game->view().draw({128, 72});
            particles += screen.renderer->counts().particles;
        }
        EXPECT_TRUE(drawn == headless) << rate;
        EXPECT_GT(blows, 3);
        EXPECT_EQ(particles > 0, on);
    }
}

TEST_F(DrawnFight, ATellIsLargeAndOrangeInBothLooks) {
    const auto orange_texels = [](const Image& image) {
        return std::ranges::count_if(
            image.texels, [](Rgba texel) { return texel.r > 200 && texel.g > 90 && texel.g < 150 && texel.b < 90; });
    };
    for (const bool flat : {false, true}) {
        const auto game = start();
        std::vector commands(1200, idle);
        commands[0].buttons.set(Button::fold, flat);
        Script script(commands, level.spawn.yaw);
        int told_tick = 0;
        game->events().listen<event::Told>([&](const event::Told&) { told_tick = game->world().tick; });
        while (told_tick == 0 && !script.done()) game->advance_one_tick(script);
        ASSERT_GT(told_tick, 0);
        while (game->world().tick < told_tick + 3) game->advance_one_tick(script);
        const auto during = orange_texels(picture(*game, {427, 240}));
        while (game->world().tick < told_tick + 19) game->advance_one_tick(script);
        EXPECT_GT(during, orange_texels(picture(*game, {427, 240})) + 120) << flat;
    }
}

/// A flash is a rise of a tenth of full brightness, over a fifth of the picture.
TEST_F(DrawnFight, AParryEveryOtherTickFlashesThreeTimesASecondAtMost) {
    const auto game = start();
    Script script(std::vector(ticks_per_second, idle), level.spawn.yaw);
    game->advance_one_tick(script);
    const auto brightness = [](Rgba texel) { return square(static_cast<float>(texel.g) / 255); };
    Image before = picture(*game, {214, 120});
    int flashes = 0;
    int changed = 0;
    for (int tick = 0; !script.done(); ++tick) {
        if (tick % 2 == 0)
            game->events().post(event::Struck{1, the_ferrier, 0, Outcome::parried, 0, {0.5f, 1.2f, 0}, {-1, 0, 0}});
        game->advance_one_tick(script);
        const Image now = picture(*game, before.size);
        std::size_t risen = 0;
        for (std::size_t texel = 0; texel < now.texels.size(); ++texel) {
            risen += brightness(now.texels[texel]) > brightness(before.texels[texel]) + 0.1f ? 1 : 0;
        }
        flashes += risen > now.texels.size() / 5 ? 1 : 0;
        changed += risen > now.texels.size() / 200 ? 1 : 0;
        before = now;
    }
    EXPECT_GT(changed, 20);
    EXPECT_LE(flashes, 3);
}

TEST_F(DrawnFight, AGiantBetweenTheCameraAndTheFerrierDoesNotHideThem) {
    const auto scarf_texels = [this](const std::string& giant_at, bool flat) {
        const std::string giant = R"({ kind = "enemy", creature = "warden", id = "giant", at = )" + giant_at + " },";
        const Level court = load_level(folder.write("court.toml", R"(version = 1
            thing = [{ kind = "spawn", yaw = -90 }, { kind = "block", at = [0, -1, 0], size = [90, 1, 14] },
                     { kind = "zone", at = [0, -10, 0], size = [90, 30, 14] }, )" +
                                                                      giant + "]"),
                                       content_folder)
                                .value();
        const auto game = Game::create(court, make_world(court), *screen.renderer, content_folder).value();
        std::vector commands(flat ? 25 : 1, idle);
        commands[0].buttons.set(Button::fold, flat);
        Script script(commands, court.spawn.yaw);
        while (!script.done()) game->advance_one_tick(script);
        return std::ranges::count_if(picture(*game, {427, 240}).texels, [](Rgba texel) {
            return texel.r > 150 && texel.g < 70 && std::abs(texel.g - texel.b) < 12;
        });
    };
    const auto alone = scarf_texels("[-40, 0, 0]", false);
    ASSERT_GT(alone, 40);
    EXPECT_GT(scarf_texels("[-3, 0, 0]", false), alone / 2);
    EXPECT_GT(scarf_texels("[-6.5, 0, 0]", false), alone / 2);
    EXPECT_GT(scarf_texels("[-0.4, 0, 3]", true), scarf_texels("[-40, 0, 0]", true) / 2);
}

TEST_F(DrawnFight, AWoundRumblesThePadAndAPauseStopsIt) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // a hidden window never has the focus
    const auto loop = PlayLoop::create(level, screen, content_folder).value();
    Int2 motors(0);
    const auto rumble = [](void* heard, Uint16 heavy, Uint16 light) {
        *static_cast<Int2*>(heard) = {heavy, light};
        return 0;
    };
    const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                      .naxes = SDL_CONTROLLER_AXIS_LEFTY + 1,
                                      .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                      .userdata = &motors,
                                      .Rumble = rumble};
    const int device = SDL_JoystickAttachVirtualEx(&pad);
    ASSERT_GE(device, 0) << SDL_GetError();

    const World& world = loop->game().world();
    while (world.fighter.health == world.fighter.most_health && world.tick < 1200) {
        EXPECT_EQ(motors.x, 0);
        ASSERT_TRUE(loop->respond(tick_s));
    }
    EXPECT_GT(motors.x, 50'000);
    for (const bool down : {true, false}) queue_key({Control::Kind::key, SDL_SCANCODE_ESCAPE}, down);
    ASSERT_TRUE(loop->respond(tick_s));
    EXPECT_EQ(motors, Int2(0));
    SDL_JoystickDetachVirtual(device);
}

}  // namespace
}  // namespace tidefold
