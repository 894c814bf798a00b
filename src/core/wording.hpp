// Pieces of error messages.
#pragma once

#include <string>
#include <string_view>

namespace tidefold {

/// With control characters masked, so that a message stays on one line.
std::string printable(std::string_view text);

/// In quotes, printable, and cut short if it is long.
std::string in_quotes(std::string_view text);

/// "a, b, c", or "none".
template <typename Names>
std::string listed(const Names& names) {
    constexpr std::size_t most_characters = 700;
    std::string text;
    for (const auto& name : names) {
        if (text.size() > most_characters) return text + " and more";
        text.append(text.empty() ? "" : ", ").append(name);
    }
    return text.empty() ? "none" : text;
}

/// `unknown gate "dor"; known ones are door, hatch`
template <typename Names>
std::string unknown_name(std::string_view what, std::string_view name, const Names& known) {
    return "unknown " + std::string(what) + " " + in_quotes(name) + "; known ones are " + listed(known);
}

}  // namespace tidefold
