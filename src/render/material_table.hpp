#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tidefold/geometry/image.hpp"
#include "tidefold/geometry/material.hpp"

namespace tidefold {

/// What the shading pass needs of each material, one column of a small texture each (see shaders/surface.glsl).
/// Colour travels with the vertices, so materials that differ only in colour share a column.
class MaterialTable {
public:
    static constexpr int capacity = 256;

    /// Starts with the sky in column 0 and cut ground in column 1.
    MaterialTable();

    /// The column of each material. Once the table is full, a new material takes the column most like it.
    std::vector<std::uint8_t> columns_for(std::span<const Material> materials);

    [[nodiscard]] std::size_t size() const { return columns_.size(); }
    [[nodiscard]] Image image() const;

private:
    using Column = std::array<Rgba, 3>;

    std::vector<Column> columns_;
};

}  // namespace tidefold
