#include "tidefold/rules/progress/save_text.hpp"

#include <fmt/core.h>

#include <charconv>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/rules/progress/levelling.hpp"

namespace tidefold {
namespace {

constexpr int newest_version = 2;
constexpr std::string_view version_key = "version = ";
constexpr Range coin_range{0, static_cast<float>(most_coins)};

/// As it was written, whatever an editor or a copy has done to its line ends.
std::string as_written(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    std::string clean(text);
    std::erase(clean, '\r');
    return clean;
}

std::string checksum_line(std::string_view text) {
    return fmt::format("checksum = \"{}\"\n", hash_text(hash_of(text)));
}

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        const bool plain = code >= 0x20 && code != 0x7f && letter != '"' && letter != '\\';
        quoted += plain ? std::string(1, letter) : fmt::format("\\u{:04x}", code);
    }
    return quoted + '"';
}

std::string list_text(const std::set<std::string>& ids) {
    std::string text;
    for (const std::string& id : ids) text.append(text.empty() ? "" : ", ").append(toml_string(id));
    return "[" + text + "]";
}

std::string ids_text(const SavedLevel& level, bool wanted) {
    std::set<std::string> ids;
    for (const auto& [id, on] : level.actors) {
        if (on == wanted) ids.insert(id);
    }
    return list_text(ids);
}

void describe_level(Fields& fields, SavedGame& saved) {
    std::string name;
    fields.text("name", name, "The level's name or path.");
    fields.require("name");
    SavedLevel& level = saved.levels[name];
    fields.text("mooring", level.mooring, "Where the Ferrier returns to.");
    for (const bool on : {true, false}) {
        std::vector<std::string> ids;
        fields.texts(on ? "on" : "off", ids, "The ids of the things that are so.");
        for (const std::string& id : ids) level.actors[id] = on;
    }
    std::vector<std::string> sending;
    fields.texts("sending", sending, "The ids of the things whose wires have yet to act.");
    level.sending = {sending.begin(), sending.end()};
}

void describe_save(Fields& fields, SavedGame& saved) {
    fields.version(newest_version);
    std::string checksum;
    fields.text("checksum", checksum, "Of every other line.");
    fields.integer("coins", saved.coins, coin_range, "The coins in hand.");
    for (std::size_t index = 0; index < trait_keys.size(); ++index) {
        fields.integer(trait_keys[index], saved.bought[index], {0, 99}, "The levels bought.");
    }
    saved.abilities.describe(fields, "abilities", "What the Ferrier has learnt.");
    const auto describe_lost = [&saved](Fields& lost) {
        lost.text("level", saved.lost.level, "Where they lie.");
        lost.integer("coins", saved.lost.coins, coin_range, "How many there are.");
        lost.vector("at", saved.lost.at, {-1e7f, 1e7f}, "Their place.");
    };
    fields.group("lost", describe_lost, "The coins left by the last death.");
    fields.list("level", [&saved](Fields& level) { describe_level(level, saved); }, "What is done in each level.");
}

}  // namespace

std::string save_text(const SavedGame& saved) {
    std::string body = fmt::format("coins = {}\n", saved.coins);
    for (std::size_t index = 0; index < trait_keys.size(); ++index) {
        body += fmt::format("{} = {}\n", trait_keys[index], saved.bought[index]);
    }
    const std::vector<std::string> abilities = saved.abilities.names();
    if (!abilities.empty()) body += fmt::format("abilities = {}\n", list_text({abilities.begin(), abilities.end()}));
    if (const SavedGame::LostFare& lost = saved.lost; lost.coins > 0) {
        body += fmt::format("\n[lost]\nlevel = {}\ncoins = {}\nat = [{}, {}, {}]\n", toml_string(lost.level),
                            lost.coins, lost.at.x, lost.at.y, lost.at.z);
    }
    for (const auto& [name, level] : saved.levels) {
        body += fmt::format("\n[[level]]\nname = {}\nmooring = {}\non = {}\noff = {}\n", toml_string(name),
                            toml_string(level.mooring), ids_text(level, true), ids_text(level, false));
        if (!level.sending.empty()) body += fmt::format("sending = {}\n", list_text(level.sending));
    }
    // The oldest version that can hold it, so that as many builds as possible can open it.
    const std::string version = fmt::format("{}{}\n", version_key, abilities.empty() ? 1 : newest_version);
    return version + checksum_line(version + body) + body;
}

bool is_newer_save(std::string_view text) {
    const std::string first = as_written(text.substr(0, text.find('\n')));
    if (!first.starts_with(version_key)) return false;
    unsigned version = 0;
    const auto read = std::from_chars(first.data() + version_key.size(), first.data() + first.size(), version);
    return read.ptr == first.data() + first.size() &&
           (read.ec == std::errc::result_out_of_range || version > newest_version);
}

Result<SavedGame> parse_save(std::string_view text, const std::string& file) {
    if (is_newer_save(text)) return fail(file, 1, "was saved by a newer version of the game; use that version");
    const std::string clean = as_written(text);
    const std::size_t second = clean.find('\n') + 1;
    const std::size_t third = clean.find('\n', second) + 1;
    if (third == 0 ||
        clean.substr(second, third - second) != checksum_line(clean.substr(0, second) + clean.substr(third))) {
        return fail(file, 2, "is damaged, since its checksum does not match; use its backup");
    }
    SavedGame saved;
    return TomlDocument::parse(clean, file)
        .and_then([&saved](const TomlDocument& document) {
            return document.read([&saved](Fields& fields) { describe_save(fields, saved); });
        })
        .transform([&saved] { return std::move(saved); });
}

}  // namespace tidefold
