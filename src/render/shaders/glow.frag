// At a quarter size: the light that is bright enough to bloom.
#include "common.glsl"

layout(binding = 0) uniform sampler2D shaded;

layout(location = 0) out vec4 glow;

void main() {
    vec2 texel = gl_FragCoord.xy * 4.0;
    float threshold = mix(deep_grade.extras.y, flat_grade.extras.y, drained(texel));
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 4; ++corner) {
        vec2 there = texel + vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
        vec3 light = decode_light(textureLod(shaded, there * screen.grid.xy, 0.0).rgb);
        sum += light * saturate(1.0 - threshold / (max(light.r, max(light.g, light.b)) + 1e-3));
    }
    glow = vec4(sqrt(sum / 16.0), 1.0);
}
