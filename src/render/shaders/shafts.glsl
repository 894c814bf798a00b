// Light shafts. How much fog a ray crosses is known exactly, so samples only find how much of it is sunlit and how it
// has drifted. They are shared out among the stretches of the ray by how much each can glow.
#include "drifts.glsl"

const float longest_shaft_m = 45.0;
// Clear air, the ground fog and four banks.
const int stretch_count = 6;

// Gives the sun's glow and the share that fog hides. `start` is from 0 to 1, and differs between neighbours.
vec2 march_air(sampler2D shadows, vec3 seen, bool sky, float start) {
    FogRay ray = fog_ray_to(seen);
    float glare = saturate(dot(ray.way, vapour.to_sun.xyz));
    glare *= glare;
    glare *= glare;

    Stretch stretches[stretch_count];
    stretches[1] = ground_fog_along(ray);
    float thickness = stretches[1].thickness;
    for (int slot = 0; slot < 4; ++slot) {
        stretches[slot + 2] = bank_along(ray, slot);
        thickness += stretches[slot + 2].thickness;
    }
    float span_m = min(ray.length_m, longest_shaft_m);
    float clear_glow = vapour.amounts.w * (0.1 + glare) * span_m / longest_shaft_m * (sky ? 0.3 : 1.0);
    stretches[0] = Stretch(0.0, span_m, clear_glow / max(fog_scatter(glare), 0.02) + 1e-5);

    // Each stretch takes a run of the samples: where that starts, and the line from a sample's number to its metres.
    vec3 runs[stretch_count];
    float per_thickness = float(SHAFT_STEPS) / (thickness + stretches[0].thickness);
    float first = -start;
    for (int index = 0; index < stretch_count; ++index) {
        Stretch stretch = stretches[index];
        float count = stretch.thickness * per_thickness;
        float stride_m = (min(stretch.to_m, stretch.from_m + longest_shaft_m) - stretch.from_m) / max(count, 1e-3);
        runs[index] = vec3(count > 1e-3 ? first : 1e3, stretch.from_m - first * stride_m, stride_m);
        first += count;
    }

    vec3 map_from = in_shadow_map(cached_map, ray.from) * vec3(cached_map.extent.ww, 1.0);
    vec3 map_way = through_rows(RowUniforms(cached_map.across, cached_map.along, cached_map.depth), vec4(ray.way, 0.0)) * vec3(cached_map.extent.ww, 1.0);
    vec3 phase_from = through_rows(vapour.waves, vec4(ray.from, 1.0));
    vec3 phase_way = through_rows(vapour.waves, vec4(ray.way, 0.0));
    float drifts = 1e-3;
    float lit = 0.0;
    float drift = 1.0;
    for (int number = 0; number < SHAFT_STEPS; ++number) {
        vec2 line = runs[0].yz;
        for (int index = 1; index < stretch_count; ++index) line = float(number) >= runs[index].x ? runs[index].yz : line;
        float along_m = line.x + line.y * float(number);
        vec3 point = map_from + map_way * along_m;
        // Drifts are broad, so two samples share one.
        if (number % 2 == 0) drift = drifts_at(phase_from + phase_way * along_m, vapour.amounts.y);
        // Past the edge of the shadow map, all is sunlit.
        float reached = max(step(textureLod(shadows, point.xy, 0.0).r, point.z), saturate((along_m - longest_shaft_m) * 0.2));
        drifts += drift;
        lit += drift * reached;
    }
    float hidden = 1.0 - exp(-thickness * drifts / float(SHAFT_STEPS));
    return vec2(lit * (clear_glow / float(SHAFT_STEPS) + fog_scatter(glare) * hidden / drifts), hidden);
}
