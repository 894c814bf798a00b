// Colliders and occluders for a mesh that came without either. Both are found plane by plane: triangles are merged
// only with others in their own plane, so no surface moves, however coarse the result.
#pragma once

#include <span>
#include <vector>

#include "tidefold/geometry/mesh.hpp"

namespace tidefold::gltf {

/// Keeps every vertex on a plane's outline, so that neighbouring planes still meet edge to edge.
/// `scale` is the most that any instance enlarges the mesh.
[[nodiscard]] Collider simplified_collider(const Mesh& mesh, float scale);

/// The largest opaque convex quads, anticlockwise from the side that is drawn.
[[nodiscard]] std::vector<Occluder> find_occluders(const Mesh& mesh, std::span<const Material> materials, float scale);

}  // namespace tidefold::gltf
