#pragma once

#include <optional>

#include "tidefold/simulation/collision/surroundings.hpp"
#include "tidefold/simulation/mover/tuning.hpp"

namespace tidefold {

struct Spawn {
    Vec3 feet{0};
    float yaw = 0;  // towards the longest clear view
};

/// A place to start in a model that names none: on a wide floor, with room to stand, and inside no solid.
/// Nothing if the fixed meshes have no such floor.
std::optional<Spawn> find_spawn(const Surroundings& surroundings, const MoverTuning& tuning);

}  // namespace tidefold
