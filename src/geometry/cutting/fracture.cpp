#include "tidefold/geometry/cutting/fracture.hpp"

#include <algorithm>
#include <span>

#include "tidefold/core/random.hpp"
#include "tidefold/geometry/cutting/cell.hpp"

namespace tidefold {
namespace {

struct Lump {
    MeshCell cell;
    SnugBox box;
};

SnugBox box_along(const MeshCell& cell, const Mat3& axes) {
    Bounds bounds;
    for (const CellFace& face : cell) {
        for (const Vertex& corner : face.corners) bounds.include(corner.position * axes);
    }
    return {axes * bounds.centre(), axes, bounds.size() / 2.0f};
}

/// Lays the cell on each of a few faces, with an edge of that face along X, and keeps the flattest.
SnugBox snug_box(const MeshCell& cell) {
    constexpr std::size_t most_tries = 32;
    const auto bulk = [](const SnugBox& box) {
        const Vec3 half = box.half_size + 1e-3f;
        return square(half.y) * half.y * half.x * half.z;
    };
    SnugBox best = box_along(cell, Mat3(1));
    for (std::size_t face = 0; face < cell.size(); face += 1 + cell.size() / most_tries) {
        const std::vector<Vertex>& corners = cell[face].corners;
        const Vec3 along = normalize_or(corners[1].position - corners[0].position, Vec3(0));
        const Vec3 up = glm::cross(along, normalize_or(corners.back().position - corners[0].position, Vec3(0)));
        if (length_squared(up) < 0.01f) continue;
        const SnugBox box = box_along(cell, {along, glm::normalize(up), glm::cross(along, glm::normalize(up))});
        if (bulk(box) < bulk(best)) best = box;
    }
    std::array order{0, 1, 2};
    std::ranges::stable_sort(order, {}, [&best](int axis) { return best.half_size[axis]; });
    const Vec3 longest = best.axes[order[2]];
    const Vec3 thinnest = best.axes[order[0]];
    return {best.centre,
            {longest, thinnest, glm::cross(longest, thinnest)},
            {best.half_size[order[2]], best.half_size[order[0]], best.half_size[order[1]]}};
}

void add_lumps(std::vector<MeshCell> cells, std::vector<Lump>& lumps) {
    for (MeshCell& cell : cells) {
        const SnugBox box = snug_box(cell);
        lumps.push_back({std::move(cell), box});
    }
}

CuttingPlane plane_across(const SnugBox& box, Random& random) {
    const bool splinters = box.half_size.x > 2.2f * box.half_size.z;
    const float slant = splinters ? random.between(0.8f, 1.9f) : random.between(0.1f, 0.7f);
    const float side = random.chance(0.5f) ? 1 : -1;
    const float bevel = random.spread(0.5f);
    const float along_m = random.spread(0.35f) * box.half_size.x;
    return {box.centre + box.axes[0] * along_m, glm::normalize(box.axes * Vec3(1, bevel, slant * side))};
}

/// The smallest go along with whichever of the rest is nearest.
void limit_count(std::vector<Lump>& lumps) {
    if (lumps.size() <= most_fragments) return;
    std::ranges::stable_sort(lumps, {}, [](const Lump& lump) { return -lump.box.half_size.x; });
    const std::span kept = std::span(lumps).first(most_fragments);
    for (const Lump& small : std::span(lumps).subspan(most_fragments)) {
        Lump& nearest = *std::ranges::min_element(
            kept, {}, [&small](const Lump& lump) { return length_squared(lump.box.centre - small.box.centre); });
        nearest.cell.insert(nearest.cell.end(), small.cell.begin(), small.cell.end());
    }
    lumps.resize(most_fragments);
    for (Lump& lump : lumps) lump.box = snug_box(lump.cell);
}

/// Whatever the paint or the weather has done to the outside, the inside is pale and warm.
void freshen_cuts(MeshCell& cell) {
    for (CellFace& face : cell) {
        if (!face.inner) continue;
        for (Vertex& corner : face.corners)
            corner.colour = corner.colour * Vec4(1.4f, 1.4f, 1.4f, 1) + Vec4(0.4f, 0.28f, 0.16f, 0);
    }
}

}  // namespace

std::vector<Fragment> fracture(const Mesh& mesh, std::uint64_t seed) {
    constexpr std::size_t fewest_cuts = 14;
    Random random(seed);
    std::vector<Lump> lumps;
    add_lumps(cells_of(mesh), lumps);
    const std::size_t cuts = lumps.empty() ? 0 : fewest_cuts + lumps.size() / 3;
    for (std::size_t cut = 0; cut < cuts && lumps.size() < most_fragments; ++cut) {
        const auto longest = std::ranges::max_element(lumps, {}, [](const Lump& lump) { return lump.box.half_size.x; });
        std::vector<MeshCell> pieces = cut_cell(longest->cell, plane_across(longest->box, random));
        lumps.erase(longest);
        add_lumps(std::move(pieces), lumps);
    }
    limit_count(lumps);

    std::vector<Fragment> fragments;
    for (Lump& lump : lumps) {
        freshen_cuts(lump.cell);
        fragments.push_back({mesh_of(lump.cell), lump.box});
    }
    return fragments;
}

}  // namespace tidefold
