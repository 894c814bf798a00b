#pragma once

#include <vector>

#include "tidefold/render/frame.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

/// What shaders/text.vert reads. The first three are in view space.
struct TextRecord {
    Vec4 corner_nearest;
    Vec4 across_edge;
    Vec4 down_painted;
    Vec4 sheet_area;
    Vec4 colour_opacity;
    Vec4 pushes;
};

/// The frame's text that faces the camera and may be seen, furthest first.
[[nodiscard]] std::vector<TextRecord> text_records(const RenderFrame& frame, const Projection& camera);

}  // namespace tidefold
