// A shape as the device draws it: cut into clusters that are small enough to cull one by one, and ordered so that
// drawing fewer of a cluster's pieces is drawing a shorter range.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tidefold/geometry/mesh.hpp"

namespace tidefold {

struct PackedVertex {
    Vec3 position{0};
    /// A blade: its offset from its own middle, in x and z. A leaf: its long axis on the screen, in metres.
    Vec2 uv{0};
    glm::vec<4, std::uint16_t> colour{0};  // linear, with the material's colour multiplied in
    glm::vec<4, std::int8_t> normal{0};    // w: its way from the root, negative in a blade
    glm::vec<4, std::uint8_t> surface{0};  // the material's column, damp, alpha cutoff, weight in the wind
};

enum class ClusterKind : std::uint8_t { body, trim, distant, blades, leaves, lines };

struct Cluster {
    ClusterKind kind = ClusterKind::body;
    bool double_sided = false;
    int textured_material = -1;  // the material whose image or alpha cutoff applies, if any
    bool ripples = false;        // it would pass through its own still shadow, so it casts none
    std::uint32_t first = 0;     // an index; for leaves and lines, a vertex
    std::uint32_t count = 0;
    Bounds bounds;
    Bounds normals;                       // of its faces
    float piece_size_m = 0;               // of a typical blade, leaf or unbroken run of lines
    float sway = 0;                       // the greatest share of the wind's push that a vertex takes
    std::vector<float> triangle_sizes_m;  // of trim and distant meshes, largest first
};

struct PackedShape {
    Bounds bounds;
    std::vector<Cluster> clusters;
    std::vector<Occluder> occluders;
    bool has_distant = false;
    float sway = 0;  // as its clusters'
};

/// Packs shapes that share materials into one pair of buffers.
class ShapePacker {
public:
    /// `columns` holds each material's column in the material table. Both spans must outlive the packer.
    ShapePacker(std::span<const Material> materials, std::span<const std::uint8_t> columns)
        : materials_(materials), columns_(columns) {}

    PackedShape pack(const Shape& shape);
    /// As one cluster, for a mesh that lasts one frame.
    PackedShape pack_whole(const Mesh& mesh);

    std::vector<PackedVertex> vertices;
    std::vector<std::uint32_t> indices;

private:
    [[nodiscard]] PackedVertex pack_vertex(const Vertex& vertex) const;
    void pack_triangles(const Mesh& mesh, ClusterKind kind, std::vector<Cluster>& clusters);
    void pack_leaves(std::span<const Leaf> leaves, std::vector<Cluster>& clusters);
    void pack_lines(std::span<const Vertex> ends, std::vector<Cluster>& clusters);

    std::span<const Material> materials_;
    std::span<const std::uint8_t> columns_;
};

}  // namespace tidefold
