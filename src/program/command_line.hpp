#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace tidefold {

/// The whole program. Returns 0 for success, 1 for bad input or a failed check, and 2 for bad usage.
[[nodiscard]] int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

}  // namespace tidefold
