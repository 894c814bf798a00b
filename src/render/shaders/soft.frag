// At half size: occlusion and the veil. The four texels of each square take
// different samples, and the pass after this averages them, so no dither is left to see.
#include "common.glsl"
#include "gbuffer.glsl"
#include "occlusion.glsl"
#include "shadow.glsl"
#include "fog.glsl"
#include "shafts.glsl"
#include "veil.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D facings;
layout(binding = 2) uniform sampler2D cached_shadows;

layout(location = 0) out vec4 soft;
layout(location = 1) out vec4 veil;

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec2 texel = vec2(2 * at) + 0.5;
    float depth = fetch(depths, texel).r;
    vec3 seen = seen_at(texel, ahead_of(depth));
    vec3 normal = to_view(normal_of(fetch(facings, texel)));

    vec2 parity = vec2(at & 1);
    float start = 0.125 + 0.25 * parity.y + 0.5 * abs(parity.x - parity.y);
    float open = openness(depths, texel, seen, normal, deep.ambient_below.w, (parity - 0.5) * 1.414, start, OCCLUSION_TAPS);
    veil = encode_veil(vec3(march_air(cached_shadows, seen, depth == 0.0, start), 0.0), seen.z);
    soft = vec4(open, 0.0, 0.0, 0.0);
}
