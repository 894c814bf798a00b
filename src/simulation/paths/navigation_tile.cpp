// Recast takes a cosine from the C library to judge slopes, and calls its unstable sort for the holes of watershed
// regions and for a tile's tree of boxes. All three may differ between platforms, so none of them is used.
#include "tidefold/simulation/paths/navigation_tile.hpp"

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <cmath>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float layer_m = path_quantum_m;  // a cell's height
constexpr int most_headroom_layers = 255;  // all that a compact span can record
constexpr int smallest_island_cells = 16;
constexpr int merged_region_cells = 400;
constexpr float outline_error_cells = 1.1f;
constexpr int longest_edge_cells = 40;

int cells_in(float length_m, float cell_m) {
    constexpr float rounding = 1e-3f;
    return static_cast<int>(std::ceil(length_m / cell_m - rounding));
}

class TileBuilder {
public:
    TileBuilder(const MoverTuning& walker, const Int2& place, float lowest_m, float highest_m)
        : walker_(walker), place_(place) {
        const float floor_m = std::floor(lowest_m / layer_m) * layer_m;
        const float top_m = std::min(highest_m + walker.capsule.height_m, floor_m + RC_SPAN_MAX_HEIGHT * layer_m);
        const Vec2 least = Vec2(place * navigation_tile_cells - border_cells_) * navigation_cell_m;
        const Vec2 most = least + static_cast<float>(width_cells_) * navigation_cell_m;
        box_ = {{least.x, floor_m, least.y}, {most.x, top_m, most.y}};
    }

    NavigationTile run(const Surroundings& surroundings, std::span<const Bounds> barriers) {
        if (!find_floors(surroundings)) return {};
        for (int index = 0; index < std::ssize(barriers); ++index) mark_barrier(index, barriers[index]);
        rcContourSet outlines;
        rcPolyMesh polygons;
        const bool built =
            rcBuildRegionsMonotone(&context_, floors_, border_cells_, smallest_island_cells, merged_region_cells) &&
            rcBuildContours(&context_, floors_, outline_error_cells, longest_edge_cells, outlines) &&
            outlines.nconts > 0 && rcBuildPolyMesh(&context_, outlines, DT_VERTS_PER_POLYGON, polygons);
        return built ? pack(polygons) : NavigationTile{};
    }

private:
    bool find_floors(const Surroundings& surroundings) {
        const std::vector<Face> faces = faces_in(surroundings, box_);
        rcHeightfield solids;
        if (faces.empty() || !rcCreateHeightfield(&context_, solids, width_cells_, width_cells_, &box_.min.x,
                                                  &box_.max.x, navigation_cell_m, layer_m)) {
            return false;
        }
        const float firm_normal_y = cosine(walker_.steepest_slope);
        for (const Face& face : faces) {
            const auto& [first, second, third] = face.corners;
            const unsigned char area = face.normal.y >= firm_normal_y ? RC_WALKABLE_AREA : RC_NULL_AREA;
            if (!rcRasterizeTriangle(&context_, &first.x, &second.x, &third.x, area, solids, step_layers_))
                return false;
        }
        rcFilterLowHangingWalkableObstacles(&context_, step_layers_, solids);
        rcFilterLedgeSpans(&context_, headroom_layers_, step_layers_, solids);
        rcFilterWalkableLowHeightSpans(&context_, headroom_layers_, solids);
        return rcBuildCompactHeightfield(&context_, headroom_layers_, step_layers_, solids, floors_) &&
               floors_.spanCount > 0 && rcErodeWalkableArea(&context_, radius_cells_, floors_);
    }

    /// Polygons never straddle two areas, so each set of overlapping barriers is given an area of its own.
    void mark_barrier(int index, const Bounds& barrier) {
        const float radius_m = walker_.capsule.radius_m;
        const Bounds kept_from{barrier.min - Vec3(radius_m, walker_.capsule.height_m, radius_m),
                               barrier.max + Vec3(radius_m, 2 * layer_m, radius_m)};
        if (!kept_from.overlaps(box_)) return;
        const Vec3 cell{navigation_cell_m, layer_m, navigation_cell_m};
        const glm::ivec3 least((glm::max(kept_from.min, box_.min) - box_.min) / cell);
        const glm::ivec3 most((glm::min(kept_from.max, box_.max) - box_.min) / cell);
        std::array<int, RC_WALKABLE_AREA + 1> joined{};
        joined.fill(-1);
        for (int z = least.z; z <= std::min(most.z, width_cells_ - 1); ++z) {
            for (int x = least.x; x <= std::min(most.x, width_cells_ - 1); ++x) {
                const rcCompactCell& column = floors_.cells[x + z * width_cells_];
                for (unsigned span = column.index; span < static_cast<unsigned>(column.index + column.count); ++span) {
                    unsigned char& area = floors_.areas[span];
                    const int height = floors_.spans[span].y;
                    if (area == RC_NULL_AREA || height < least.y || height > most.y) continue;
                    if (joined[area] < 0) joined[area] = add_area(area, index);
                    area = static_cast<unsigned char>(joined[area]);
                }
            }
        }
    }

    /// When the areas run out, the ground under further barriers is left out as if they never opened.
    int add_area(int area, int barrier) {
        if (last_area_ + 1 == RC_WALKABLE_AREA) return RC_NULL_AREA;
        barriers_on_[++last_area_] = barriers_on_[area];
        barriers_on_[last_area_].push_back(barrier);
        return last_area_;
    }

    [[nodiscard]] NavigationTile pack(const rcPolyMesh& polygons) const {
        const std::vector<unsigned short> open(polygons.npolys, 1);
        dtNavMeshCreateParams parameters{.verts = polygons.verts,
                                         .vertCount = polygons.nverts,
                                         .polys = polygons.polys,
                                         .polyFlags = open.data(),
                                         .polyAreas = polygons.areas,
                                         .polyCount = polygons.npolys,
                                         .nvp = polygons.nvp,
                                         .tileX = place_.x,
                                         .tileY = place_.y,
                                         .walkableHeight = walker_.capsule.height_m,
                                         .walkableRadius = walker_.capsule.radius_m,
                                         .walkableClimb = walker_.step_m,
                                         .cs = navigation_cell_m,
                                         .ch = layer_m};
        rcVcopy(parameters.bmin, polygons.bmin);
        rcVcopy(parameters.bmax, polygons.bmax);
        unsigned char* data = nullptr;
        int size = 0;
        if (!dtCreateNavMeshData(&parameters, &data, &size)) return {};
        const std::unique_ptr<unsigned char, decltype(&dtFree)> owner(data, dtFree);
        NavigationTile tile{.data = {data, data + size}};
        for (const unsigned char area : std::span(polygons.areas, polygons.npolys))
            tile.barriers.push_back(barriers_on_[area]);
        return tile;
    }

    const MoverTuning& walker_;
    Int2 place_;
    int radius_cells_ = cells_in(walker_.capsule.radius_m, navigation_cell_m);
    int border_cells_ = radius_cells_ + 3;  // so that a tile's edge is not worn away like a wall
    int width_cells_ = navigation_tile_cells + 2 * border_cells_;
    int step_layers_ = cells_in(walker_.step_m, layer_m);
    int headroom_layers_ = std::clamp(cells_in(walker_.capsule.height_m, layer_m), 3, most_headroom_layers);
    Bounds box_;
    rcContext context_{false};
    rcCompactHeightfield floors_;
    std::array<std::vector<int>, RC_WALKABLE_AREA + 1> barriers_on_;
    int last_area_ = RC_NULL_AREA;
};

}  // namespace

NavigationTile build_navigation_tile(const Surroundings& surroundings, const MoverTuning& walker, const Int2& place,
                                     float lowest_m, float highest_m, std::span<const Bounds> barriers) {
    return TileBuilder(walker, place, lowest_m, highest_m).run(surroundings, barriers);
}

}  // namespace tidefold
