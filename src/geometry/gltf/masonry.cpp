#include "tidefold/geometry/gltf/masonry.hpp"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>

#include "tidefold/core/colour.hpp"
#include "tidefold/geometry/patterns.hpp"

namespace tidefold::gltf {
namespace {

enum Facing : std::uint8_t { along_x, along_z, up, down };

constexpr std::uint32_t unmade = ~0U;

int pattern_named(std::string_view name) {
    return static_cast<int>(std::ranges::find(pattern_names(), name) - pattern_names().begin());
}

Facing facing_of(const Vec3& normal) {
    const Vec3 size = glm::abs(normal);
    if (size.y >= std::max(size.x, size.z)) return normal.y > 0 ? up : down;
    return size.x > size.z ? along_x : along_z;
}

Vec2 projected(const Vec3& point, Facing facing) {
    if (facing == along_x) return {point.z, point.y};
    return {point.x, facing == along_z ? point.y : point.z};
}

}  // namespace

Masonry add_masonry(std::vector<Material>& materials) {
    const auto first = static_cast<MaterialId>(materials.size());
    materials.push_back({.name = "bare wall",
                         .colour = hex_colour(0xcdb694),
                         .pattern = pattern_named("ashlar"),
                         .accent = hex_colour(0xb3957a),
                         .wear = 0.2f,
                         .moss = 0.08f});
    materials.push_back({.name = "bare floor",
                         .colour = hex_colour(0xa89f90),
                         .pattern = pattern_named("paving"),
                         .accent = hex_colour(0x8a7c68),
                         .wear = 0.1f,
                         .moss = 0.13f});
    return {first, static_cast<MaterialId>(first + 1)};
}

void append_clad(Mesh& mesh, const Mesh& bare, Masonry masonry, const Mat4& transform) {
    const float handedness = glm::determinant(Mat3(transform)) < 0 ? -1 : 1;
    // A vertex is shared only between triangles that are projected the same way.
    std::vector<std::array<std::uint32_t, 4>> copies(bare.vertices.size(), {unmade, unmade, unmade, unmade});
    for (std::size_t first = 0; first < bare.indices.size(); first += 3) {
        std::array<Vec3, 3> placed{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            placed[corner] = transform_point(transform, bare.vertices[bare.indices[first + corner]].position);
        }
        const Facing facing = facing_of(glm::cross(placed[1] - placed[0], placed[2] - placed[0]) * handedness);
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t index = bare.indices[first + corner];
            std::uint32_t& copy = copies[index][facing];
            if (copy == unmade) {
                copy = static_cast<std::uint32_t>(mesh.vertices.size());
                Vertex& vertex = mesh.vertices.emplace_back(bare.vertices[index]);
                vertex.uv = projected(placed[corner], facing);
                vertex.damp = 1;
                vertex.material = facing == up ? masonry.floor : masonry.wall;
            }
            mesh.indices.push_back(copy);
        }
    }
}

}  // namespace tidefold::gltf
