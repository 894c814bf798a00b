#pragma once

#include <vector>

#include "tidefold/render/uniforms.hpp"

namespace tidefold {

void set_fog_uniforms(glsl::FrameUniforms& uniforms, const RenderFrame& frame, const Projection& camera);

/// The lamps that stand in fog, each with the colour and the reach of its halo.
std::vector<Lamp> lamp_halos(const RenderFrame& frame, const Projection& camera);

}  // namespace tidefold
