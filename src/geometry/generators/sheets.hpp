// Cloth that the wind moves.
#pragma once

#include <functional>
#include <optional>

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// A grid of `cells`. `place` takes a corner's share of the way along and across, and `paint` a cell: it gives none
/// for a hole.
void add_sheet(const MeshBuilder& builder, Int2 cells, const std::function<Vec3(Vec2)>& place,
               const std::function<std::optional<Paint>(Int2)>& paint);

/// The weights of cloth, `along` the way from its fixed edge to its free one.
[[nodiscard]] inline Vec2 cloth_weight(float amount, float along) {
    return {amount * saturate(along), saturate(4 * along)};
}

/// A tapering strip that is tied along an upright edge under `knot` and flies towards -X, no further than `size.x`.
/// It has two faces, whatever its material.
void fly_streamer(const Site& site, const Vec3& knot, Vec2 size, const Paint& paint);

}  // namespace tidefold
