// Drawn last into the G-buffer, only where nothing else is. It leaves the clouds' shape for shading to colour:
// red is cover and green is light.
#include "common.glsl"
#include "gbuffer.glsl"
#include "noise.glsl"

layout(binding = 0) uniform sampler2D clouds;

layout(location = 0) out vec4 base;
layout(location = 1) out vec4 facing;
layout(location = 2) out vec4 marks;

#include "clouds.glsl"

void main() {
    vec3 ray = sky_ray(gl_FragCoord.xy);
    vec2 point = on_cloud_dome(ray);
    base = vec4(cloud_at(point, ray, 0.1 * value_noise(point * 6.0, 5u)), 0.0, sky_material);
    facing = vec4(encode_normal(vec3(0.0, 1.0, 0.0)), 0.0);
    marks = vec4(0.0, 0.0, pack_nibbles(vec2(8.0)), 0.0);
}
