// Averages each square of four texels.
#include "common.glsl"
#include "veil.glsl"

layout(binding = 0) uniform sampler2D soft;
layout(binding = 1) uniform sampler2D rough_veils;

layout(location = 0) out vec4 smoothed;
layout(location = 1) out vec4 veil;

void main() {
    vec2 per_texel = 1.0 / vec2(textureSize(soft, 0));
    smoothed = textureLod(soft, (gl_FragCoord.xy + 0.5) * per_texel, 0.0);

    mat4 four;
    for (int index = 0; index < 4; ++index) {
        four[index] = textureLod(rough_veils, (gl_FragCoord.xy - vec2(index & 1, index >> 1)) * per_texel, 0.0);
    }
    vec4 weights = veil_likeness(vec4(four[0].w, four[1].w, four[2].w, four[3].w), four[0].w);
    veil = vec4((four * weights).xyz / dot(weights, vec4(1.0)), four[0].w);
}
