#include <algorithm>
#include <ostream>
#include <thread>

#include "tidefold/core/hash.hpp"
#include "tidefold/platform/folders.hpp"
#include "tidefold/program/play/autosave.hpp"
#include "tidefold/program/play/play_loop.hpp"
#include "tidefold/program/play/recorder.hpp"
#include "tidefold/program/play/title_loop.hpp"
#include "tidefold/rules/progress/loop.hpp"

namespace tidefold {
namespace {

using Clock = std::chrono::steady_clock;

// Where the driver will not wait for the screen, nothing else stops the loop from spinning.
constexpr std::chrono::milliseconds shortest_frame{2};

void run_frames(auto& loop, const std::function<void()>& each_frame) {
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
        if (level_.empty()) {
            level_ = std::ranges::count(level_names(context.content), title_level) > 0 ? title_level : first_level;
        }
        auto level = load_level(level_, context.content);
        if (!level) return fail(level.error());
        if (!is_title(*level)) {
            return open_screen().and_then([&](Screen screen) { return play(*level, screen, {}, context, report); });
        }

        const auto title = load_title_content(*level, context.content);
        if (!title) return fail(title.error());
        // Now, so that a mistake in it is told at once and the way out of the title has less to wait for.
        const auto started = load_started_level(*title, context.content);
        if (!started) return fail(started.error());
        auto screen = open_screen();
        if (!screen) return fail(screen.error());
        const auto outcome = ask(*level, *title, has_save(*started), *screen, context);
        if (!outcome) return fail(outcome.error());
        if (*outcome == TitleChoices::Outcome::quit) {
            tell_of(make_world(*started), report);
            return {};
        }
        new_game_ = new_game_ || *outcome == TitleChoices::Outcome::play_anew;
        return play(*started, *screen, title->veil, context, report);
    }

private:
    [[nodiscard]] Result<Screen> open_screen() const {
        auto screen = Screen::open({.size = size_, .needs_display = true}, quality_);
        if (screen && full_screen_) screen->window->toggle_full_screen();
        return screen;
    }

    static Result<TitleChoices::Outcome> ask(const Level& level, const TitleContent& title, bool has_save,
                                             Screen& screen, const Context& context) {
        const auto loop = TitleLoop::create(level, title, has_save, screen, context.content);
        if (!loop) return fail(loop.error());
        run_frames(**loop, [] {});
        return (*loop)->outcome();
    }

    Result<> play(const Level& level, Screen& screen, const std::optional<Looks>& veil, const Context& context,
                  Report& report) {
        if (auto started = recorder_.start(level); !started) return started;
        std::vector<Autosave::Message> messages;
        const auto opened = open_save(level, messages);
        if (!opened) return fail(opened.error());
        Autosave* autosave = opened->get();
        const auto loop = PlayLoop::create(level, screen, context.content,
                                           autosave != nullptr ? autosave->start() : make_world(level));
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
        if (veil) (*loop)->arrive_through(*veil);
        run_frames(**loop, tell_of_saves);
        if (autosave != nullptr) autosave->finish(game.world());
        tell_of_saves();

        tell_of(game.world(), report);
        return recorder_.finish();
    }

    static void tell_of(const World& world, Report& report) {
        report.set("finished", world.finished);
        report.set("ticks", world.tick);
        report.set("folds", world.folds);
        report.set("deaths", world.deaths);
        report.set("hash", hash_text(state_hash(world)));
    }

    [[nodiscard]] Result<std::filesystem::path> save_folder() const {
        return saves_.empty() ? user_data_folder() : std::filesystem::path(saves_);
    }

    [[nodiscard]] bool has_save(const Level& level) const {
        const auto folder = save_folder();
        if (new_game_ || no_save_ || recorder_.keeps_replay() || !has_moorings(level) || !folder) return false;
        return SaveStore(save_file_for(level, *folder), judge_save).exists();
    }

    /// Null where nothing is to be saved; `messages` then says why, if the player might expect otherwise.
    Result<std::unique_ptr<Autosave>> open_save(const Level& level, std::vector<Autosave::Message>& messages) const {
        if (!has_moorings(level)) return nullptr;
        // A replay is verified from the level's start, and such a run must not take the place of the saved one.
        if (no_save_ || recorder_.keeps_replay()) {
            messages.push_back({SaveNews::remark, "This run begins at the start, and is not saved"});
            return nullptr;
        }
        const auto folder = save_folder();
        if (folder) return Autosave::open(level, save_file_for(level, *folder), new_game_);
        messages.push_back(Autosave::failure(folder.error()));
        return nullptr;
    }

    std::string level_;  // empty where no subcommand was named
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
