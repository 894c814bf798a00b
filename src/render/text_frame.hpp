#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// A piece of the text sheet on a rectangle in the world. It is seen from the side where `across` runs to the right.
struct TextQuad {
    Vec3 corner{0};  // the top left
    Vec3 across{1, 0, 0};
    Vec3 down{0, -1, 0};
    Int2 sheet_position{0};
    Int2 sheet_size{0};
    Vec3 colour{1};
    float opacity = 1;
    float edge = 1;
    bool painted = false;
};

/// Each channel of the sheet is a coverage: red of a key cap's pale face, green of the letters' colour, blue of the
/// dark edge, and alpha of all but that edge. A piece needs a clear border, as it is read with a linear filter.
struct TextFrame {
    const Image* sheet = nullptr;
    std::uint64_t sheet_digest = 0;  // differs for sheets that differ
    std::vector<TextQuad> quads;
};

}  // namespace tidefold
