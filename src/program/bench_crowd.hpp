#pragma once

#include "tidefold/program/benchmark.hpp"

namespace tidefold {

/// Whole ticks of the levels in content/crowds, where 20 or 200 husks are all after the Ferrier.
Result<Measurement> time_small_crowd(const Context& context, const std::string& level);
Result<Measurement> time_large_crowd(const Context& context, const std::string& level);

}  // namespace tidefold
