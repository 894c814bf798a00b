#include "common.glsl"

layout(binding = 0) uniform sampler2D glow;

layout(location = 0) out vec4 bloom;

void main() {
    vec2 size = vec2(textureSize(glow, 0));
    vec2 turn = vec2(size.y / 60.0, 0.0);
    vec3 sum = vec3(0.0);
    const int taps = 12;
    for (int index = 0; index < taps; ++index) {
        vec3 stored = textureLod(glow, (gl_FragCoord.xy + turn * (0.3 + 0.28 * float(index))) / size, 0.0).rgb;
        sum += stored * stored;
        turn = mat2(-0.7374, 0.6755, -0.6755, -0.7374) * turn;
    }
    bloom = vec4(sqrt(sum / float(taps)), 1.0);
}
