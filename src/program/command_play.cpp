#include <thread>

#include "tidefold/core/hash.hpp"
#include "tidefold/program/play/play_loop.hpp"
#include "tidefold/program/play/recorder.hpp"

namespace tidefold {
namespace {

using Clock = std::chrono::steady_clock;

// Where the driver will not wait for the screen, nothing else stops the loop from spinning.
constexpr std::chrono::milliseconds shortest_frame{2};

void play_until_quit(PlayLoop& loop) {
    Clock::time_point last = Clock::now();
    for (;;) {
        const Clock::time_point now = Clock::now();
        if (!loop.respond(std::chrono::duration<float>(now - last).count())) return;
        loop.show();
        last = now;
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

class PlayCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("LEVEL", level_, "A level's name, or the path of a level or a glTF model");
        options.size("--size", size_, "Of the window; by default, 1280x720");
        options.flag("--full-screen", full_screen_, "Start full screen");
        describe_quality(options, quality_);
        recorder_.describe(options);
        options.require("LEVEL");
    }

    Result<> run(const Context& context, Report& report) override {
        const auto level = load_level(level_, context.content);
        if (!level) return fail(level.error());
        auto screen = Screen::open({.size = size_, .needs_display = true}, quality_);
        if (!screen) return fail(screen.error());
        const auto loop = PlayLoop::create(*level, *screen, context.content);
        if (!loop) return fail(loop.error());

        if (auto started = recorder_.start(*level); !started) return started;
        Game& game = (*loop)->game();
        game.after_each_tick([this](const Command& command, const World& world) { recorder_.record(command, world); });
        if (full_screen_) screen->window->toggle_full_screen();
        play_until_quit(**loop);

        const World& world = game.world();
        report.set("finished", world.finished);
        report.set("ticks", world.tick);
        report.set("folds", world.folds);
        report.set("deaths", world.deaths);
        report.set("hash", hash_text(state_hash(world)));
        return recorder_.finish();
    }

private:
    std::string level_ = first_level;
    Recorder recorder_;
    std::string quality_;
    Int2 size_{1280, 720};
    bool full_screen_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_play_command() {
    return std::make_unique<PlayCommand>();
}

}  // namespace tidefold
