#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

using Rgba = glm::vec<4, std::uint8_t>;

/// Rows run from the top down.
struct Image {
    Int2 size{0};
    std::vector<Rgba> texels;

    Image() = default;
    explicit Image(Int2 extent, Rgba fill = Rgba(0))
        : size(extent), texels(static_cast<std::size_t>(extent.x) * extent.y, fill) {}

    [[nodiscard]] Rgba& at(int x, int y) { return texels[static_cast<std::size_t>(y) * size.x + x]; }
    [[nodiscard]] const Rgba& at(int x, int y) const { return texels[static_cast<std::size_t>(y) * size.x + x]; }
};

[[nodiscard]] Result<Image> read_png(const std::filesystem::path& path);
[[nodiscard]] Result<> write_png(const Image& image, const std::filesystem::path& path);

}  // namespace tidefold
