#pragma once

#include <filesystem>

#include "tidefold/core/result.hpp"

namespace tidefold {

/// Where the running program's file lies, whatever folder it was started from.
[[nodiscard]] std::filesystem::path executable_folder();

/// Where the user's saves belong, by the XDG rules. It need not exist yet.
[[nodiscard]] Result<std::filesystem::path> user_data_folder();

}  // namespace tidefold
