#pragma once

#include "tidefold/render/frame.hpp"
#include "tidefold/render/gpu.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

namespace glsl {
using vec4 = Vec4;
#include "tidefold/render/shaders/uniforms.glsl"
}  // namespace glsl

/// The sun's two maps as this frame has them.
struct ShadowViews {
    Projection cached;  // centred on the world's origin; the map wraps
    Projection moving;
};

/// Columns: right, up and the way the light travels.
Mat3 sun_axes(const DeepLook& look);

/// For drawing `projection` with its lower left at `corner`, in a viewport `guard_band` wider on every side.
glsl::ViewUniforms view_uniforms(const Projection& projection, Int2 corner, int guard_band, const Vec3& cut_axis,
                                 float cut_m);

glsl::FrameUniforms frame_uniforms(const RenderFrame& frame, const TexelGrid& grid, const Projection& camera,
                                   const ShadowViews& shadows);

}  // namespace tidefold
