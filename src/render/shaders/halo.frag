// Adds a lamp's glow in fog to the shaded picture.
#include "common.glsl"
#include "fog.glsl"
#include "lamp.glsl"

layout(binding = 0) uniform sampler2D depths;

layout(location = 0) out vec4 light;

void main() {
    const int steps = 4;
    FogRay ray = fog_ray_to(seen_at(gl_FragCoord.xy, ahead_of(fetch(depths, gl_FragCoord.xy).r)));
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
    light = vec4(glow / (1.0 + 3.5 * max(glow.r, max(glow.g, glow.b))), 0.0);
}
