// To add a subcommand, write command_NAME.cpp and list its maker in subcommands.cpp.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"
#include "tidefold/program/report.hpp"

namespace tidefold {

/// Where a subcommand says what it takes. A name is "--long", "-s,--long", or "CAPITALS" for a positional argument.
/// A value that is not given keeps what it held. A wrong one is bad usage, and the subcommand is not run.
class Options {
public:
    using Text = const std::string&;

    virtual ~Options() = default;

    virtual void flag(Text name, bool& value, Text help) = 0;
    virtual void text(Text name, std::string& value, Text help) = 0;
    virtual void texts(Text name, std::vector<std::string>& value, Text help) = 0;
    virtual void choice(Text name, std::string& value, const std::vector<std::string>& choices, Text help) = 0;
    /// Both ends are allowed. Start `value` outside them to tell whether it was given.
    virtual void integer(Text name, int& value, int least, int most, Text help) = 0;
    /// Written WxH.
    virtual void size(Text name, Int2& value, Text help) = 0;

    /// These three name options that have been described already, by one of their names.
    virtual void require(Text name) = 0;
    virtual void needs(Text name, Text other) = 0;
    virtual void excludes(Text name, Text other) = 0;
};

/// Where the game starts.
inline constexpr const char* first_level = "street";
inline constexpr const char* title_level = "title";

struct Context {
    std::filesystem::path content;  // the folder that holds levels/, looks/ and tuning.toml
    std::ostream& log;              // standard error: standard output is the report's alone
    Int2 bench_size{1280, 720};     // how frames are drawn when they are timed
    std::string bench_quality = "low";
};

class Subcommand {
public:
    virtual ~Subcommand() = default;

    virtual void describe(Options& options) = 0;
    /// A returned error joins the report's.
    [[nodiscard]] virtual Result<> run(const Context& context, Report& report) = 0;
};

struct NamedSubcommand {
    std::string name;
    std::string help;
    std::unique_ptr<Subcommand> subcommand;
};

/// The first is also what runs when none is named.
[[nodiscard]] std::vector<NamedSubcommand> make_subcommands();

[[nodiscard]] std::unique_ptr<Subcommand> make_play_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_shot_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_strip_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_replay_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_bench_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_bot_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_check_command();
[[nodiscard]] std::unique_ptr<Subcommand> make_prove_command();

}  // namespace tidefold
