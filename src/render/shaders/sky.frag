// Drawn last into the G-buffer, only where nothing else is. It leaves the clouds' shape for shading to colour:
// red is cover and green is light.
#include "common.glsl"
#include "gbuffer.glsl"
#include "noise.glsl"

layout(binding = 0) uniform sampler2D clouds;

layout(location = 0) out vec4 base;
layout(location = 1) out vec4 facing;
layout(location = 2) out vec4 marks;

float billows(vec2 point) { return 0.88 * textureLod(clouds, point / 16.0, 0.0).r; }

void main() {
    vec3 ray = sky_ray(gl_FragCoord.xy);
    // A low dome: clouds crowd and flatten towards the horizon without thinning into lines.
    vec2 point = ray.xz * (3.4 / (max(ray.y, 0.0) + 0.25)) + vec2(screen.moment.z * 0.012 + 7.3, 1.9);
    float ruffle = 0.1 * value_noise(point * 6.0, 5u);
    float threshold = 0.78 - 0.5 * deep.moss.w;
    float thickness = billows(point) + ruffle - threshold;
    vec2 to_light = 0.16 * deep.to_sun.xz - 0.14 * ray.xz;
    float in_the_way = billows(point + to_light) + ruffle - threshold;
    float light = in_the_way < 0.0 ? 1.0 : (in_the_way < thickness ? 0.5 : 0.0);

    base = vec4(step(0.0, thickness), light, 0.0, sky_material);
    facing = vec4(encode_normal(vec3(0.0, 1.0, 0.0)), 0.0);
    marks = vec4(0.0, 0.0, pack_nibbles(vec2(8.0)), 0.0);
}
