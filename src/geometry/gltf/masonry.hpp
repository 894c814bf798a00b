// A level exported as bare geometry would be one flat grey, on which neither distance nor speed can be judged.
// So triangles with no material and no colours are clad in stone: paving where they face up, blocks elsewhere.
#pragma once

#include "tidefold/geometry/mesh.hpp"

namespace tidefold::gltf {

struct Masonry {
    MaterialId wall = 0;
    MaterialId floor = 0;
};

/// Adds its two materials to the list.
[[nodiscard]] Masonry add_masonry(std::vector<Material>& materials);

/// Appends `bare` to `mesh`, with courses that are level and true to size once it is placed by `transform`.
void append_clad(Mesh& mesh, const Mesh& bare, Masonry masonry, const Mat4& transform);

}  // namespace tidefold::gltf
