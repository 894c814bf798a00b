#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "tidefold/core/result.hpp"

namespace tidefold {

/// The bytes of an ordinary file. One larger than `most_bytes` is refused before any of it is read.
[[nodiscard]] Result<std::string> read_file(const std::filesystem::path& path, std::size_t most_bytes);

[[nodiscard]] Result<> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace tidefold
