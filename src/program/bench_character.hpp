#pragma once

#include "tidefold/program/benchmark.hpp"

namespace tidefold {

/// One `step_body`, walking a circle at 6 m/s over rolling ground of 100,352 triangles. Given a level, it runs, jumps
/// and turns at random among that level's solids instead.
Result<Measurement> time_deep_steps(const Context& context, const std::string& level);
Result<Measurement> time_flat_steps(const Context& context, const std::string& level);

}  // namespace tidefold
