#pragma once

#include "tidefold/geometry/model.hpp"

namespace tidefold {

/// The share of its light that a lamp gives at a moment, by its flicker and its pulse.
[[nodiscard]] float lamp_strength(const Lamp& lamp, float time_s);

}  // namespace tidefold
