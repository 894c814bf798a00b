#pragma once

#include <string_view>

#include "tidefold/rules/level.hpp"

namespace tidefold {

/// A level as it starts.
[[nodiscard]] Surroundings at_rest(const Level& level);

/// Sets a place that an author chose down on the floor beneath it. An error names `who`, and points at `place`.
[[nodiscard]] Result<Spawn> settle(const Level& level, Spawn spawn, const MoverTuning& tuning, std::string_view who,
                                   const Error& place);

}  // namespace tidefold
