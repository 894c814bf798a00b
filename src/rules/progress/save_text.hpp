// A save as a file. Whatever else a later version changes, its first line stays `version = N`.
#pragma once

#include <string>
#include <string_view>

#include "tidefold/rules/progress/saved_game.hpp"

namespace tidefold {

[[nodiscard]] std::string save_text(const SavedGame& saved);

/// Judged by the first line alone, since a later version may be checksummed in another way.
[[nodiscard]] bool is_newer_save(std::string_view text);

/// `file` is the name that errors carry.
[[nodiscard]] Result<SavedGame> parse_save(std::string_view text, const std::string& file);

}  // namespace tidefold
