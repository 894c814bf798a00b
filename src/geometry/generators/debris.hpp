// The small pieces that ruins and makeshift structures share.
#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// How far paint, panes and letters stand off the face that they lie on.
inline constexpr float decal_m = 0.02f;

/// A box with its corners knocked about, lying at a tilt.
void add_chunk(const MeshBuilder& builder, Random& random, const Vec3& centre, const Vec3& size, const Paint& paint,
               float tilt = 0.5f);
/// Bent rods that stick out of a break.
void add_rebar(const Site& site, const Vec3& from, const Vec3& outward, int rods);
/// A rail on uprights. Some of the uprights are gone.
void add_railing(const Site& site, const Vec3& from, const Vec3& to, float height_m, const Paint& paint);
/// Boards side by side along x that fill `box`, each of its own shade.
void add_boards(const Site& site, const Bounds& box, float board_m, const Paint& paint);
/// Guide yellow round the rim of a top: its ends are seen when deep, and its sides when flat.
void mark_edges(const Site& site, const Bounds& box);

/// The `marked` setting, for `mark_edges`.
void describe_marked(Fields& fields, bool& marked);

}  // namespace tidefold
