#pragma once

#include "tidefold/render/packed_shape.hpp"

namespace tidefold {

/// How much of a cluster is worth drawing.
struct Thinning {
    std::uint32_t count = 0;  // indices or vertices, from its first
    float growth = 1;         // of each blade or leaf, so that those left cover as much as all did
};

Thinning thin(const Cluster& cluster, float texels_per_m);

}  // namespace tidefold
