// Radiance cascades in one plane. Near light needs many probes and few rays, and far light the opposite, so each
// cascade has a quarter of the probes of the last, four times the rays, and looks further out.
#pragma once

#include <vector>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// A grid of cells, each of which is open or a wall. An open one may glow, and does not shade what is behind it.
struct LightSlice {
    /// In cells. Light leaves the plane as it goes, so that it falls to 1/e in this far.
    static constexpr float fade = 4.5f;
    static constexpr int reach = 13;

    Int2 size{0};
    std::vector<Vec4> cells;  // the light that a ray gains in crossing it; w is 1 if it is open

    LightSlice() = default;
    explicit LightSlice(Int2 extent)
        : size(extent), cells(static_cast<std::size_t>(extent.x) * extent.y, {0, 0, 0, 1}) {}

    [[nodiscard]] Vec4& at(Int2 cell) { return cells[static_cast<std::size_t>(cell.y) * size.x + cell.x]; }
    [[nodiscard]] const Vec4& at(Int2 cell) const { return cells[static_cast<std::size_t>(cell.y) * size.x + cell.x]; }
};

/// The same grid, with the mean of the light from every direction at the middle of each open cell.
[[nodiscard]] LightSlice cast_cascades(const LightSlice& glowing);

}  // namespace tidefold
