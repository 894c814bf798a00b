// At half size, how wet a shower has made what is here. Or, at full size, it keeps only what a pool covers.
#include "common.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D roofs;

#include "roofs.glsl"

in float pool_ahead;
flat in vec4 place_soaked;
flat in vec4 half_size_fade;
flat in vec2 heading;

layout(location = 0) out vec4 wetness;

void main() {
    bool shower = place_soaked.w > 0.0;
    vec2 texel = shower ? 2.0 * gl_FragCoord.xy - 0.5 : gl_FragCoord.xy;
    float ahead = ahead_of(fetch(depths, texel).r);
    if (!shower && ahead < pool_ahead) discard;

    vec3 place = to_world(seen_at(texel, ahead));
    vec3 offset = place - place_soaked.xyz;
    vec3 inside = half_size_fade.xyz - abs(vec3(dot(offset.xz, heading), offset.y, offset.x * heading.y - offset.z * heading.x));
    // The four texels of a square look a little way apart, and their average has a soft edge.
    place.xz += (fract(gl_FragCoord.xy * 0.5) - 0.5) * 0.7;
    float wet = inside.y < -0.5 || is_sheltered(place) ? 0.0 : saturate(min(inside.x, inside.z) * half_size_fade.w);
    wetness = vec4(0.0, 0.0, 0.0, wet * place_soaked.w);
}
