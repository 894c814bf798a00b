#pragma once

#include "tidefold/program/benchmark.hpp"

namespace tidefold {

/// Posing and building every figure that the game's camera sees, for each tick of the level's route.
[[nodiscard]] Result<Measurement> time_figures(const Context& context, const std::string& name);

}  // namespace tidefold
