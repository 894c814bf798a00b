#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/result.hpp"

namespace tidefold {

/// The bytes of an ordinary file. One larger than `most_bytes` is refused before any of it is read.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes);

[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

/// One spelling for each file, whether or not it exists.
[[nodiscard]] std::filesystem::path canonical_path(const std::filesystem::path& path);

/// The names of a folder's TOML files without their ending, sorted. A folder that cannot be read has none.
[[nodiscard]] std::vector<std::string> toml_names_in(const std::filesystem::path& folder);

}  // namespace tidefold
