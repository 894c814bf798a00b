// Cuts closed meshes by planes. Both sides of a cut get the same new points and the same cap, so they fit exactly.
#pragma once

#include <vector>

#include "tidefold/geometry/mesh.hpp"

namespace tidefold {

/// A flat convex polygon, anticlockwise from outside.
struct CellFace {
    std::vector<Vertex> corners;
    bool inner = false;  // made by a cut
};

/// Faces that hang together by sharing corners. It is closed if the mesh that it came from was.
using MeshCell = std::vector<CellFace>;

struct CuttingPlane {
    Vec3 point{0};
    Vec3 normal{0, 1, 0};  // of length 1
};

/// The separate solids of a mesh.
[[nodiscard]] std::vector<MeshCell> cells_of(const Mesh& mesh);

/// What a cell falls into: itself if the plane misses it, and more than two where it is hollow or bent. The plane is
/// moved by a hair if it would pass through a corner. Where the cell is open, the cut gets no cap.
[[nodiscard]] std::vector<MeshCell> cut_cell(const MeshCell& cell, const CuttingPlane& plane);

[[nodiscard]] Mesh mesh_of(const MeshCell& cell);

}  // namespace tidefold
