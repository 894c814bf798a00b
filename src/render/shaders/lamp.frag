// Adds up a quarter of the light that falls on each texel; alpha is the glint that a smooth surface would show.
// A lamp whose range is negative adds its halo in fog to the shaded picture instead.
#include "common.glsl"
#include "fog.glsl"
#include "gbuffer.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D facings;

flat in vec4 position_range;
flat in vec4 colour_inner;
flat in vec4 direction_outer;

layout(location = 0) out vec4 light;

// The share that reaches a point, by its squared distance and the unit vector from it to the lamp.
float falloff(float squared, vec3 to_lamp) {
    float window = saturate(1.0 - squared / (position_range.w * position_range.w));
    float cone = saturate((dot(-to_lamp, direction_outer.xyz) - direction_outer.w) / (colour_inner.w - direction_outer.w));
    // Softened within a metre, where the inverse square would burn out whatever holds the lamp.
    return window * window * cone * 2.0 / (squared + 1.0);
}

vec4 halo_before(vec3 seen) {
    const int steps = 6;
    FogRay ray = fog_ray_to(seen);
    vec3 to_lamp = position_range.xyz - ray.from;
    float middle_m = dot(to_lamp, ray.way);
    float miss_squared = max(dot(to_lamp, to_lamp) - middle_m * middle_m, 0.0);
    float half_m = min(sqrt(max(position_range.w * position_range.w - miss_squared, 0.0)), 1.2 + sqrt(miss_squared));
    vec2 ends = clamp(middle_m + vec2(-half_m, half_m), 0.0, ray.length_m);
    float stride_m = (ends.y - ends.x) / float(steps);
    float sum = 0.0;
    for (int index = 0; index < steps; ++index) {
        vec3 towards = to_lamp - ray.way * (ends.x + stride_m * (float(index) + 0.5));
        float squared = dot(towards, towards) + 1e-4;
        sum += falloff(squared, towards * inversesqrt(squared));
    }
    vec3 glow = colour_inner.rgb * (0.25 * sum * stride_m);
    // It is added to encoded light, which would burn out well before 1.
    return vec4(glow / (1.0 + 3.5 * max(glow.r, max(glow.g, glow.b))), 0.0);
}

vec4 light_on(vec3 seen, vec2 at) {
    vec3 normal = to_view(normal_of(fetch(facings, at)));
    vec3 to_lamp = position_range.xyz - seen;
    float squared = dot(to_lamp, to_lamp) + 1e-4;
    to_lamp *= inversesqrt(squared);

    vec3 arriving = colour_inner.rgb * (0.25 * falloff(squared, to_lamp));
    float facing = saturate(dot(normal, to_lamp) * 0.9 + 0.1);
    float glint = step(0.96, dot(normal, normalize(to_lamp - vec3(0.0, 0.0, 1.0))));
    return vec4(arriving * facing, luminance(arriving) * glint);
}

void main() {
    vec2 at = gl_FragCoord.xy;
    vec3 seen = seen_at(at, ahead_of(fetch(depths, at).r));
    if (position_range.w < 0.0) {
        light = halo_before(seen);
    } else {
        light = light_on(seen, at);
    }
}
