#include <fmt/core.h>

#include <algorithm>

#include "tidefold/core/hash.hpp"
#include "tidefold/platform/video_file.hpp"
#include "tidefold/program/play/control_settings.hpp"
#include "tidefold/program/play/game.hpp"
#include "tidefold/program/play/screen.hpp"
#include "tidefold/rules/replay.hpp"

namespace tidefold {
namespace {

constexpr Int2 usual_cell_size{426, 240};
constexpr Int2 usual_video_size{1280, 720};
constexpr int usual_cells = 24;
constexpr std::int64_t most_sheet_pixels = 64'000'000;

/// A replay, shown from its start and drawn only when asked.
struct Showing {
    Screen screen;
    std::unique_ptr<Game> game;
    Script script;
    Prompts prompts;
    bool with_hud = false;

    void skip_to(int tick) {
        while (game->world().tick < tick) game->advance_one_tick(script);
    }

    [[nodiscard]] Image picture(Int2 size) const {
        game->view().draw(size, prompts, with_hud);
        return screen.renderer->picture();
    }
};

void paste(const Image& cell, Int2 corner, Image& sheet) {
    for (int y = 0; y < cell.size.y; ++y) std::copy_n(&cell.at(0, y), cell.size.x, &sheet.at(corner.x, corner.y + y));
}

class ReplayCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("FILE", file_, "A recording from play or bot");
        options.text("--sheet", sheet_, "Write a grid of frames to this PNG file");
        options.text("--video", video_, "Write a film to this .mp4, .webm or .gif file, through ffmpeg");
        options.integer("--from", from_, 0, Replay::most_ticks, "The first tick to show");
        options.integer("--to", to_, 0, Replay::most_ticks, "The last tick to show");
        options.integer("--stride", stride_, 1, Replay::most_ticks,
                        "Show every Nth tick on a sheet, and every Nth frame of a film");
        options.integer("--columns", columns_, 1, 64, "Frames in each row of the sheet; by default, 4");
        options.size("--size", size_, "Of each frame; by default, 426x240 on a sheet and 1280x720 in a film");
        describe_quality(options, quality_);
        options.flag("--hud", hud_, "Draw hints and counters too");
        options.require("FILE");
        options.needs("--columns", "--sheet");
    }

    Result<> run(const Context& context, Report& report) override {
        const auto replay = read_replay(file_);
        if (!replay) return fail(replay.error());
        const auto level = load_level(replay->level, context.content);
        if (!level) return fail(file_, 0, "its level cannot be loaded: " + level.error().text());

        ReplayPlayer player(*replay, *level);
        GameEvents events;
        while (!player.done()) {
            player.advance(events);
            events.deliver();
        }
        const int ticks = player.world().tick;
        report.set("ticks", ticks);
        report.set("hash", hash_text(state_hash(player.world())));
        report.set("diverged_at", player.diverged_at());
        report.set("finished", player.world().finished);
        // Pictures are still made: they are how one finds out what went differently.
        if (const auto verdict = player.verdict(file_); !verdict) report.errors.push_back(verdict.error());

        if (to_ < 0) to_ = ticks;
        if (from_ > to_ || to_ > ticks) {
            return fail(file_, 0, fmt::format("has no ticks {} to {}; choose a range from 0 to {}", from_, to_, ticks));
        }
        const auto show = [&] { return start_showing(*replay, *level, context); };
        Result<> written;
        if (!sheet_.empty()) written = show().and_then([&](Showing showing) { return write_sheet(showing, report); });
        if (!written || video_.empty()) return written;
        return show().and_then([&](Showing showing) { return write_video(showing, report); });
    }

private:
    [[nodiscard]] Result<Showing> start_showing(const Replay& replay, const Level& level,
                                                const Context& context) const {
        const auto controls = load_control_settings(context.content);
        if (!controls) return fail(controls.error());
        auto screen = Screen::open_hidden(quality_);
        if (!screen) return fail(screen.error());
        auto game = Game::create(level, replay.start(level), *screen->renderer, context.content);
        if (!game) return fail(game.error());
        std::vector<Command> commands(replay.ticks.size());
        std::ranges::transform(replay.ticks, commands.begin(), &Replay::Tick::command);
        Showing showing{std::move(*screen), std::move(*game), Script(std::move(commands), level.spawn.yaw),
                        controls->prompts(), hud_};
        showing.game->hold(showing.script, 0, false);
        showing.skip_to(from_);
        return showing;
    }

    Result<> write_sheet(Showing& showing, Report& report) const {
        const Int2 cell = size_.x > 0 ? size_ : usual_cell_size;
        const int stride = stride_ > 0 ? stride_ : (to_ - from_) / usual_cells + 1;
        const int cells = (to_ - from_) / stride + 1;
        const Int2 grid(std::min(cells, columns_), (cells + columns_ - 1) / columns_);
        if (std::int64_t{grid.x} * grid.y * cell.x * cell.y > most_sheet_pixels) {
            return fail(
                sheet_, 0,
                fmt::format("{} frames of {}x{} pass the limit of {} pixels; raise --stride or narrow the range", cells,
                            cell.x, cell.y, most_sheet_pixels));
        }
        Image sheet(grid * cell, {0, 0, 0, 255});
        std::vector<int> ticks(cells);
        for (int i = 0; i < cells; ++i) {
            ticks[i] = from_ + i * stride;
            showing.skip_to(ticks[i]);
            paste(showing.picture(cell), Int2(i % grid.x, i / grid.x) * cell, sheet);
        }
        report.set("sheet_ticks", ticks);
        return write_png(sheet, sheet_);
    }

    /// In real time, so a fold is as slow as it was for the player.
    Result<> write_video(Showing& showing, Report& report) const {
        const Int2 size = size_.x > 0 ? size_ : usual_video_size;
        const int stride = std::max(stride_, 1);
        const auto video = VideoFile::open(video_, size, stride);
        if (!video) return fail(video.error());
        int written = 0;
        for (int frame = 0;; ++frame) {
            if (frame % stride == 0) {
                const Image picture = showing.picture(size);
                if (auto added = (*video)->add_frame(std::as_bytes(std::span(picture.texels))); !added) return added;
                ++written;
            }
            if (showing.game->world().tick >= to_) break;
            showing.game->advance(showing.script, tick_s);
        }
        report.set("video_frames", written);
        return (*video)->finish();
    }

    std::string file_;
    std::string sheet_;
    std::string video_;
    std::string quality_;
    int from_ = 0;
    int to_ = -1;
    int stride_ = 0;
    int columns_ = 4;
    Int2 size_{0};
    bool hud_ = false;
};

}  // namespace

std::unique_ptr<Subcommand> make_replay_command() {
    return std::make_unique<ReplayCommand>();
}

}  // namespace tidefold
