#pragma once

#include <array>
#include <vector>

#include "tidefold/render/frame.hpp"
#include "tidefold/render/projection.hpp"
#include "tidefold/render/water.hpp"

namespace tidefold {

/// A corner of a face of water, as shaders/water.vert knows it. All but the first are the same over the face.
struct WaterVertex {
    Vec4 seen_push;
    Vec4 kind_waves_live_rain;
    Vec4 colour_clarity;
    Vec4 waves_ripples;         // where the focus lies on each of the two maps, in metres
    Vec4 top_visibility_beat;   // the top's height over the focus; the last two are a cosine and a sine
    std::array<Vec4, 3> lamps;  // in view space; w is the colour, as three bytes
};

/// Decides which faces of water a view draws.
class PoolList {
public:
    void build(const Projection& camera, const RenderFrame& frame, Vec2 ripple_corner_m);

    /// Triangles, in the order in which to draw them.
    [[nodiscard]] std::span<const WaterVertex> sides() const { return sides_; }
    [[nodiscard]] std::span<const WaterVertex> tops() const { return tops_; }
    /// One that covers the picture.
    [[nodiscard]] std::span<const WaterVertex> puddles() const { return puddles_; }

private:
    void add(const Projection& camera, const RenderFrame& frame, const Shown<Pool>& shown, WaterVertex face);

    std::vector<WaterVertex> sides_;
    std::vector<WaterVertex> tops_;
    std::array<WaterVertex, 3> puddles_{};
};

}  // namespace tidefold
