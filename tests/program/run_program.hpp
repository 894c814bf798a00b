#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "tidefold/program/command_line.hpp"

namespace tidefold {

inline constexpr const char* content_folder = TIDEFOLD_SOURCE_DIR "/content";
inline constexpr const char* crossing_level = TIDEFOLD_SOURCE_DIR "/tests/program/levels/crossing.toml";
inline constexpr const char* porch_level = TIDEFOLD_SOURCE_DIR "/tests/program/levels/porch.toml";

struct ProgramOutcome {
    int status = 0;
    std::string out;
    std::string errors;
};

inline ProgramOutcome run_program(std::vector<std::string> arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    const int status = run_command_line(std::move(arguments), out, errors);
    return {status, out.str(), errors.str()};
}

}  // namespace tidefold
