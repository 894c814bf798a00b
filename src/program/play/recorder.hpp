#pragma once

#include <fstream>
#include <optional>

#include "tidefold/program/subcommand.hpp"
#include "tidefold/rules/probes.hpp"
#include "tidefold/rules/replay.hpp"

namespace tidefold {

/// Keeps what was asked for of a run: a replay, a log of probes, both or neither.
class Recorder {
public:
    void describe(Options& options);
    [[nodiscard]] bool keeps_replay() const { return !replay_path_.empty(); }
    [[nodiscard]] bool keeps_anything() const { return !replay_path_.empty() || !log_path_.empty(); }

    /// Writes both files at once, so that a bad path is known before the run and not after it.
    [[nodiscard]] Result<> start(const Level& level);
    /// The log is written as it grows, so it can be watched. Ticks past `Replay::most_ticks` are not kept.
    void record(const Command& command, const World& after);
    [[nodiscard]] Result<> finish();

private:
    std::string replay_path_;
    std::string log_path_;
    std::vector<std::string> probes_;
    Replay replay_;
    std::optional<ProbeLog> log_;
    std::ofstream log_file_;
    std::size_t logged_bytes_ = 0;
    bool overran_ = false;
};

}  // namespace tidefold
