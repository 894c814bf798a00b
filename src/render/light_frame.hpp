// Light that is cast through boxes, on whatever lies in them.
#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/geometry/caustic.hpp"
#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// Probes of bounce light, one in the middle of each cubic metre of a box that lies on the world's grid.
struct LightField {
    glm::ivec3 corner{0};
    glm::ivec3 size{1};
    /// Its layers lie on the sheet from here, lowest first, in rows of `columns`. A texel holds the square root of its
    /// probe's share of `colour`; its alpha is 0 inside a wall.
    Int2 sheet_position{0};
    int columns = 1;
    Vec3 colour{1};
};

/// Cast along -Y through the cube from -1 to 1 that `box` puts in the world.
struct CausticBeam {
    const Caustic* caustic = nullptr;
    Mat4 box{1};
    float share = 1;
};

struct LightFrame {
    const Image* sheet = nullptr;
    std::uint64_t sheet_digest = 0;  // differs for sheets that differ
    std::vector<LightField> fields;
    std::vector<CausticBeam> beams;
};

}  // namespace tidefold
