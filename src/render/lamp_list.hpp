// A lamp is drawn as a rectangle round all that it can reach, at a depth that lets the device drop most of the rest.
#pragma once

#include <span>
#include <vector>

#include "tidefold/geometry/model.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

enum class LampLight : std::uint8_t { on_surfaces, in_fog };

struct LampRecord {
    Vec4 corners;  // in clip space
    Vec4 position_range;
    Vec4 colour_inner;
    Vec4 direction_outer;
    Vec4 depth;  // x: of the far side of its reach on surfaces, and of the near side in fog
};

/// Leaves out those that reach nothing in view.
[[nodiscard]] std::vector<LampRecord> lamp_records(const Projection& camera, std::span<const Lamp> lamps,
                                                   LampLight light);

}  // namespace tidefold
