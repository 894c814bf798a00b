#pragma once

#include <optional>

#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

// Both look down from a body, and meet projected floors too when it is flat. The point of such a hit is given at the
// body's own depth.

/// Straight down from `from`, which is near the body: for planting a foot, or for the spot shadow.
std::optional<Hit> probe_ground_precisely(const Body& body, const Vec3& from, float reach_m,
                                          const Surroundings& surroundings, const MoverTuning& tuning);

/// With the whole capsule: where the body would come to rest if it dropped.
std::optional<Hit> probe_ground_broadly(const Body& body, float reach_m, const Surroundings& surroundings,
                                        const MoverTuning& tuning);

}  // namespace tidefold
