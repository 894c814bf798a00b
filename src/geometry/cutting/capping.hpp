#pragma once

#include <span>
#include <vector>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// The corners of a polygon in order, as indices of points.
using PointLoop = std::vector<int>;

/// Convex polygons that cover what `loops` enclose. Outlines run anticlockwise and holes clockwise. No point is added
/// or left out, so each edge of a loop is an edge of exactly one polygon.
[[nodiscard]] std::vector<PointLoop> cap_loops(std::span<const Vec2> points, std::vector<PointLoop> loops);

}  // namespace tidefold
