// A line's own colour; or, at half size, how wet a shower has made what is here.
#include "common.glsl"

layout(binding = 0) uniform sampler2D roofs;
layout(binding = 1) uniform sampler2D depths;

#include "roofs.glsl"

in vec4 paint;
flat in vec4 centre_soaks;
flat in vec4 half_size_fade;

layout(location = 0) out vec4 shaded;

void main() {
    vec2 texel = 2.0 * gl_FragCoord.xy - 0.5;
    vec3 place = to_world(seen_at(texel, ahead_of(fetch(depths, texel).r)));
    vec3 offset = place - centre_soaks.xyz;
    vec3 inside = half_size_fade.xyz - abs(vec3(dot(offset.xz, paint.xy), offset.y, offset.x * paint.y - offset.z * paint.x));
    // The four texels of a square look a little way apart, and their average has a soft edge.
    place.xz += (fract(gl_FragCoord.xy * 0.5) - 0.5) * 0.7;
    float wet = inside.y < -0.5 || is_sheltered(place) ? 0.0 : saturate(min(inside.x, inside.z) * half_size_fade.w);
    shaded = centre_soaks.w > 0.0 ? vec4(0.0, 0.0, 0.0, wet * paint.a) : paint;
}
