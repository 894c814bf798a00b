#pragma once

#include "tidefold/geometry/gltf/accessor.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/geometry/gltf/materials.hpp"

namespace tidefold::gltf {

/// From the accessors' counts alone, so that a limit can be held before anything is built.
[[nodiscard]] std::size_t count_triangles(const tinygltf::Model& document, int mesh);

/// All of a mesh's triangles, degenerate ones included, with only the vertices that they use.
/// `transform` places its first instance.
[[nodiscard]] Mesh read_mesh(const tinygltf::Model& document, int mesh, const Mat4& transform, Accessors& accessors,
                             MaterialImporter& materials, std::optional<Rooted> rooted);

}  // namespace tidefold::gltf
