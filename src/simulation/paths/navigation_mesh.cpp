// Detour's own rounding must not reach the rules, so what goes in and what comes out is put on a grid. A path's corners
// are vertices of the mesh, which lie on that grid already, as far as can be from where rounding could go either way.
#include "tidefold/simulation/paths/navigation_mesh.hpp"

#include <recastnavigation/DetourNavMeshQuery.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>
#include <new>
#include <string>

#include "tidefold/simulation/paths/navigation_tile.hpp"

namespace tidefold {
namespace {

constexpr int most_tile_polygons = 1024;  // a polygon's 32-bit name has 22 bits for itself and its tile
constexpr int most_searched_nodes = 512;  // which bounds the cost of a goal that cannot be reached
constexpr int most_path_polygons = 256;
constexpr int most_corners = 32;
constexpr int most_cut_corners = 3;

Vec3 on_grid(const Vec3& point) {
    return glm::floor(point / path_quantum_m + 0.5f) * path_quantum_m;
}

/// The heights that each tile must cover, by its place along X and Z.
using TileHeights = std::map<std::pair<int, int>, Vec2>;

Result<TileHeights> tiles_under(std::span<const Bounds> haunts) {
    TileHeights tiles;
    for (const Bounds& haunt : haunts) {
        const glm::ivec3 least(glm::floor(haunt.min / navigation_tile_m));
        const glm::ivec3 most(glm::floor(haunt.max / navigation_tile_m));
        for (int x = least.x; x <= most.x; ++x) {
            for (int z = least.z; z <= most.z; ++z) {
                Vec2& heights = tiles.try_emplace({x, z}, haunt.min.y, haunt.max.y).first->second;
                heights = {std::min(heights.x, haunt.min.y), std::max(heights.y, haunt.max.y)};
                if (tiles.size() <= NavigationMesh::most_tiles) continue;
                return fail("", 0,
                            "enemies of one size roam over more than " + std::to_string(NavigationMesh::most_tiles) +
                                " squares of 12.8 m; place fewer or closer together, or shorten their leashes");
            }
        }
    }
    return tiles;
}

}  // namespace

/// Detour keeps a search's nodes, and which polygons are shut, beside the mesh. Each search sets both afresh.
class NavigationMesh::Searcher {
public:
    Searcher(std::size_t tiles, float radius_m) : snap_m_(radius_m + 0.6f, 1.6f, radius_m + 0.6f) {
        const dtNavMeshParams parameters{.tileWidth = navigation_tile_m,
                                         .tileHeight = navigation_tile_m,
                                         .maxTiles = static_cast<int>(std::max<std::size_t>(tiles, 1)),
                                         .maxPolys = most_tile_polygons};
        if (dtStatusFailed(mesh_.init(&parameters) | query_.init(&mesh_, most_searched_nodes))) throw std::bad_alloc();
    }

    [[nodiscard]] bool add(NavigationTile tile) {
        if (tile.data.empty()) return true;
        if (std::ssize(tile.barriers) > most_tile_polygons) return false;
        std::vector<unsigned char>& data = tiles_.emplace_back(std::move(tile.data));
        dtTileRef added = 0;
        if (dtStatusFailed(mesh_.addTile(data.data(), static_cast<int>(data.size()), 0, 0, &added))) return false;
        dtPolyRef polygon = mesh_.getPolyRefBase(mesh_.getTileByRef(added));
        for (const std::vector<int>& standing : tile.barriers) {
            for (const int barrier : standing) barriers_[barrier].polygons.push_back(polygon);
            ++polygon;
        }
        return true;
    }

    WalkingPath find(const Vec3& from, const Vec3& to, const IsShut& is_shut) {
        const std::scoped_lock lock(mutex_);
        set_barriers(is_shut);
        const Spot start = spot_near(from, snap_m_);
        if (start.polygon == 0) return {};
        Spot goal = spot_near(to, snap_m_);
        const bool on_ground = goal.polygon != 0;
        // In the air, or on something that cannot be walked: make for the ground below.
        if (!on_ground) goal = spot_near(to, snap_m_ * 3.0f);
        if (goal.polygon == 0) return {.corners = {straight_towards(start, on_grid(to))}};
        if (is_straight(start, goal)) return {{goal.point}, on_ground};
        WalkingPath path = search(start, goal);
        path.arrives = path.arrives && on_ground;
        return path;
    }

    [[nodiscard]] int tile_count() const { return static_cast<int>(tiles_.size()); }

private:
    struct Spot {
        dtPolyRef polygon = 0;
        Vec3 point{0};
    };

    struct Barrier {
        std::vector<dtPolyRef> polygons;
        bool shut = false;
    };

    void set_barriers(const IsShut& is_shut) {
        for (auto& [index, barrier] : barriers_) {
            if ((is_shut && is_shut(index)) == barrier.shut) continue;
            barrier.shut = !barrier.shut;
            for (const dtPolyRef polygon : barrier.polygons) {
                int& count = shut_counts_[polygon];
                count += barrier.shut ? 1 : -1;
                mesh_.setPolyFlags(polygon, count == 0 ? 1 : 0);
            }
        }
    }

    [[nodiscard]] Spot spot_near(const Vec3& place, const Vec3& reach) const {
        const Vec3 centre = on_grid(place);
        Spot spot;
        query_.findNearestPoly(&centre.x, &reach.x, &filter_, &spot.polygon, &spot.point.x);
        // Detour offers any polygon whose box is in reach, however far off its nearest point is.
        if (glm::any(glm::greaterThan(glm::abs(spot.point - centre), reach))) return {};
        spot.point = on_grid(spot.point);
        return spot;
    }

    /// The share of the way that is walked before a wall is met, over 1 if none is, and the polygon where that ends.
    [[nodiscard]] std::pair<float, dtPolyRef> walk_straight(const Spot& start, const Vec3& to) const {
        std::array<dtPolyRef, most_path_polygons> crossed{};
        dtRaycastHit hit{.path = crossed.data(), .maxPath = most_path_polygons};
        query_.raycast(start.polygon, &start.point.x, &to.x, &filter_, 0, &hit);
        return {hit.t, hit.pathCount > 0 ? crossed[hit.pathCount - 1] : 0};
    }

    /// The ray ignores height, so it must also end on the goal's own storey.
    [[nodiscard]] bool is_straight(const Spot& start, const Spot& goal) const {
        const auto [share, last] = walk_straight(start, goal.point);
        return share >= 1 && last == goal.polygon;
    }

    [[nodiscard]] Vec3 straight_towards(const Spot& start, const Vec3& to) const {
        return on_grid(start.point + horizontal(to - start.point) * std::min(walk_straight(start, to).first, 1.0f));
    }

    WalkingPath search(const Spot& start, const Spot& goal) {
        std::array<dtPolyRef, most_path_polygons> corridor{};
        int length = 0;
        query_.findPath(start.polygon, goal.polygon, &start.point.x, &goal.point.x, &filter_, corridor.data(), &length,
                        most_path_polygons);
        if (length == 0) return {};
        std::array<Vec3, most_corners> corners{};
        std::array<dtPolyRef, most_corners> entered{};
        int count = 0;
        query_.findStraightPath(&start.point.x, &goal.point.x, corridor.data(), length, &corners.front().x, nullptr,
                                entered.data(), &count, most_corners);
        if (count == 0) return {};
        // The first corner is the start. The corridor also bends at the corners of tiles, where nothing is in the way.
        int first = std::min(1, count - 1);
        for (int later = first + 1; later < std::min(count, 2 + most_cut_corners); ++later) {
            const bool level = std::abs(corners[later].y - start.point.y) < snap_m_.y;
            if (level && walk_straight(start, corners[later]).first > 0.999f) first = later;
        }
        WalkingPath path{.arrives = corridor[length - 1] == goal.polygon};
        for (int corner = first; corner < count; ++corner) path.corners.push_back(on_grid(corners[corner]));
        return path;
    }

    Vec3 snap_m_;                                    // how far from the mesh a place still counts as on it
    std::vector<std::vector<unsigned char>> tiles_;  // the mesh points into these
    dtNavMesh mesh_;
    dtNavMeshQuery query_;
    dtQueryFilter filter_;
    std::map<int, Barrier> barriers_;
    std::map<dtPolyRef, int> shut_counts_;
    std::mutex mutex_;
};

Result<NavigationMesh> NavigationMesh::build(const Surroundings& surroundings, const MoverTuning& walker,
                                             std::span<const Bounds> haunts, std::span<const Bounds> barriers) {
    const Result<TileHeights> tiles = tiles_under(haunts);
    if (!tiles) return fail(tiles.error());
    NavigationMesh mesh;
    mesh.searcher_ = std::make_shared<Searcher>(tiles->size(), walker.capsule.radius_m);
    for (const auto& [place, heights] : *tiles) {
        const Int2 tile{place.first, place.second};
        if (mesh.searcher_->add(build_navigation_tile(surroundings, walker, tile, heights.x, heights.y, barriers)))
            continue;
        const Int2 middle((Vec2(tile) + 0.5f) * navigation_tile_m);
        return fail("", 0,
                    "the ground near x = " + std::to_string(middle.x) + ", z = " + std::to_string(middle.y) +
                        " is too broken for enemies to find paths over; make some of its clutter scenery");
    }
    return mesh;
}

WalkingPath NavigationMesh::find_path(const Vec3& from, const Vec3& to, const IsShut& is_shut) const {
    return searcher_ ? searcher_->find(from, to, is_shut) : WalkingPath{};
}

int NavigationMesh::tile_count() const {
    return searcher_ ? searcher_->tile_count() : 0;
}

}  // namespace tidefold
