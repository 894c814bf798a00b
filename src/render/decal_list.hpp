#pragma once

#include <array>
#include <vector>

#include "tidefold/render/frame.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

/// What shaders/decal.vert reads.
struct DecalRecord {
    Vec4 corners;              // in clip space
    std::array<Vec4, 3> rows;  // from view space into its cube
    Vec4 facing_least;         // the world normal that meets it squarely; the least cosine from that
    Vec4 sheet_area;
    Vec4 tint_opacity;
    Vec4 pushes;
    Vec4 nearest_density;  // see LayerPushes; its dots to a metre
};

/// The frame's decals that may be seen, in their own order.
[[nodiscard]] std::vector<DecalRecord> decal_records(const RenderFrame& frame, const Projection& camera);

}  // namespace tidefold
