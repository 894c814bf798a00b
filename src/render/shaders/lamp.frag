// Adds up a quarter of the light that falls on each texel; alpha is the glint that a smooth surface would show.
#include "common.glsl"
#include "gbuffer.glsl"
#include "lamp.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D facings;

layout(location = 0) out vec4 light;

void main() {
    vec2 at = gl_FragCoord.xy;
    vec3 normal = to_view(normal_of(fetch(facings, at)));
    vec3 to_lamp = position_range.xyz - seen_at(at, ahead_of(fetch(depths, at).r));
    float squared = dot(to_lamp, to_lamp) + 1e-4;
    to_lamp *= inversesqrt(squared);

    vec3 arriving = colour_inner.rgb * (0.25 * falloff(squared, to_lamp));
    float facing = saturate(dot(normal, to_lamp) * 0.9 + 0.1);
    float glint = step(0.96, dot(normal, normalize(to_lamp - vec3(0.0, 0.0, 1.0))));
    light = vec4(arriving * facing, luminance(arriving) * glint);
}
