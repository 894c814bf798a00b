#pragma once

#include <vector>

#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// A piece of the overlay's atlas, drawn over the finished picture. Window pixels, from the top left.
struct OverlayQuad {
    Int2 position{0};
    Int2 size{0};
    Int2 atlas_position{0};
    Int2 atlas_size{0};
    Rgba colour{255};  // sRGB; multiplies the atlas
};

struct Overlay {
    const Image* atlas = nullptr;
    int atlas_revision = 0;  // change it when the atlas changes
    std::vector<OverlayQuad> quads;
};

}  // namespace tidefold
