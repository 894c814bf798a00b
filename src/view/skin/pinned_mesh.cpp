#include "tidefold/view/skin/pinned_mesh.hpp"

#include <utility>

namespace tidefold {

void PinnedMesh::append(const PinnedMesh& other) {
    const auto base = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.insert(mesh.vertices.end(), other.mesh.vertices.begin(), other.mesh.vertices.end());
    pins.insert(pins.end(), other.pins.begin(), other.pins.end());
    for (const std::uint32_t index : other.mesh.indices) mesh.indices.push_back(base + index);
    for (const std::uint32_t index : other.welded_indices) welded_indices.push_back(base + index);
    for (const Weld& weld : other.welds) welds.push_back({base + weld.vertex, base + weld.first});
}

void PinnedMesh::place(const Vec3& position, const Mat3& turn, float scale) {
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = position + turn * vertex.position * scale;
        vertex.normal = turn * vertex.normal;
    }
    for (Pin& pin : pins) pin.drop *= scale;
}

void PinnedMesh::mirror() {
    for (Vertex& vertex : mesh.vertices) {
        vertex.position.x = -vertex.position.x;
        vertex.normal.x = -vertex.normal.x;
    }
    for (Pin& pin : pins) {
        pin.bone = opposite(pin.bone);
        pin.drop.x = -pin.drop.x;
    }
    for (std::vector<std::uint32_t>* indices : {&mesh.indices, &welded_indices}) {
        for (std::size_t first = 0; first < indices->size(); first += 3) {
            std::swap((*indices)[first], (*indices)[first + 1]);
        }
    }
}

void PinnedMesh::smooth(std::span<Vertex> vertices) const {
    for (const Weld& weld : welds) vertices[weld.vertex].normal = Vec3(0);
    for (std::size_t first = 0; first < welded_indices.size(); first += 3) {
        Vertex& a = vertices[welded_indices[first]];
        Vertex& b = vertices[welded_indices[first + 1]];
        Vertex& c = vertices[welded_indices[first + 2]];
        const Vec3 area = glm::cross(b.position - a.position, c.position - a.position);
        a.normal += area;
        b.normal += area;
        c.normal += area;
    }
    // A `first` comes before the vertices that copy it.
    for (const Weld& weld : welds) {
        const Vec3& sum = vertices[weld.first].normal;
        vertices[weld.vertex].normal = weld.vertex == weld.first ? normalize_or(sum, world_up) : sum;
    }
}

}  // namespace tidefold
