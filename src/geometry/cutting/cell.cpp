#include "tidefold/geometry/cutting/cell.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "tidefold/geometry/cutting/capping.hpp"

namespace tidefold {
namespace {

using Place = std::array<float, 3>;

Place place_of(const Vertex& vertex) {
    return {vertex.position.x, vertex.position.y, vertex.position.z};
}

/// Groups faces that share a corner, in the order of their first faces.
std::vector<MeshCell> separate(MeshCell faces) {
    std::vector<std::size_t> parents(faces.size());
    std::iota(parents.begin(), parents.end(), 0);
    const auto root = [&parents](std::size_t face) {
        while (parents[face] != face) face = parents[face] = parents[parents[face]];
        return face;
    };
    std::map<Place, std::size_t> first_users;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        for (const Vertex& corner : faces[face].corners) {
            const std::size_t theirs = root(first_users.try_emplace(place_of(corner), face).first->second);
            const std::size_t ours = root(face);
            parents[std::max(ours, theirs)] = std::min(ours, theirs);
        }
    }
    std::vector<MeshCell> cells;
    std::vector<std::size_t> cell_of_root(faces.size());
    for (std::size_t face = 0; face < faces.size(); ++face) {
        if (root(face) == face) {
            cell_of_root[face] = cells.size();
            cells.emplace_back();
        }
        cells[cell_of_root[root(face)]].push_back(std::move(faces[face]));
    }
    return cells;
}

/// Whether a polygon would still be flat and convex with one more corner.
bool can_take(const std::vector<Vertex>& corners, const Vec3& next) {
    constexpr float flat_share = 1e-5f;
    const Vec3& first = corners.front().position;
    const Vec3& second = corners[1].position;
    const Vec3& last = corners.back().position;
    const Vec3& before_last = corners[corners.size() - 2].position;
    const Vec3 normal = normalize_or(glm::cross(second - first, last - first), Vec3(0));
    const auto turns_left = [&normal](const Vec3& from, const Vec3& by, const Vec3& to) {
        return glm::dot(glm::cross(by - from, to - by), normal) > 0;
    };
    return std::abs(glm::dot(next - first, normal)) < flat_share * glm::distance(next, first) &&
           turns_left(before_last, last, next) && turns_left(last, next, first) && turns_left(next, first, second);
}

class Cut {
public:
    Cut(const MeshCell& cell, const CuttingPlane& plane) : plane_(plane) {
        std::vector<float> heights_m;
        for (const CellFace& face : cell) {
            for (const Vertex& corner : face.corners) heights_m.push_back(height_of(corner));
        }
        std::ranges::sort(heights_m);
        const float hair_m = 1e-4f * (heights_m.back() - heights_m.front());
        float lift_m = 0;
        for (const float height_m : heights_m) {
            if (std::abs(height_m - lift_m) < hair_m) lift_m = height_m + hair_m;
        }
        lift_m_ = lift_m;
        for (const CellFace& face : cell) split(face);
        cap();
    }

    std::array<MeshCell, 2> sides;  // behind the plane, and before it

private:
    [[nodiscard]] float height_of(const Vertex& vertex) const {
        return glm::dot(vertex.position - plane_.point, plane_.normal) - lift_m_;
    }

    /// Always found from the back to the front, so that both faces along an edge get the same bits.
    [[nodiscard]] Vertex crossing(const Vertex& behind, const Vertex& before) const {
        const float share = height_of(behind) / (height_of(behind) - height_of(before));
        return {glm::mix(behind.position, before.position, share),
                normalize_or(glm::mix(behind.normal, before.normal, share), behind.normal),
                glm::mix(behind.uv, before.uv, share),
                glm::mix(behind.colour, before.colour, share),
                glm::mix(behind.damp, before.damp, share),
                behind.material};
    }

    int rim_point(const Vertex& vertex) {
        const auto [found, fresh] = rim_points_.try_emplace(place_of(vertex), static_cast<int>(rim_.size()));
        if (fresh) rim_.push_back(vertex);
        return found->second;
    }

    void split(const CellFace& face) {
        std::array<CellFace, 2> parts{{{.inner = face.inner}, {.inner = face.inner}}};
        std::array<int, 2> left_at{-1, -1};  // where its edge leaves each side
        for (std::size_t index = 0; index < face.corners.size(); ++index) {
            const Vertex& from = face.corners[index];
            const Vertex& to = face.corners[(index + 1) % face.corners.size()];
            const bool before = height_of(from) > 0;
            parts[before ? 1 : 0].corners.push_back(from);
            if (before == (height_of(to) > 0)) continue;
            const Vertex met = before ? crossing(to, from) : crossing(from, to);
            for (CellFace& part : parts) part.corners.push_back(met);
            left_at[before ? 1 : 0] = rim_point(met);
        }
        if (left_at[0] != left_at[1]) rim_edges_.emplace(left_at[1], left_at[0]);
        for (std::size_t side = 0; side < sides.size(); ++side) {
            if (!parts[side].corners.empty()) sides[side].push_back(std::move(parts[side]));
        }
    }

    std::vector<PointLoop> trace_rims() {
        std::vector<PointLoop> loops;
        while (!rim_edges_.empty()) {
            PointLoop loop;
            int point = rim_edges_.begin()->first;
            for (auto edge = rim_edges_.begin(); edge != rim_edges_.end(); edge = rim_edges_.find(point)) {
                loop.push_back(point);
                point = edge->second;
                rim_edges_.erase(edge);
                if (point == loop.front()) break;
            }
            if (point == loop.front()) loops.push_back(std::move(loop));
        }
        return loops;
    }

    void cap() {
        const Vec3& normal = plane_.normal;
        const Vec3 across = glm::normalize(glm::cross(std::abs(normal.y) < 0.9f ? world_up : Vec3(1, 0, 0), normal));
        const Vec3 upward = glm::cross(normal, across);
        std::vector<Vec2> points;
        points.reserve(rim_.size());
        for (const Vertex& vertex : rim_)
            points.emplace_back(glm::dot(vertex.position, across), glm::dot(vertex.position, upward));
        for (const PointLoop& polygon : cap_loops(points, trace_rims())) {
            CellFace face{.inner = true};
            for (const int point : polygon) {
                const Vertex& look = rim_[polygon.front()];
                face.corners.push_back({rim_[point].position, normal, points[point], look.colour, 0, look.material});
            }
            sides[0].push_back(face);
            // The first corner stays first, so that both caps fall into the same triangles.
            std::reverse(face.corners.begin() + 1, face.corners.end());
            for (Vertex& corner : face.corners) corner.normal = -normal;
            sides[1].push_back(std::move(face));
        }
    }

    CuttingPlane plane_;
    float lift_m_ = 0;
    std::vector<Vertex> rim_;
    std::map<Place, int> rim_points_;
    std::multimap<int, int> rim_edges_;  // as the cap behind the plane runs along them
};

}  // namespace

std::vector<MeshCell> cells_of(const Mesh& mesh) {
    MeshCell faces;
    const std::vector<std::uint32_t>& indices = mesh.indices;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        // A fan is put back together, or its diagonals would be cut too and double the triangles of every piece.
        const Vertex& last = mesh.vertices[indices[first + 2]];
        const bool fans_on =
            first > 0 && indices[first] == indices[first - 3] && indices[first + 1] == indices[first - 1];
        if (fans_on && can_take(faces.back().corners, last.position)) {
            faces.back().corners.push_back(last);
        } else {
            faces.push_back({{mesh.vertices[indices[first]], mesh.vertices[indices[first + 1]], last}});
        }
    }
    return separate(std::move(faces));
}

std::vector<MeshCell> cut_cell(const MeshCell& cell, const CuttingPlane& plane) {
    if (cell.empty()) return {};
    Cut cut(cell, plane);
    std::vector<MeshCell> cells = separate(std::move(cut.sides[0]));
    for (MeshCell& before : separate(std::move(cut.sides[1]))) cells.push_back(std::move(before));
    return cells;
}

Mesh mesh_of(const MeshCell& cell) {
    Mesh mesh;
    for (const CellFace& face : cell) {
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        mesh.vertices.insert(mesh.vertices.end(), face.corners.begin(), face.corners.end());
        for (std::uint32_t corner = 2; corner < face.corners.size(); ++corner) {
            mesh.indices.insert(mesh.indices.end(), {first, first + corner - 1, first + corner});
        }
    }
    return mesh;
}

}  // namespace tidefold
