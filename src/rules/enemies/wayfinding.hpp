// Where an enemy walks. Each way is level and at most 1 long, as an `Intent` takes it.
#pragma once

#include "tidefold/rules/enemies/thinker.hpp"
#include "tidefold/rules/enemies/turns.hpp"

namespace tidefold {

/// By its path when deep, and along the lane when flat. Nothing once it is there, or as near as it can get.
[[nodiscard]] Vec3 way_to(Thinker& thinker, const Vec3& goal);

/// In a fight: to its distance from the Ferrier, and round them.
[[nodiscard]] Vec3 way_to_station(Thinker& thinker, const Station& station);

/// Goes round what it has walked into, and stops short of a drop or a hazard.
[[nodiscard]] Vec3 watch_step(Thinker& thinker, Vec3 way);

/// Whether it would touch a live hazard after this motion.
[[nodiscard]] bool meets_hazard(const Thinker& thinker, const Vec3& motion);

}  // namespace tidefold
