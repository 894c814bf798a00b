#pragma once

#include "tidefold/program/benchmark.hpp"

namespace tidefold {

/// One step of 200 shards of the street's props, all of them flying, bouncing or toppling.
Result<Measurement> time_shards(const Context& context, const std::string& level);
/// Each of the street's props in turn, from the blow to its shards being ready to draw.
Result<Measurement> time_prop_smash(const Context& context, const std::string& level);

}  // namespace tidefold
