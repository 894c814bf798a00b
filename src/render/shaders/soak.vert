// A shower's triangle covers the picture. A pool's lies where its top does, nearer than the mask of puddles.
#include "common.glsl"

layout(location = 0) in vec4 in_place_soaked;
layout(location = 1) in vec4 in_half_size_fade;
layout(location = 2) in vec4 in_heading;

out float pool_ahead;
flat out vec4 place_soaked;
flat out vec4 half_size_fade;
flat out vec2 heading;

void main() {
    place_soaked = in_place_soaked;
    half_size_fade = in_half_size_fade;
    heading = in_heading.xy;
    pool_ahead = in_place_soaked.z;
    float shrink = shrink_at(pool_ahead);
    gl_Position = vec4(in_place_soaked.xy * view.right.w * view.target.zw, 0.75 * shrink, shrink);
    if (in_place_soaked.w > 0.0) gl_Position = vec4(gl_VertexID % 3 == 1 ? 3.0 : -1.0, gl_VertexID % 3 == 2 ? 3.0 : -1.0, 0.5, 1.0);
    RELAY_UNIFORMS
}
