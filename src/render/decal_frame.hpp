#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// A picture of the sheet, cast along -Z through the cube from -1 to 1 that `box` puts in the world. Its top is at +Y.
struct DecalStamp {
    Mat4 box{1};
    Int2 sheet_position{0};
    Int2 sheet_size{1};
    Vec3 tint{1};
    float opacity = 1;
    float steepest = radians(50);
};

struct DecalFrame {
    const Image* sheet = nullptr;    // of what `with_coarser_copies` gives
    std::uint64_t sheet_digest = 0;  // differs for sheets that differ
    std::vector<DecalStamp> stamps;  // later ones go over earlier ones
};

/// From an sRGB picture, what shaders/decal.frag reads: the square root of its light, as in the G-buffer, and to its
/// right its copies of a half, a quarter and an eighth of the size.
[[nodiscard]] Image with_coarser_copies(const Image& picture);

}  // namespace tidefold
