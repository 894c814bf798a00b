// The flat look sorts layers by pushing their depths back. What is placed in the world after the G-buffer is drawn
// must take that push off again: see shaders/true_depth.glsl.
#pragma once

#include "tidefold/render/frame.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

struct LayerPushes {
    Vec4 pushes_m{0};     // rising
    float nearest_m = 0;  // ahead of the focus: nothing that was pushed is truly nearer

    static LayerPushes of(const RenderFrame& frame);
};

/// A fixed point in view space. With no perspective it is rounded as still shapes are, so it never slips on them.
[[nodiscard]] Vec3 seen_among_shapes(const Projection& camera, const Vec3& point);

}  // namespace tidefold
