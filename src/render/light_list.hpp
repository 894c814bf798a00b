#pragma once

#include <array>
#include <vector>

#include "tidefold/render/light_frame.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

/// What shaders/cast_light.vert hands on to bounce.frag or to caustic.frag, which say what the settings are.
struct CastLightRecord {
    Vec4 corners;              // in clip space
    Vec4 depth;                // x: of its box's far side
    std::array<Vec4, 3> rows;  // from view space into its cube
    std::array<Vec4, 5> settings;
};

/// These two leave out what reaches nothing in view.
[[nodiscard]] std::vector<CastLightRecord> bounce_records(const LightFrame& frame, const Projection& camera);
[[nodiscard]] std::vector<CastLightRecord> caustic_records(const LightFrame& frame, const Projection& camera,
                                                           float time_s);

/// Frames of Voronoi cells that repeat both ways and loop: 1 on a border, 0 at a cell's point. Green is the next frame.
[[nodiscard]] Image make_caustic_frames();

}  // namespace tidefold
