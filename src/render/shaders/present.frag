// The one pass that touches every pixel of the window: scales up by a whole number and gives the remainder back.
#include "common.glsl"
#include "gbuffer.glsl"

layout(binding = 0) uniform sampler2D graded;

layout(location = 0) out vec4 shown;

void main() {
    vec2 pixel = gl_FragCoord.xy + frame.grid.xy;
    float texels_per_pixel = 1.0 / frame.grid.z;
    vec2 remainder = remainder_of(texelFetch(graded, ivec2((pixel - 0.25) * texels_per_pixel + 0.5), 0).a);
    shown = vec4(texelFetch(graded, ivec2((pixel - remainder) * texels_per_pixel), 0).rgb, 1.0);
}
