#include "tidefold/rules/replay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "tidefold/core/files.hpp"
#include "tidefold/core/hash.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

constexpr std::string_view signature = "tidefold-replay";
constexpr int replay_version = 3;
constexpr std::size_t most_line_bytes = 110;
constexpr std::string_view blanks = " \t\r";

/// The columns of a tick's line, before its hash. `command` may be constant or not.
template <typename AnyCommand, typename Visit>
void each_column(AnyCommand& command, Visit&& visit) {
    visit("move_right", command.move_right);
    visit("move_ahead", command.move_ahead);
    visit("buttons", command.buttons.bits);
    visit("yaw", command.yaw);
    visit("pitch", command.pitch);
    visit("aim_x", command.aim.origin_cm[0]);
    visit("aim_y", command.aim.origin_cm[1]);
    visit("aim_z", command.aim.origin_cm[2]);
    visit("aim_yaw", command.aim.yaw);
    visit("aim_pitch", command.aim.pitch);
    visit("target", command.target);
    visit("choice", command.choice);
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Reads line by line and word by word. The first mistake stays, and later reads do nothing.
class Parser {
public:
    Parser(std::string_view text, const std::string& file) : rest_(text), file_(file) {
        if (rest_.starts_with("\xef\xbb\xbf")) rest_.remove_prefix(3);
    }

    Result<Replay> parse() {
        if (!next_line() || word() != signature) {
            return fail(file_, 1, "this is not a replay; record one with `tidefold bot LEVEL --record FILE`");
        }
        int version = 0;
        number("the version", version);
        if (version < 1 || version > replay_version) {
            complain(fmt::format("this is version {} and the build reads versions 1 to {}", version, replay_version));
        }
        Replay replay;
        heading("level");
        replay.level = std::exchange(line_, {});
        if (replay.level.empty()) complain("the level has no name");
        heading("content");
        hash(replay.content_hash);
        if (version >= 2) {
            heading("combat");
            hash(replay.combat_hash.emplace());
        }
        if (version >= 3) read_outset(replay.outset);
        heading("ticks");
        int count = 0;
        number("the count of ticks", count);
        if (count < 0 || count > Replay::most_ticks) {
            complain(fmt::format("it claims {} ticks, and a replay holds 0 to {}", count, Replay::most_ticks));
        }
        while (!error_ && std::ssize(replay.ticks) < count) {
            if (!next_line()) complain(fmt::format("it is cut short after {} of {} ticks", replay.ticks.size(), count));
            read_tick(replay.ticks.emplace_back());
        }
        if (next_line()) complain(fmt::format("it goes on past the {} ticks that it claims", count));
        if (error_) return fail(*error_);
        return replay;
    }

private:
    void complain(const std::string& cause) {
        if (!error_) error_ = Error{file_, line_number_, cause + "; restore the file or record it again"};
    }

    /// Skips blank lines and comments.
    bool next_line() {
        if (!line_.empty()) complain(in_quotes(line_) + " is left over at the end of the line");
        while (!rest_.empty() && !error_) {
            const std::size_t end = std::min(rest_.find('\n'), rest_.size());
            line_ = trimmed(rest_.substr(0, end));
            rest_.remove_prefix(std::min(end + 1, rest_.size()));
            ++line_number_;
            if (!line_.empty() && line_.front() != '#') return true;
        }
        line_ = {};
        return false;
    }

    std::string_view word() {
        const std::string_view found = line_.substr(0, line_.find_first_of(blanks));
        line_ = trimmed(line_.substr(found.size()));
        return found;
    }

    void heading(std::string_view name) {
        if (!next_line() || word() != name) complain(fmt::format("the \"{}\" line is missing", name));
    }

    template <typename Whole>
    static bool convert(std::string_view text, Whole& value, int base) {
        const char* end = text.data() + text.size();
        const std::from_chars_result result = std::from_chars(end - text.size(), end, value, base);
        return result.ec == std::errc() && result.ptr == end;
    }

    template <typename Whole>
    void number(std::string_view name, Whole& value) {
        const std::string_view text = word();
        if (convert(text, value, 10)) return;
        complain(fmt::format("{} is {}, not a whole number from {} to {}", name, in_quotes(text),
                             +std::numeric_limits<Whole>::min(), +std::numeric_limits<Whole>::max()));
    }

    void hash(std::uint64_t& value) {
        const std::string_view text = word();
        if (text.size() == 16 && convert(text, value, 16)) return;
        complain(fmt::format("the hash is {}, not 16 hexadecimal digits", in_quotes(text)));
    }

    void read_outset(Outset& outset) {
        heading("enemies");
        const std::string_view enemies = word();
        outset.peaceful = enemies == "none";
        if (!outset.peaceful && enemies != "all") complain(in_quotes(enemies) + " is neither none nor all");
        heading("section");
        outset.section = word();
    }

    void read_tick(Replay::Tick& tick) {
        each_column(tick.command, [this](std::string_view name, auto& value) { number(name, value); });
        if (tick.command.buttons.bits >= 1U << button_count) complain("it holds a button that does not exist");
        hash(tick.hash);
    }

    std::string_view rest_;
    std::string_view line_;
    int line_number_ = 0;
    const std::string& file_;
    std::optional<Error> error_;
};

std::uint64_t combat_hash_of(const Level& level) {
    Hasher hasher;
    hasher.add(level.combat.digest);
    for (const Creature& creature : level.creatures) hasher.add(creature.digest);
    return hasher.finish();
}

}  // namespace

Replay Replay::of(const Level& played) {
    return {played.name, played.content_hash, {}, combat_hash_of(played), {}};
}

World Replay::start(const Level& played) const {
    // A level that has lost the section has another content hash, and the verdict says so.
    World world = world_at(played, outset).value_or(make_world(played));
    world.fighter.unarmed = !combat_hash;
    return world;
}

std::string replay_text(const Replay& replay) {
    // The oldest version that can hold it.
    const int version = !replay.combat_hash ? 1 : (replay.outset == Outset{} ? 2 : 3);
    std::string text =
        fmt::format("{} {}\nlevel {}\ncontent {}\n", signature, version, replay.level, hash_text(replay.content_hash));
    if (version >= 2) text += fmt::format("combat {}\n", hash_text(*replay.combat_hash));
    if (version >= 3) {
        text += fmt::format("enemies {}\nsection {}\n", replay.outset.peaceful ? "none" : "all", replay.outset.section);
    }
    text += fmt::format("ticks {}\n#", replay.ticks.size());
    const Command any;
    each_column(any, [&text](std::string_view name, auto /*value*/) { text.append(" ").append(name); });
    text += " hash\n";
    for (const Replay::Tick& tick : replay.ticks) {
        each_column(tick.command,
                    [&text](std::string_view /*name*/, auto value) { text += std::to_string(value) + ' '; });
        text += hash_text(tick.hash) + '\n';
    }
    return text;
}

Result<Replay> parse_replay(std::string_view text, const std::string& file) {
    return Parser(text, file).parse();
}

Result<> write_replay(const Replay& replay, const std::filesystem::path& path) {
    if (std::ssize(replay.ticks) <= Replay::most_ticks) return write_file(path, replay_text(replay));
    return fail(path.string(), 0, fmt::format("a replay holds at most {} ticks; record fewer", Replay::most_ticks));
}

Result<Replay> read_replay(const std::filesystem::path& path) {
    Result<Replay> replay =
        read_file(path, most_line_bytes * Replay::most_ticks).and_then([&](const std::string& text) {
            return parse_replay(text, path.string());
        });
    if (replay && std::filesystem::path(replay->level).has_extension()) {
        replay->level = (path.parent_path() / replay->level).string();
    }
    return replay;
}

ReplayPlayer::ReplayPlayer(const Replay& replay, const Level& level)
    : replay_(replay), level_(level), world_(replay.start(level)) {}

const Command& ReplayPlayer::advance(GameEvents& events) {
    const Replay::Tick& tick = replay_.ticks.at(world_.tick);
    step(world_, level_, tick.command, events);
    if (!diverged_at_ && state_hash(world_) != tick.hash) diverged_at_ = world_.tick;
    return tick.command;
}

Result<> ReplayPlayer::verdict(const std::string& file) const {
    const std::string divergence = diverged_at_ ? fmt::format("the run first differs at tick {}", *diverged_at_) : "";
    if (replay_.content_hash != level_.content_hash) {
        return fail(file, 0,
                    fmt::format("it was recorded with content {}, but {} is now {}{}; restore the level and the "
                                "tuning, or record it again",
                                hash_text(replay_.content_hash), level_.name, hash_text(level_.content_hash),
                                diverged_at_ ? ", and " + divergence : ""));
    }
    if (replay_.combat_hash && *replay_.combat_hash != combat_hash_of(level_)) {
        return fail(file, 0,
                    fmt::format("it was recorded with combat {}, but that is now {}{}; restore combat.toml, the "
                                "creatures and their moves, or record it again",
                                hash_text(*replay_.combat_hash), hash_text(combat_hash_of(level_)),
                                diverged_at_ ? ", and " + divergence : ""));
    }
    if (!diverged_at_) return {};
    return fail(file, 0, divergence + "; the file was edited or the rules have changed, so record it again");
}

}  // namespace tidefold
