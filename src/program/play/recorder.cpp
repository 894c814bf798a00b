#include "tidefold/program/play/recorder.hpp"

#include <fmt/core.h>

#include "tidefold/core/files.hpp"

namespace tidefold {

void Recorder::describe(Options& options) {
    options.text("--record", replay_path_, "Write a replay to this file");
    options.text("--log", log_path_, "Write the probes for each tick to this file, as CSV");
    options.texts("--probe", probes_, "The probes to log; all of them by default");
    options.needs("--probe", "--log");
}

Result<> Recorder::start(const Level& level) {
    replay_ = Replay::of(level);
    if (!log_path_.empty()) {
        auto log = ProbeLog::of(probes_);
        if (!log) return fail(log.error());
        log_ = std::move(*log);
        if (auto written = write_file(log_path_, ""); !written) return written;
        log_file_.open(log_path_, std::ios::binary);
    }
    return finish();
}

void Recorder::record(const Command& command, const World& after) {
    if (replay_path_.empty() && !log_) return;
    overran_ = after.tick > Replay::most_ticks;
    if (overran_) return;
    if (!replay_path_.empty()) replay_.record(command, after);
    if (!log_) return;
    log_->record(after);
    log_file_ << std::string_view(log_->csv()).substr(logged_bytes_) << std::flush;
    logged_bytes_ = log_->csv().size();
}

Result<> Recorder::finish() {
    if (!replay_path_.empty()) {
        if (auto written = write_replay(replay_, replay_path_); !written) return written;
    }
    if (log_file_.fail()) return fail(log_path_, 0, "could not be written to the end; make room on its disk");
    if (!overran_) return {};
    return fail("", 0, fmt::format("only the first {} ticks were recorded; play a shorter run", Replay::most_ticks));
}

}  // namespace tidefold
