#pragma once

#include "tidefold/render/packed_shape.hpp"

namespace tidefold {

/// How well something can be made out.
struct Acuity {
    float texels_per_m = 1;  // of its own metres
    float clear = 1;         // the share of it that haze lets through

    /// Detail that haze has washed out counts as smaller than it is.
    [[nodiscard]] float texels(float size_m) const { return size_m * texels_per_m * std::sqrt(clear); }
};

/// How much of a cluster is worth drawing.
struct Thinning {
    std::uint32_t count = 0;  // indices or vertices, from its first
    float growth = 1;         // of each blade or leaf, so that those left cover as much as all did
};

/// Whether the whole shape would be no more than a faint speck.
bool too_faint(const PackedShape& shape, const Acuity& acuity);

/// Whether the shape's distant mesh is drawn in place of its body and trim.
bool stands_in(const PackedShape& shape, const Acuity& acuity);

/// `facing` is the cosine of the angle at which the cluster's faces are seen, at most.
Thinning thin(const Cluster& cluster, const Acuity& acuity, float facing);

}  // namespace tidefold
