#include "tidefold/geometry/gltf/meshes.hpp"

#include <tiny_gltf.h>

#include <algorithm>

#include "tidefold/geometry/gltf/refusal.hpp"

namespace tidefold::gltf {
namespace {

/// Points and lines have none, and nor has a primitive without positions, which glTF says to pass over.
std::size_t count_triangles(const tinygltf::Model& document, const tinygltf::Primitive& primitive) {
    const auto position = primitive.attributes.find("POSITION");
    if (primitive.mode < TINYGLTF_MODE_TRIANGLES || position == primitive.attributes.end()) return 0;
    const std::size_t corners = document.accessors[primitive.indices < 0 ? position->second : primitive.indices].count;
    // Rounded up, so that a stray corner is met and refused.
    return primitive.mode == TINYGLTF_MODE_TRIANGLES ? (corners + 2) / 3 : std::max<std::size_t>(corners, 2) - 2;
}

/// Where in the primitive's list a triangle's corner is.
std::size_t corner_position(int mode, std::size_t triangle, std::size_t corner) {
    if (mode == TINYGLTF_MODE_TRIANGLE_FAN) return corner == 2 ? 0 : triangle + corner + 1;
    if (mode == TINYGLTF_MODE_TRIANGLE_STRIP)
        return triangle + (triangle % 2 == 0 || corner == 0 ? corner : 3 - corner);
    return triangle * 3 + corner;
}

class PrimitiveReader {
public:
    PrimitiveReader(const tinygltf::Primitive& primitive, std::string place, Accessors& accessors,
                    const ImportedMaterial& material, std::optional<Rooted> rooted)
        : primitive_(primitive), place_(std::move(place)), accessors_(accessors), material_(material), rooted_(rooted) {
        positions_ = attribute("POSITION", 3, 3);
        normals_ = attribute("NORMAL", 3, 3);
        colours_ = attribute("COLOR_0", 3, 4);
        uvs_ = attribute(fmt::format("TEXCOORD_{}", material.uv_set), 2, 2);
    }

    void append_to(Mesh& mesh, std::size_t triangles) {
        const std::vector<std::uint32_t> corners = read_corners(triangles);
        if (normals_ == nullptr) {
            append_faceted(mesh, corners);
        } else {
            append_shared(mesh, corners);
        }
    }

private:
    const Accessor* attribute(const std::string& name, int fewest_components, int most_components) {
        const auto found = primitive_.attributes.find(name);
        if (found == primitive_.attributes.end()) return nullptr;
        const Accessor& accessor = accessors_[found->second];
        if (accessor.components() < fewest_components || accessor.components() > most_components) {
            refuse_as_damaged("{}: {} has {} components, not {}", place_, name, accessor.components(), most_components);
        }
        if (positions_ != nullptr && accessor.count() != positions_->count()) {
            refuse_as_damaged("{}: {} has {} elements, but POSITION has {}", place_, name, accessor.count(),
                              positions_->count());
        }
        return &accessor;
    }

    std::vector<std::uint32_t> read_corners(std::size_t triangles) {
        const Accessor* indices = primitive_.indices < 0 ? nullptr : &accessors_[primitive_.indices];
        if (indices != nullptr && !indices->holds_indices()) {
            refuse_as_damaged("{}: its indices are not unsigned integers", place_);
        }
        const std::size_t listed = (indices == nullptr ? positions_ : indices)->count();
        if (primitive_.mode == TINYGLTF_MODE_TRIANGLES && listed % 3 != 0) {
            refuse_as_damaged("{}: {} corners do not make whole triangles", place_, listed);
        }
        std::vector<std::uint32_t> corners(triangles * 3);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const std::size_t at = corner_position(primitive_.mode, i / 3, i % 3);
            corners[i] = indices == nullptr ? static_cast<std::uint32_t>(at) : indices->index(at);
            if (corners[i] >= positions_->count()) {
                refuse_as_damaged("{}: index {} names vertex {}, but there are only {}", place_, at, corners[i],
                                  positions_->count());
            }
        }
        return corners;
    }

    [[nodiscard]] Vertex read_vertex(std::uint32_t element) const {
        Vertex vertex{.position = positions_->vector(element), .material = material_.id};
        if (normals_ != nullptr) vertex.normal = normalize_or(normals_->vector(element), Vec3(0));
        // Already linear, and often not colours at all. Some exporters forget to mark integer ones as normalised.
        if (colours_ != nullptr) vertex.colour = glm::clamp(colours_->vector(element, true), 0.0f, 1.0f);
        if (uvs_ != nullptr) vertex.uv = material_.uv_transform * Vec3(Vec2(uvs_->vector(element)), 1);
        if (rooted_ && colours_ != nullptr) {
            vertex.sway = {vertex.colour.g, way_from_root(element)};
            vertex.colour = Vec4(1);
        }
        vertex.colour.a *= material_.alpha;
        return vertex;
    }

    /// In glTF, V runs down the image.
    [[nodiscard]] float way_from_root(std::uint32_t element) const {
        if (uvs_ == nullptr || rooted_ == Rooted::by_colour) return 1;
        const float down = saturate(uvs_->vector(element).y);
        return rooted_ == Rooted::top ? down : 1 - down;
    }

    static Vec3 face_normal(const Vertex& first, const Vertex& second, const Vertex& third) {
        const glm::dvec3 across =
            glm::cross(glm::dvec3(second.position - first.position), glm::dvec3(third.position - first.position));
        return glm::length(across) > 0 ? Vec3(glm::normalize(across)) : world_up;
    }

    void append_faceted(Mesh& mesh, const std::vector<std::uint32_t>& corners) const {
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            std::array face{read_vertex(corners[i]), read_vertex(corners[i + 1]), read_vertex(corners[i + 2])};
            const Vec3 normal = face_normal(face[0], face[1], face[2]);
            for (Vertex& vertex : face) {
                vertex.normal = normal;
                mesh.indices.push_back(static_cast<std::uint32_t>(mesh.vertices.size()));
                mesh.vertices.push_back(vertex);
            }
        }
    }

    void append_shared(Mesh& mesh, const std::vector<std::uint32_t>& corners) const {
        std::vector<std::uint32_t> used = corners;
        std::ranges::sort(used);
        used.erase(std::unique(used.begin(), used.end()), used.end());
        const std::size_t base = mesh.vertices.size();
        for (const std::uint32_t element : used) mesh.vertices.push_back(read_vertex(element));
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            std::array<Vertex*, 3> face{};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const std::size_t index = base + (std::ranges::lower_bound(used, corners[i + corner]) - used.begin());
                mesh.indices.push_back(static_cast<std::uint32_t>(index));
                face[corner] = &mesh.vertices[index];
            }
            for (Vertex* vertex : face) {
                if (vertex->normal == Vec3(0)) vertex->normal = face_normal(*face[0], *face[1], *face[2]);
            }
        }
    }

    const tinygltf::Primitive& primitive_;
    std::string place_;
    Accessors& accessors_;
    const ImportedMaterial& material_;
    std::optional<Rooted> rooted_;
    const Accessor* positions_ = nullptr;
    const Accessor* normals_ = nullptr;
    const Accessor* colours_ = nullptr;
    const Accessor* uvs_ = nullptr;
};

}  // namespace

std::size_t count_triangles(const tinygltf::Model& document, int mesh) {
    std::size_t triangles = 0;
    for (const auto& primitive : document.meshes[mesh].primitives) triangles += count_triangles(document, primitive);
    return triangles;
}

Mesh read_mesh(const tinygltf::Model& document, int mesh, const Mat4& transform, Accessors& accessors,
               MaterialImporter& materials, std::optional<Rooted> rooted) {
    const std::vector<tinygltf::Primitive>& primitives = document.meshes[mesh].primitives;
    Mesh read;
    Mesh bare;
    for (std::size_t i = 0; i < primitives.size(); ++i) {
        const std::size_t triangles = count_triangles(document, primitives[i]);
        if (triangles == 0) continue;
        const bool painted = primitives[i].material >= 0 || primitives[i].attributes.contains("COLOR_0");
        const ImportedMaterial material = painted ? materials[primitives[i].material] : ImportedMaterial{};
        PrimitiveReader(primitives[i], fmt::format("meshes[{}].primitives[{}]", mesh, i), accessors, material, rooted)
            .append_to(painted ? read : bare, triangles);
    }
    if (!bare.indices.empty()) append_clad(read, bare, materials.masonry(), transform);
    return read;
}

}  // namespace tidefold::gltf
