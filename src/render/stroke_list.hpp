#pragma once

#include <vector>

#include "tidefold/render/frame.hpp"
#include "tidefold/render/projection.hpp"
#include "tidefold/render/water.hpp"

namespace tidefold {

/// An end of a line one texel wide: see shaders/rain.vert.
struct StrokeVertex {
    Vec4 place_kind;   // from the focus, along the world's axes
    Vec4 anchor_push;  // where it is lit, and where a roof is looked for
    Vec4 colour_opacity;
};

/// Draws all the water that is in the air, and the arcs over it, from the time alone.
class StrokeList {
public:
    /// Deep, rain falls within this of `rain_centre`.
    static constexpr float rain_reach_m = 20;

    void build(const Projection& camera, const RenderFrame& frame);

    [[nodiscard]] bool rains() const { return rains_; }
    /// Lines that let the picture show through.
    [[nodiscard]] std::span<const StrokeVertex> spray() const { return spray_; }
    /// Lines that do not.
    [[nodiscard]] std::span<const StrokeVertex> arcs() const { return arcs_; }

private:
    std::vector<StrokeVertex> spray_;
    std::vector<StrokeVertex> arcs_;
    bool rains_ = false;
};

/// The middle of the rain that a view draws: a little way ahead of its eye.
[[nodiscard]] Vec3 rain_centre(const Projection& camera);

}  // namespace tidefold
