#pragma once

#include "tidefold/program/benchmark.hpp"

namespace tidefold {

/// `step` and the delivery of its events, for each tick of the level's route.
[[nodiscard]] Result<Measurement> time_ticks(const Context& context, const std::string& name);

/// `load_level`: reading, generating and building the collision. Uploading to the GPU is not part of it.
[[nodiscard]] Result<Measurement> time_loading(const Context& context, const std::string& name);

}  // namespace tidefold
