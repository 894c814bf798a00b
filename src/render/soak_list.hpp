// Triangles that say what water does to the ground: see shaders/soak.vert.
#pragma once

#include <span>
#include <vector>

#include "tidefold/render/pool_list.hpp"

namespace tidefold {

struct SoakVertex {
    Vec4 place_soaked;    // a shower's centre from the focus, and how wet it makes the ground; or a pool's corner and 0
    Vec4 half_size_fade;  // w: 1 / the metres over which it fades
    Vec4 heading;
};

/// One triangle over the whole picture for each shower nearby, each corner of which holds its box.
[[nodiscard]] std::vector<SoakVertex> soaked_ground(const Projection& camera, std::span<const Shower> showers);

/// The tops of pools, in view space.
[[nodiscard]] std::vector<SoakVertex> flooded_ground(std::span<const WaterVertex> tops);

}  // namespace tidefold
