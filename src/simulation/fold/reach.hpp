// Hits, shots, sight, pickups and switches use the projection too, between things that are each in the other's run.
#pragma once

#include "tidefold/simulation/collision/surroundings.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

/// Where a pickup or a switch is, as far as a body is concerned: moved to the body's depth if the body is flat and
/// each is in the other's run, and otherwise where it is. Measure any distance to the result.
Vec3 as_met_by(const Body& body, const Vec3& point, const Surroundings& surroundings, const MoverTuning& tuning);

/// Whether two bodies are folded alike, and each is in the other's run.
bool share_a_run(const Body& body, const Body& other);

/// As for a point, for another body's feet.
Vec3 as_met_by(const Body& body, const Body& other);

/// Whether a line from `from`, at the body, reaches a point that `as_met_by` gave. Flat, cover at any depth in the
/// body's run blocks it.
bool has_clear_line(const Body& body, const Vec3& from, const Vec3& to, const Surroundings& surroundings,
                    const MoverTuning& tuning);

}  // namespace tidefold
