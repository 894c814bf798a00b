// A mesh whose every vertex belongs to a bone: what a skin's shapes become as they are loaded.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tidefold/geometry/mesh.hpp"
#include "tidefold/view/figure/skeleton.hpp"

namespace tidefold {

struct Pin {
    BoneName bone = BoneName::root;
    /// Where it hangs from its place on the bone, along the world's axes, in still air.
    Vec3 drop{0};
};

/// Its positions and normals are in the frames of their bones, and a vertex's colour is a shade of its paint's.
struct PinnedMesh {
    /// A vertex whose normal is found from the triangles round it, and the first vertex at the same place.
    struct Weld {
        std::uint32_t vertex = 0;
        std::uint32_t first = 0;
    };

    Mesh mesh;
    std::vector<Pin> pins;  // one for each vertex
    /// Of what stretches between bones or hangs, and so has no normals until it is posed.
    std::vector<Weld> welds;
    std::vector<std::uint32_t> welded_indices;  // its triangles, by the `first` of each corner

    /// Gives the vertices that have no pin yet to a bone.
    void pin_the_rest(BoneName bone) { pins.resize(mesh.vertices.size(), {bone}); }
    void append(const PinnedMesh& other);
    /// Turns and evenly scales each vertex within its bone's frame, then moves it.
    void place(const Vec3& position, const Mat3& turn, float scale);
    /// Swaps left for right, in places and in bones.
    void mirror();
    /// Finds the welded normals of `vertices`, which are this mesh's own or a posed copy of them.
    void smooth(std::span<Vertex> vertices) const;
};

}  // namespace tidefold
