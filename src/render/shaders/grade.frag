// From light to the colours on screen. Alpha gets the remainder of the nearest of the four texels round this one's
// lower left corner, so that scaling up moves both sides of a silhouette with the object that it belongs to.
#include "common.glsl"
#include "neighbours.glsl"
#include "noise.glsl"

layout(binding = 0) uniform sampler2D shaded;
layout(binding = 1) uniform sampler2D bloom;
layout(binding = 2) uniform sampler2D depths;
layout(binding = 3) uniform sampler2D all_marks;

layout(location = 0) out vec4 graded;

float nearest_remainder(vec2 at) {
    // Gathered as upper left, upper right, lower right, lower left.
    vec4 around = textureGather(depths, (at - 0.5) * screen.grid.xy);
    bool upper = max(around.x, around.y) >= max(around.z, around.w);
    bool right = upper ? around.y >= around.x : around.z >= around.w;
    return fetch(all_marks, at - vec2(!right, !upper)).z;
}

// From linear light to sRGB, within a step of 255 above the deepest blacks.
vec3 to_screen(vec3 light) {
    vec3 root = sqrt(saturate(light));
    return root * (1.14 - 0.14 * root);
}

// A toe, a straight middle and a long shoulder.
vec3 filmic(vec3 light) {
    vec3 rising = light * (light + 0.09);
    return rising / (light * (light + 0.5) + 0.16) * 1.17;
}

#if DEEP && FLAT
#define GRADE(field) mix(deep_grade.field, flat_grade.field, drained(gl_FragCoord.xy))
#else
#define GRADE(field) deep_grade.field
#endif

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    vec4 stored = texelFetch(shaded, at, 0);
    float kept = unpack_nibbles(stored.a).x / 15.0;
    vec3 light = decode_light(stored.rgb);
    vec3 glow = upsampled(bloom, gl_FragCoord.xy * 0.25, 1.0 / vec2(textureSize(bloom, 0))).rgb;

    vec4 gain = GRADE(gain);
    vec4 shadows = GRADE(shadows);
    vec4 midtones = GRADE(midtones);
    vec4 highlights = GRADE(highlights);
    // A reserved colour skips the grade, and grows paler, never another hue, as it gets brighter.
    float dimmed = 1.0 / max(max(light.r, light.g), max(light.b, 1.0));
    vec3 reserved = mix(vec3(1.0), light * dimmed, min(0.5 + 1.2 * dimmed, 1.0));
    vec3 ungraded = to_screen(mix(filmic(light * gain.rgb), reserved, kept));
    vec3 colour = ungraded;
    float tone = luminance(colour);
    colour = saturate((mix(vec3(tone), colour, shadows.w) - 0.5) * midtones.w + 0.5);
    colour *= mix(mix(shadows.rgb, midtones.rgb, saturate(tone * 2.0)), highlights.rgb, saturate(tone * 2.0 - 1.0));
    colour += (1.0 - colour) * saturate(glow * glow * (4.0 * gain.w));
    colour = mix(colour, ungraded, kept);

    vec2 from_centre = gl_FragCoord.xy / view.target.xy - 1.0;
    float rim = dot(from_centre, from_centre) * 0.5;
    colour *= 1.0 - highlights.w * rim * (0.4 + 0.6 * rim);
    colour += (cell_noise(at, uint(screen.moment.z * 12.0)) - 0.5) * GRADE(extras.x) * (0.3 + tone);
    graded = vec4(colour, nearest_remainder(gl_FragCoord.xy));
}
