#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/rules/outset.hpp"

namespace tidefold {

/// A run: each tick's command, and the hash of the state that it led to.
struct Replay {
    struct Tick {
        Command command;
        std::uint64_t hash = 0;

        bool operator==(const Tick&) const = default;
    };

    static constexpr int most_ticks = 2'000'000;

    std::string level;  // for `load_level`
    std::uint64_t content_hash = 0;
    std::vector<Tick> ticks;
    /// Version 1 has none. Its combat buttons did nothing, so it is played unarmed.
    std::optional<std::uint64_t> combat_hash;
    Outset outset;

    [[nodiscard]] static Replay of(const Level& played);
    /// The world before the first tick.
    [[nodiscard]] World start(const Level& played) const;
    /// Call after each `step`.
    void record(const Command& command, const World& after) { ticks.push_back({command, state_hash(after)}); }
};

[[nodiscard]] std::string replay_text(const Replay& replay);
[[nodiscard]] Result<Replay> parse_replay(std::string_view text, const std::string& file);

[[nodiscard]] Result<> write_replay(const Replay& replay, const std::filesystem::path& path);
/// A level that the file names by a relative path is looked for beside the file.
[[nodiscard]] Result<Replay> read_replay(const std::filesystem::path& path);

/// Steps through a replay and checks each tick against it. Both arguments must outlive the player.
class ReplayPlayer {
public:
    ReplayPlayer(const Replay& replay, const Level& level);

    [[nodiscard]] bool done() const { return world_.tick == std::ssize(replay_.ticks); }
    /// Steps one tick, and gives the command that it used.
    const Command& advance(GameEvents& events);

    [[nodiscard]] const World& world() const { return world_; }
    /// The first tick, counting from 1, after which the state was not the recorded one.
    [[nodiscard]] std::optional<int> diverged_at() const { return diverged_at_; }
    /// What to tell the user if the run has diverged so far, or the content is not what it was recorded with.
    [[nodiscard]] Result<> verdict(const std::string& file) const;

private:
    const Replay& replay_;
    const Level& level_;
    World world_;
    std::optional<int> diverged_at_;
};

}  // namespace tidefold
