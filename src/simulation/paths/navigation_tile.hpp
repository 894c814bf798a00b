#pragma once

#include <span>
#include <vector>

#include "tidefold/simulation/paths/navigation_mesh.hpp"

namespace tidefold {

inline constexpr int navigation_tile_cells = 64;
inline constexpr float navigation_tile_m = navigation_tile_cells * navigation_cell_m;

/// One square of a navigation mesh.
struct NavigationTile {
    std::vector<unsigned char> data;         // in Detour's format; empty where nothing can be walked
    std::vector<std::vector<int>> barriers;  // for each polygon, those that stand on it
};

/// `place` counts tiles from the origin along X and Z. Only ground between the two heights is found.
[[nodiscard]] NavigationTile build_navigation_tile(const Surroundings& surroundings, const MoverTuning& walker,
                                                   const Int2& place, float lowest_m, float highest_m,
                                                   std::span<const Bounds> barriers);

}  // namespace tidefold
