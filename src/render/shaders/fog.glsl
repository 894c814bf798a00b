// How much fog lies along a ray, in closed form, and how much daylight reaches a point: see fog_frame.hpp.
// Everything is in view space.

// Fog this near the eye would flash the whole picture each time that the camera crossed a beam.
const float fog_starts_m = 1.2;
// Past this, the haze alone thickens.
const float fog_ends_m = 70.0;

struct FogRay {
    vec3 from;
    vec3 way;
    float length_m;
};

// A part of a ray, and the fog in it: exp(-thickness) of the light gets through.
struct Stretch {
    float from_m;
    float to_m;
    float thickness;
};

FogRay fog_ray_to(vec3 seen) {
    float near = view.depth.z;
    vec3 from = vec3(seen.xy * (shrink_at(near) / shrink_at(seen.z)), near);
    float length_m = max(distance(from, seen), 1e-3);
    vec3 way = (seen - from) / length_m;
    return FogRay(from + way * fog_starts_m, way, max(length_m - fog_starts_m, 1e-3));
}

vec3 through_rows(RowUniforms rows, vec4 point) { return vec3(dot(rows.x, point), dot(rows.y, point), dot(rows.z, point)); }

Stretch ground_fog_along(FogRay ray) {
    float length_m = min(ray.length_m, fog_ends_m);
    float climb = dot(vapour.height.xyz, ray.way) * length_m;
    climb = abs(climb) < 0.01 ? 0.01 : climb;
    vec2 heights = dot(vapour.height, vec4(ray.from, 1.0)) + vec2(0.0, climb);
    vec2 under = min(heights, 0.0) - exp(-max(heights, 0.0));
    // Most of it lies this little way above the ray's lowest point.
    float top = max(min(heights.x, heights.y), 0.0) + 1.6;
    float crossing_m = saturate((top - heights.x) / climb) * length_m;
    return Stretch(climb > 0.0 ? 0.0 : crossing_m, climb > 0.0 ? crossing_m : length_m,
                   vapour.amounts.x * length_m * (under.y - under.x) / climb);
}

Stretch bank_along(FogRay ray, int slot) {
    vec3 from = through_rows(banks.rows[slot], vec4(ray.from, 1.0));
    vec3 way = through_rows(banks.rows[slot], vec4(ray.way, 0.0));
    // An empty slot's rows are all zero.
    float radius_squared = 1.0 / (dot(way, way) + 1e-8);
    float middle_m = -dot(from, way) * radius_squared;
    vec3 nearest = from + way * middle_m;
    float peak = max(1.0 - dot(nearest, nearest), 1e-6);
    float half_m = sqrt(peak * radius_squared);
    vec2 ends = clamp((vec2(0.0, ray.length_m) - middle_m) / half_m, -1.0, 1.0);
    vec2 sums = ends - ends * ends * ends / 3.0;
    // The even stretch that would hold as much.
    ends = clamp(middle_m + 1.2 * half_m * sums, 0.0, ray.length_m);
    return Stretch(ends.x, ends.y, banks.densities[slot] * peak * half_m * (sums.y - sums.x));
}

float fog_thickness(FogRay ray) {
    float thickness = ground_fog_along(ray).thickness;
    for (int slot = 0; slot < 4; ++slot) thickness += bank_along(ray, slot).thickness;
    return thickness;
}

// How much of the sun's light fog turns towards the eye, by the glare along the ray.
float fog_scatter(float glare) { return vapour.amounts.z * (0.3 + glare); }

float daylight_at(vec3 seen) {
    float dimming = 0.0;
    for (int slot = 0; slot < 4; ++slot) {
        vec3 outside = abs(through_rows(rooms.rows[slot], vec4(seen, 1.0))) - rooms.reaches[slot].xyz;
        vec3 within = saturate(1.0 - outside);
        float share = within.x * within.y * within.z;
        dimming = max(dimming, rooms.dimmings[slot] * share * (2.0 - share));
    }
    return 1.0 - dimming;
}
