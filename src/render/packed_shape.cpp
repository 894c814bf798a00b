#include "tidefold/render/packed_shape.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <tuple>

#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

/// Below this many pieces, one more draw costs more than culling can save.
constexpr std::size_t least_cluster = 48;
constexpr std::size_t most_cluster = 1024;
constexpr float widest_cluster_m = 7;

/// A triangle or a leaf.
struct Piece {
    std::uint32_t source = 0;
    Vec3 centre{0};
    Vec3 normal{0};
    float size_m = 0;
};

bool sheds_triangles(ClusterKind kind) {
    return kind == ClusterKind::trim || kind == ClusterKind::distant;
}

int longest_axis(const Vec3& extent) {
    if (extent.x >= extent.y && extent.x >= extent.z) return 0;
    return extent.y >= extent.z ? 1 : 2;
}

/// Which of a box's six faces it is most like.
int facing_of(const Vec3& normal) {
    const int axis = longest_axis(glm::abs(normal));
    return 2 * axis + (normal[axis] < 0 ? 1 : 0);
}

void split_by_place(std::span<Piece> pieces, const std::function<void(std::span<Piece>)>& take) {
    Bounds spread;
    for (const Piece& piece : pieces) spread.include(piece.centre);
    const int axis = longest_axis(spread.size());
    const bool too_wide = spread.size()[axis] > widest_cluster_m && pieces.size() >= 2 * least_cluster;
    if (!too_wide && pieces.size() <= most_cluster) {
        // The mesh's own order keeps shared vertices close together.
        std::ranges::sort(pieces, {}, &Piece::source);
        take(pieces);
        return;
    }
    const std::size_t half = pieces.size() / 2;
    std::ranges::nth_element(pieces, pieces.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [axis](const Piece& piece) { return std::pair(piece.centre[axis], piece.source); });
    split_by_place(pieces.first(half), take);
    split_by_place(pieces.subspan(half), take);
}

/// Afterwards, any number of pieces from the front is an even sample. Returns their mean size.
float scatter(std::span<Piece> pieces) {
    Random random(pieces.size());
    float total_m = 0;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        total_m += pieces[index].size_m;
        std::swap(pieces[index], pieces[random.below(static_cast<int>(index) + 1)]);
    }
    return total_m / static_cast<float>(pieces.size());
}

Piece triangle_piece(const Mesh& mesh, std::uint32_t first, ClusterKind kind) {
    const Vec3& a = mesh.vertices[mesh.indices[first]].position;
    const Vec3& b = mesh.vertices[mesh.indices[first + 1]].position;
    const Vec3& c = mesh.vertices[mesh.indices[first + 2]].position;
    const Vec3 area = glm::cross(b - a, c - a);
    const float size_m = kind == ClusterKind::blades
                             ? std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)})
                             : std::sqrt(glm::length(area));
    return {first, (a + b + c) / 3.0f, normalize_or(area, Vec3(0)), size_m};
}

float sway_share(Vec2 sway) {
    return saturate(sway.x) * saturate(sway.y);
}

/// Rounded to a few steps in each doubling, so that the two halves of a quad stay neighbours and go together.
float coarse_size(float size_m) {
    int doublings = 0;
    const float fraction = std::frexp(size_m, &doublings);
    return std::ldexp(std::ceil(fraction * 6) / 6, doublings);
}

}  // namespace

PackedVertex ShapePacker::pack_vertex(const Vertex& vertex) const {
    const Material& material = materials_[vertex.material];
    const Vec4 colour = glm::clamp(vertex.colour * Vec4(material.colour, 1), 0.0f, 1.0f);
    // Damp is 0 only on what takes no decals.
    const float damp = material.reserved ? 0 : std::max(vertex.damp, 1.0f / 255);
    const Vec3 shares = glm::clamp(Vec3(damp, material.alpha_cutoff, vertex.sway.x), 0.0f, 1.0f) * 255.0f + 0.5f;
    return {vertex.position,
            vertex.uv,
            colour * 65535.0f + 0.5f,
            glm::floor(Vec4(normalize_or(vertex.normal, world_up), saturate(vertex.sway.y)) * 127.0f + 0.5f),
            {columns_[vertex.material], shares.x, shares.y, shares.z}};
}

PackedShape ShapePacker::pack(const Shape& shape) {
    PackedShape packed{.occluders = shape.occluders, .has_distant = !shape.distant.indices.empty()};
    pack_triangles(shape.body, ClusterKind::body, packed.clusters);
    pack_triangles(shape.trim, ClusterKind::trim, packed.clusters);
    pack_triangles(shape.distant, ClusterKind::distant, packed.clusters);
    pack_triangles(shape.blades, ClusterKind::blades, packed.clusters);
    pack_leaves(shape.leaves, packed.clusters);
    pack_lines(shape.lines, packed.clusters);
    for (const Cluster& cluster : packed.clusters) {
        packed.bounds.include(cluster.bounds);
        packed.sway = std::max(packed.sway, cluster.sway);
    }
    return packed;
}

PackedShape ShapePacker::pack_whole(const Mesh& mesh) {
    Cluster cluster{.double_sided = std::ranges::any_of(materials_, &Material::double_sided),
                    .first = static_cast<std::uint32_t>(indices.size()),
                    .count = static_cast<std::uint32_t>(mesh.indices.size()),
                    .normals = {Vec3(-1), Vec3(1)}};
    const auto base = static_cast<std::uint32_t>(vertices.size());
    indices.reserve(indices.size() + mesh.indices.size());
    vertices.reserve(vertices.size() + mesh.vertices.size());
    for (const std::uint32_t index : mesh.indices) indices.push_back(base + index);
    for (const Vertex& vertex : mesh.vertices) {
        vertices.push_back(pack_vertex(vertex));
        cluster.bounds.include(vertex.position);
    }
    return {cluster.bounds, {cluster}};
}

void ShapePacker::pack_triangles(const Mesh& mesh, ClusterKind kind, std::vector<Cluster>& clusters) {
    const auto base = static_cast<std::uint32_t>(vertices.size());
    for (const Vertex& vertex : mesh.vertices) vertices.push_back(pack_vertex(vertex));

    const bool by_facing = mesh.indices.size() / 3 >= 2 * least_cluster;
    std::map<std::tuple<int, bool, int, bool>, std::vector<Piece>> groups;
    for (std::uint32_t first = 0; first < mesh.indices.size(); first += 3) {
        Piece piece = triangle_piece(mesh, first, kind);
        if (piece.normal == Vec3(0)) continue;
        if (sheds_triangles(kind)) piece.size_m = coarse_size(piece.size_m);
        const MaterialId id = mesh.vertices[mesh.indices[first]].material;
        const Material& material = materials_[id];
        const bool double_sided = material.double_sided || kind == ClusterKind::blades;
        const int textured = material.image >= 0 || material.alpha_cutoff > 0 ? id : -1;
        const bool sways = std::ranges::any_of(std::span(mesh.indices).subspan(first, 3), [&mesh](std::uint32_t index) {
            return sway_share(mesh.vertices[index].sway) > 0;
        });
        const int facing = by_facing && !double_sided && !sways ? facing_of(piece.normal) : 0;
        groups[{textured, double_sided, facing, sways}].push_back(piece);
    }

    for (auto& group : groups) {
        split_by_place(group.second, [&](std::span<Piece> pieces) {
            Cluster cluster{.kind = kind,
                            .double_sided = std::get<1>(group.first),
                            .textured_material = std::get<0>(group.first),
                            .first = static_cast<std::uint32_t>(indices.size()),
                            .count = static_cast<std::uint32_t>(3 * pieces.size())};
            if (sheds_triangles(kind)) std::ranges::stable_sort(pieces, std::greater{}, &Piece::size_m);
            if (kind == ClusterKind::blades) cluster.piece_size_m = scatter(pieces);
            for (const Piece& piece : pieces) {
                cluster.normals.include(piece.normal);
                if (sheds_triangles(kind)) cluster.triangle_sizes_m.push_back(piece.size_m);
                for (const std::uint32_t index : std::span(mesh.indices).subspan(piece.source, 3)) {
                    indices.push_back(base + index);
                    PackedVertex& vertex = vertices[base + index];
                    cluster.bounds.include(vertex.position);
                    const Vec2 sway = mesh.vertices[index].sway;
                    cluster.sway = std::max(cluster.sway, sway_share(sway));
                    // What is textured may be a whole tree, whose shadow would be missed.
                    cluster.ripples |= sway.x > 0 && sway.y > 0.5f && cluster.textured_material < 0;
                    if (kind != ClusterKind::blades) continue;
                    vertex.uv = {vertex.position.x - piece.centre.x, vertex.position.z - piece.centre.z};
                    vertex.normal.w = static_cast<std::int8_t>(-std::abs(vertex.normal.w));
                }
            }
            clusters.push_back(std::move(cluster));
        });
    }
}

void ShapePacker::pack_leaves(std::span<const Leaf> leaves, std::vector<Cluster>& clusters) {
    if (leaves.empty()) return;
    std::vector<Piece> all;
    for (const Leaf& leaf : leaves) {
        all.push_back({static_cast<std::uint32_t>(all.size()), leaf.position, leaf.normal, leaf.length_m});
    }
    split_by_place(all, [&](std::span<Piece> pieces) {
        Cluster cluster{.kind = ClusterKind::leaves,
                        .first = static_cast<std::uint32_t>(vertices.size()),
                        .count = static_cast<std::uint32_t>(pieces.size()),
                        .piece_size_m = scatter(pieces)};
        for (const Piece& piece : pieces) {
            const Leaf& leaf = leaves[piece.source];
            const Vec2 long_axis = Vec2(cosine(leaf.tilt), sine(leaf.tilt)) * leaf.length_m;
            vertices.push_back(
                pack_vertex({leaf.position, leaf.normal, long_axis, {leaf.colour, 1}, 0, leaf.material, leaf.sway}));
            cluster.sway = std::max(cluster.sway, sway_share(leaf.sway));
            cluster.bounds.include(Bounds{leaf.position, leaf.position}.padded(leaf.length_m / 2));
        }
        clusters.push_back(std::move(cluster));
    });
}

void ShapePacker::pack_lines(std::span<const Vertex> ends, std::vector<Cluster>& clusters) {
    if (ends.empty()) return;
    Cluster cluster{.kind = ClusterKind::lines,
                    .first = static_cast<std::uint32_t>(vertices.size()),
                    .count = static_cast<std::uint32_t>(ends.size())};
    for (const Vertex& end : ends) {
        vertices.push_back(pack_vertex(end));
        cluster.bounds.include(end.position);
        cluster.sway = std::max(cluster.sway, sway_share(end.sway));
    }
    float unbroken_runs = 0;
    for (std::size_t end = 1; end < ends.size(); end += 2) {
        cluster.piece_size_m += glm::distance(ends[end - 1].position, ends[end].position);
        if (end == 1 || ends[end - 1].position != ends[end - 2].position) ++unbroken_runs;
    }
    cluster.piece_size_m /= unbroken_runs;
    clusters.push_back(std::move(cluster));
}

}  // namespace tidefold
