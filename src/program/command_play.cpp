#include <ostream>
#include <thread>

#include "tidefold/core/hash.hpp"
#include "tidefold/platform/folders.hpp"
#include "tidefold/program/play/autosave.hpp"
#include "tidefold/program/play/play_loop.hpp"
#include "tidefold/program/play/recorder.hpp"
#include "tidefold/rules/progress/loop.hpp"

namespace tidefold {
namespace {

using Clock = std::chrono::steady_clock;

// Where the driver will not wait for the screen, nothing else stops the loop from spinning.
constexpr std::chrono::milliseconds shortest_frame{2};

void play_until_quit(PlayLoop& loop, const std::function<void()>& each_frame) {
    Clock::time_point last = Clock::now();
    for (;;) {
        const Clock::time_point now = Clock::now();
        if (!loop.respond(std::chrono::duration<float>(now - last).count())) return;
        each_frame();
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
        options.text("--saves", saves_, "The folder of saves, if not the user's own");
        options.flag("--new-game", new_game_, "Start anew; the old save is kept under another name");
        options.flag("--no-save", no_save_, "Play from the level's start, and neither read nor write a save");
        options.excludes("--new-game", "--no-save");
        options.excludes("--new-game", "--record");
        options.require("LEVEL");
    }

    Result<> run(const Context& context, Report& report) override {
        const auto level = load_level(level_, context.content);
        if (!level) return fail(level.error());
        auto screen = Screen::open({.size = size_, .needs_display = true}, quality_);
        if (!screen) return fail(screen.error());
        if (auto started = recorder_.start(*level); !started) return started;
        std::vector<Autosave::Message> messages;
        const auto opened = open_save(*level, messages);
        if (!opened) return fail(opened.error());
        Autosave* autosave = opened->get();
        const auto loop = PlayLoop::create(*level, *screen, context.content,
                                           autosave != nullptr ? autosave->start() : make_world(*level));
        if (!loop) return fail(loop.error());

        Game& game = (*loop)->game();
        if (autosave != nullptr) autosave->listen(game.events());
        game.after_each_tick([this, autosave](const Command& command, const World& world) {
            recorder_.record(command, world);
            if (autosave != nullptr) autosave->after_tick(world);
        });
        std::string logged;
        const auto tell_of_saves = [&] {
            if (autosave != nullptr) messages = autosave->take_messages();
            for (const Autosave::Message& message : std::exchange(messages, {})) {
                game.view().show_save(message.news, message.words);
                const bool fresh = std::exchange(logged, message.line) != message.line;
                if (fresh && !logged.empty()) context.log << logged << '\n';
            }
        };
        if (full_screen_) screen->window->toggle_full_screen();
        play_until_quit(**loop, tell_of_saves);
        if (autosave != nullptr) autosave->finish(game.world());
        tell_of_saves();

        const World& world = game.world();
        report.set("finished", world.finished);
        report.set("ticks", world.tick);
        report.set("folds", world.folds);
        report.set("deaths", world.deaths);
        report.set("hash", hash_text(state_hash(world)));
        return recorder_.finish();
    }

private:
    /// Null where nothing is to be saved; `messages` then says why, if the player might expect otherwise.
    Result<std::unique_ptr<Autosave>> open_save(const Level& level, std::vector<Autosave::Message>& messages) const {
        if (!has_moorings(level)) return nullptr;
        // A replay is verified from the level's start, and such a run must not take the place of the saved one.
        if (no_save_ || recorder_.keeps_replay()) {
            messages.push_back({SaveNews::remark, "This run begins at the start, and is not saved"});
            return nullptr;
        }
        const auto folder = saves_.empty() ? user_data_folder() : std::filesystem::path(saves_);
        if (folder) return Autosave::open(level, save_file_for(level, *folder), new_game_);
        messages.push_back(Autosave::failure(folder.error()));
        return nullptr;
    }

    std::string level_ = first_level;
    Recorder recorder_;
    std::string quality_;
    Int2 size_{1280, 720};
    bool full_screen_ = false;
    std::string saves_;
    bool new_game_ = false;
    bool no_save_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_play_command() {
    return std::make_unique<PlayCommand>();
}

}  // namespace tidefold
