#pragma once

#include <filesystem>

namespace tidefold {

/// Where the running program's file lies, whatever folder it was started from.
[[nodiscard]] std::filesystem::path executable_folder();

}  // namespace tidefold
