// At half size: occlusion, the veil, and where a level mirror would look. The four texels of each square take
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

// Texels from here to what is mirrored here. Whatever the ray passes behind is taken to be an upright wall.
vec2 mirrored_offset(vec2 texel, vec3 seen) {
    vec3 ray = reflect(vec3(seen.xy * (view.up.w / shrink_at(seen.z)), 1.0), to_view(vec3(0.0, 1.0, 0.0)));
    ray.z = max(ray.z, 0.05);
    float found = 1000.0;
    float along = 0.5;
    for (int index = 0; index < MIRROR_STEPS; ++index) {
        vec3 point = seen + ray * along;
        float met = (ahead_of(fetch(depths, texel_of(point)).r) - seen.z) / ray.z;
        if (met < along && met > 0.25 * along - 0.3) found = min(found, max(met, 0.0));
        along *= pow(70.0, 1.0 / float(MIRROR_STEPS - 1));
    }
    return texel_of(seen + ray * found) - texel;
}

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec2 texel = vec2(2 * at) + 0.5;
    float depth = fetch(depths, texel).r;
    vec3 seen = seen_at(texel, ahead_of(depth));
    vec3 normal = to_view(normal_of(fetch(facings, texel)));

    vec2 parity = vec2(at & 1);
    float start = 0.125 + 0.25 * parity.y + 0.5 * abs(parity.x - parity.y);
    float open = openness(depths, texel, seen, normal, deep.ambient_below.w, (parity - 0.5) * 1.414, start, OCCLUSION_TAPS);
    veil = encode_veil(vec3(march_air(cached_shadows, seen, depth == 0.0, start), daylight_at(seen + normal * 0.15)), seen.z);
    soft = vec4(open, 0.0, mirrored_offset(texel, seen) / vec2(255.0, 2.0 * view.target.y) + vec2(128.0 / 255.0, 0.0));
}
