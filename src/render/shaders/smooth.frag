// Averages out the differences between the four texels of a square, and finds the daylight.
#include "common.glsl"
#include "fog.glsl"
#include "gbuffer.glsl"
#include "veil.glsl"

layout(binding = 0) uniform sampler2D soft;
layout(binding = 1) uniform sampler2D rough_veils;
layout(binding = 2) uniform sampler2D depths;
layout(binding = 3) uniform sampler2D facings;

layout(location = 0) out vec4 smoothed;
layout(location = 1) out vec4 veil;

// Every shaft points at the sun, so a long average that way smooths it and leaves its edges sharp. It takes as much
// from each of the four places in a square, which cancels the dither exactly.
vec2 smoothed_air(vec2 at, vec2 per_texel, float own_distance) {
    vec2 sunward = vapour.to_sun.xy * view.right.w - (2.0 * at - view.target.xy) * (vapour.to_sun.z * view.up.w);
    sunward *= inversesqrt(dot(sunward, sunward) + 1e-6);
    vec3 sum = vec3(0.0);
    for (int place = 0; place < 4; ++place) {
        vec2 parity = vec2((place + 1) & 1, (place + 1) >> 1 & 1);
        vec2 offset = 2.0 * floor((sunward * (0.6 + 1.3 * float(place)) - parity) * 0.5 + 0.5) + parity;
        // The texel's own place goes half to the texel itself, so that a thin thing always has one like it.
        float share = place == 3 ? 0.5 : 1.0;
        for (float side = -1.0; side < 2.0; side += 2.0) {
            vec4 there = textureLod(rough_veils, (at + side * offset) * per_texel, 0.0);
            sum += vec3(there.xy * there.xy, 1.0) * (share * veil_likeness(there.wwww, own_distance).x);
        }
    }
    vec2 own = textureLod(rough_veils, at * per_texel, 0.0).xy;
    return sqrt((sum.xy + own * own) / (sum.z + 1.0));
}

void main() {
    vec2 at = gl_FragCoord.xy;
    vec2 per_texel = 1.0 / ceil(view.target.xy);
    smoothed = textureLod(soft, (at + 0.5) * per_texel, 0.0);

    vec2 texel = 2.0 * at - 0.5;
    vec2 place = texel * 0.5 / view.target.xy;
    vec3 seen = seen_at(texel, ahead_of(textureLod(depths, place, 0.0).r));
    float daylight = daylight_at(seen + to_view(normal_of(textureLod(facings, place, 0.0))) * 0.15);
    float distance = veil_distance(seen.z);
    veil = vec4(smoothed_air(at, per_texel, distance), daylight, distance);
}
