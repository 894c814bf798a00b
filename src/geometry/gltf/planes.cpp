#include "tidefold/geometry/gltf/planes.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>

namespace tidefold::gltf {
namespace {

constexpr float tolerance_m = 0.0005f;
constexpr float smallest_occluder_m2 = 4;
constexpr std::size_t most_occluders = 256;

using Corners = std::array<Vec3, 3>;

/// Along the normal, and twice as long as the area.
glm::dvec3 area_vector(const Vec3& first, const Vec3& second, const Vec3& third) {
    return glm::cross(glm::dvec3(second) - glm::dvec3(first), glm::dvec3(third) - glm::dvec3(first));
}

/// Triangles that lie in one plane and face one way, welded where their corners meet.
struct Patch {
    glm::dvec3 normal{0};
    std::vector<Vec3> points;
    std::vector<unsigned> indices;

    [[nodiscard]] Corners triangle(std::size_t first) const {
        return {points[indices[first]], points[indices[first + 1]], points[indices[first + 2]]};
    }
    [[nodiscard]] double area() const {
        double twice = 0;
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const Corners corners = triangle(i);
            twice += glm::length(area_vector(corners[0], corners[1], corners[2]));
        }
        return twice / 2;
    }
    [[nodiscard]] bool is_flat(float tolerance) const {
        return std::ranges::all_of(points, [&](const Vec3& point) {
            return std::abs(glm::dot(normal, glm::dvec3(point - points[0]))) <= tolerance;
        });
    }
};

struct PlacedTriangle {
    std::array<std::int64_t, 4> plane;  // the normal and the offset, rounded
    std::size_t first;
    auto operator<=>(const PlacedTriangle&) const = default;
};

Patch weld(const std::vector<Vec3>& corners) {
    Patch patch{.normal = glm::normalize(area_vector(corners[0], corners[1], corners[2]))};
    patch.indices.resize(corners.size());
    patch.points.resize(meshopt_generateVertexRemap(patch.indices.data(), nullptr, corners.size(), corners.data(),
                                                    corners.size(), sizeof(Vec3)));
    meshopt_remapVertexBuffer(patch.points.data(), corners.data(), corners.size(), sizeof(Vec3), patch.indices.data());
    return patch;
}

/// Leaves out triangles that have no area, and those whose material is not `wanted`.
void for_each_patch(const Mesh& mesh, float scale, const std::function<bool(MaterialId)>& wanted,
                    const std::function<void(Patch&)>& visit) {
    // Adding zero turns -0 into 0, since welding compares bits.
    const auto corner = [&mesh](std::size_t at) { return mesh.vertices[mesh.indices[at]].position + 0.0f; };
    std::vector<PlacedTriangle> triangles;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const glm::dvec3 across = area_vector(corner(first), corner(first + 1), corner(first + 2));
        if (glm::length(across) == 0 || !wanted(mesh.vertices[mesh.indices[first]].material)) continue;
        const glm::dvec3 normal = glm::normalize(across);
        const double offset = glm::dot(normal, glm::dvec3(corner(first))) * scale / (4 * tolerance_m);
        const auto rounded = [](double component) { return std::llround(component * 1024); };
        triangles.push_back({{rounded(normal.x), rounded(normal.y), rounded(normal.z), std::llround(offset)}, first});
    }
    std::ranges::sort(triangles);

    std::vector<Vec3> corners;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        for (std::size_t k = 0; k < 3; ++k) corners.push_back(corner(triangles[i].first + k));
        if (i + 1 < triangles.size() && triangles[i + 1].plane == triangles[i].plane) continue;
        Patch patch = weld(corners);
        visit(patch);
        corners.clear();
    }
}

/// The simplifier's error is a mean, so its work is kept only if the patch covers the area that it did before.
void simplify(Patch& patch, float scale, unsigned options) {
    if (patch.indices.size() <= 6 || !patch.is_flat(tolerance_m / scale)) return;
    Patch coarse = patch;
    const float* points = &patch.points[0].x;
    const float extent_m = meshopt_simplifyScale(points, patch.points.size(), sizeof(Vec3)) * scale;
    coarse.indices.resize(meshopt_simplify(coarse.indices.data(), patch.indices.data(), patch.indices.size(), points,
                                           patch.points.size(), sizeof(Vec3), 0, tolerance_m / extent_m, options,
                                           nullptr));
    constexpr double square_centimetre = 1e-4;
    if (std::abs(coarse.area() - patch.area()) * scale * scale < square_centimetre) patch = std::move(coarse);
}

/// Twice the area of a convex quad, and 0 for any other.
double convex_area(const Occluder& quad, const glm::dvec3& normal) {
    double sum = 0;
    for (std::size_t i = 0; i < 4; ++i) {
        const double turn = glm::dot(area_vector(quad[i], quad[(i + 1) % 4], quad[(i + 2) % 4]), normal);
        if (turn <= 0) return 0;
        sum += turn;
    }
    return sum / 2;
}

struct Candidate {
    double area_m2 = 0;
    Occluder quad{};
    std::array<std::size_t, 2> triangles{};
};

void sort_largest_first(std::vector<Candidate>& candidates) {
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::area_m2);
}

void pair_triangles(const Patch& patch, float scale, std::vector<Candidate>& chosen) {
    const auto next = [](std::size_t at) { return at - at % 3 + (at + 1) % 3; };
    const auto point = [&patch](std::size_t at) { return patch.points[patch.indices[at]]; };
    std::map<std::pair<unsigned, unsigned>, std::size_t> edges;
    std::vector<Candidate> pairs;
    for (std::size_t at = 0; at < patch.indices.size(); ++at) {
        edges[{patch.indices[at], patch.indices[next(at)]}] = at;
        const auto twin = edges.find({patch.indices[next(at)], patch.indices[at]});
        if (twin == edges.end()) continue;
        const Occluder quad{point(at), point(next(next(twin->second))), point(next(at)), point(next(next(at)))};
        const double area_m2 = convex_area(quad, patch.normal) / 2 * scale * scale;
        if (area_m2 >= smallest_occluder_m2) pairs.push_back({area_m2, quad, {at / 3, twin->second / 3}});
    }
    sort_largest_first(pairs);
    std::vector<bool> taken(patch.indices.size() / 3);
    for (const Candidate& pair : pairs) {
        if (taken[pair.triangles[0]] || taken[pair.triangles[1]]) continue;
        taken[pair.triangles[0]] = taken[pair.triangles[1]] = true;
        chosen.push_back(pair);
    }
}

}  // namespace

Collider simplified_collider(const Mesh& mesh, float scale) {
    Collider collider;
    const auto any_material = [](MaterialId /*material*/) { return true; };
    for_each_patch(mesh, scale, any_material, [&](Patch& patch) {
        simplify(patch, scale, meshopt_SimplifyLockBorder);
        for (std::size_t i = 0; i < patch.indices.size(); i += 3) {
            const Corners corners = patch.triangle(i);
            if (glm::length(area_vector(corners[0], corners[1], corners[2])) > 0) collider.push_back({corners});
        }
    });
    return collider;
}

std::vector<Occluder> find_occluders(const Mesh& mesh, std::span<const Material> materials, float scale) {
    std::vector<Candidate> chosen;
    const auto opaque = [materials](MaterialId material) { return materials[material].alpha_cutoff == 0; };
    for_each_patch(mesh, scale, opaque, [&](Patch& patch) {
        if (patch.area() * scale * scale < smallest_occluder_m2 || !patch.is_flat(tolerance_m / scale)) return;
        simplify(patch, scale, 0);
        pair_triangles(patch, scale, chosen);
    });
    sort_largest_first(chosen);
    std::vector<Occluder> occluders(std::min(chosen.size(), most_occluders));
    for (std::size_t i = 0; i < occluders.size(); ++i) occluders[i] = chosen[i].quad;
    return occluders;
}

}  // namespace tidefold::gltf
