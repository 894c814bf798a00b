// At a quarter size, in two passes: it gathers the light that is bright enough to bloom, and then spreads it.
#include "common.glsl"

layout(binding = 0) uniform sampler2D source;

flat in float spreads;

layout(location = 0) out vec4 bloom;

vec3 gathered() {
    vec2 texel = gl_FragCoord.xy * 4.0;
    float threshold = mix(deep_grade.extras.y, flat_grade.extras.y, drained(texel));
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec2 there = texel + vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        vec3 light = decode_light(textureLod(source, there * screen.grid.xy, 0.0).rgb);
        sum += light * saturate(1.0 - threshold / (max(light.r, max(light.g, light.b)) + 1e-3));
    }
    return sum / 16.0;
}

vec3 spread() {
    vec2 size = vec2(textureSize(source, 0));
    vec2 turn = vec2(size.y / 60.0, 0.0);
    vec3 sum = vec3(0.0);
    const int taps = 12;
    for (int index = 0; index < taps; ++index) {
        vec3 stored = textureLod(source, (gl_FragCoord.xy + turn * (0.3 + 0.28 * float(index))) / size, 0.0).rgb;
        sum += stored * stored;
        turn = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * turn;
    }
    return sum / float(taps);
}

void main() { bloom = vec4(sqrt(spreads > 0.0 ? spread() : gathered()), 1.0); }
