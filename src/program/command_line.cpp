#include "tidefold/program/command_line.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <ostream>
#include <string_view>

#include "tidefold/platform/folders.hpp"
#include "tidefold/program/subcommand.hpp"

namespace tidefold {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;
constexpr int smallest_side = 64;
constexpr int largest_side = 8192;

/// Decimal only: left to CLI11, 010 would be eight.
std::optional<int> parse_integer(std::string_view text, int least, int most) {
    int value = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (fault != std::errc() || end != text.data() + text.size() || value < least || value > most) return {};
    return value;
}

class ParsedOptions final : public Options {
public:
    explicit ParsedOptions(CLI::App& app) : app_(app) {}

    void flag(Text name, bool& value, Text help) override { app_.add_flag(name, value, help); }
    void text(Text name, std::string& value, Text help) override { app_.add_option(name, value, help); }
    void texts(Text name, std::vector<std::string>& value, Text help) override { app_.add_option(name, value, help); }

    void choice(Text name, std::string& value, const std::vector<std::string>& choices, Text help) override {
        app_.add_option(name, value, help)->check(CLI::IsMember(choices));
    }

    void integer(Text name, int& value, int least, int most, Text help) override {
        const auto parse = [name, &value, least, most](Text given) {
            const auto parsed = parse_integer(given, least, most);
            if (!parsed) {
                throw CLI::ValidationError(
                    name, fmt::format("\"{}\" is not a whole number from {} to {}", given, least, most));
            }
            value = *parsed;
        };
        app_.add_option_function<std::string>(name, parse, help)->type_name("N");
    }

    void size(Text name, Int2& value, Text help) override {
        const auto parse = [name, &value](Text given) {
            const std::size_t cross = given.find('x');
            const auto width = parse_integer(given.substr(0, cross), smallest_side, largest_side);
            const auto height = parse_integer(given.substr(cross + 1), smallest_side, largest_side);
            if (cross == std::string::npos || !width || !height) {
                throw CLI::ValidationError(
                    name, fmt::format("\"{}\" is not a size; write it as 1280x720, with each side from {} to {}", given,
                                      smallest_side, largest_side));
            }
            value = {*width, *height};
        };
        app_.add_option_function<std::string>(name, parse, help)->type_name("WxH");
    }

    void require(Text name) override { app_.get_option(name)->required(); }
    void needs(Text name, Text other) override { app_.get_option(name)->needs(other); }
    void excludes(Text name, Text other) override { app_.get_option(name)->excludes(other); }

private:
    CLI::App& app_;
};

void print(const Report& report, bool as_json, std::ostream& out, std::ostream& errors) {
    out << (as_json ? report.json() : report.text()) << std::flush;
    for (const Error& error : report.errors) errors << error.text() << '\n';
}

}  // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    bool as_json = false;
    std::error_code unresolved;
    std::string content = std::filesystem::weakly_canonical(executable_folder() / "content", unresolved).string();
    const std::vector<NamedSubcommand> subcommands = make_subcommands();

    CLI::App app("Tidefold: fold the world flat. With no subcommand, plays the game.", "tidefold");
    app.require_subcommand(0, 1);
    const auto add_shared_options = [&](CLI::App& owner) {
        owner.add_flag("--json", as_json, "Print the result as one JSON object");
        owner.add_option("--content", content, "The content folder, if not the game's own");
    };
    add_shared_options(app);
    for (const NamedSubcommand& named : subcommands) {
        CLI::App& child = *app.add_subcommand(named.name, named.help);
        ParsedOptions options(child);
        named.subcommand->describe(options);
        add_shared_options(child);
    }

    Report report;
    const bool asked_for_json = std::ranges::count(arguments, "--json") > 0;
    try {
        std::ranges::reverse(arguments);  // CLI11 takes them from the back
        app.parse(arguments);
    } catch (const CLI::Success& help) {
        return app.exit(help, out, errors);
    } catch (const CLI::ParseError& fault) {
        const std::string chosen = app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
        report.errors.push_back({"", 0, fmt::format("{}; see tidefold {}--help", fault.what(), chosen)});
        print(report, asked_for_json, out, errors);
        return bad_usage;
    }

    // With none named, the first runs as it stands.
    const auto named = std::ranges::find_if(subcommands, [&](const auto& one) { return app.got_subcommand(one.name); });
    Subcommand& chosen = *(named == subcommands.end() ? subcommands.front() : *named).subcommand;
    if (const auto ran = chosen.run({content, errors}, report); !ran) report.errors.push_back(ran.error());
    print(report, as_json, out, errors);
    return report.errors.empty() ? 0 : bad_input;
}

}  // namespace tidefold
