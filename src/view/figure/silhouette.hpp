#pragma once

#include "tidefold/render/frame.hpp"

namespace tidefold {

inline constexpr Rgba silhouette_ink{16, 16, 20, 255};

/// Ink on paper at each texel whose middle the figure covers. It needs no graphics device.
[[nodiscard]] Image draw_silhouette(const Figure& figure, const Viewpoint& viewpoint, Int2 size);

}  // namespace tidefold
