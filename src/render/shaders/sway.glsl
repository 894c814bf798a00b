// How the wind, or a current, moves a vertex. It works along the world's axes, after the object's own transform,
// so no turn, scale or mirror changes the motion. render/sway.cpp holds it to a reach, for culling.
#include "noise.glsl"
#include "wind.glsl"

layout(location = 10) in vec4 push_lift_gusts;
layout(location = 11) in vec4 eddy_flutter;
layout(location = 12) in vec4 wader_phase;
layout(location = 13) in vec4 front_spacing_wave;
layout(location = 14) in vec4 heading_scale_bias;

const uint flutter_seed = 3u;
const float flutter_fineness = 1.7;
const vec2 wave_radians_per_m = vec2(6.0, -3.0);  // downwind and up
const float wader_radius_m = 1.2;

struct Swayed {
    vec3 moved;
    vec3 slope;    // what a ripple adds to the normal
    float paling;  // leaves show their pale sides in a gust, so that its front is seen even from afar
};

vec3 away_from_wader(vec3 apart) {
    float distance_m = length(apart.xz);
    float level_with = saturate(1.0 + 3.0 * apart.y) * saturate(4.0 - 2.0 * apart.y);
    float pressed = (1.0 - smoothstep(0.3, wader_radius_m, distance_m)) * level_with;
    return pressed * vec3(apart.xz * (0.7 / (distance_m + 0.1)), -0.2).xzy;
}

// `offset` is from the object's origin. `weight` is the painted green, and `from_root` the V coordinate.
Swayed sway_of(vec3 offset, float weight, float from_root, bool ripples) {
    vec2 among_eddies = offset.xz * heading_scale_bias.z;
    float eddy = gradient_noise(eddy_flutter.xy + among_eddies, eddy_seed) - heading_scale_bias.w;
    float flutter = gradient_noise(eddy_flutter.zw + among_eddies * flutter_fineness, flutter_seed) - 0.5;
    float gust = push_lift_gusts.w * gust_at(wader_phase.w + dot(offset.xz, front_spacing_wave.xy), front_spacing_wave.z);

    vec3 along = vec3(push_lift_gusts.x, 0.0, push_lift_gusts.y);
    vec3 across = vec3(-along.z, 0.0, along.x);
    vec3 moved = along * (eddy + gust * (0.6 + flutter)) + vec3(0.0, push_lift_gusts.z * (eddy + gust), 0.0);
    // Seen from upwind, that alone would hardly show.
    moved += across * (flutter * (0.9 + gust));

    vec3 slope = vec3(0.0);
    if (ripples) {
        // A wave runs down the free half of a sheet, and its slope catches the light.
        vec2 down_sheet = vec2(dot(offset.xz, heading_scale_bias.xy), offset.y);
        float wave = dot(down_sheet, wave_radians_per_m) + 5.0 * eddy + front_spacing_wave.w;
        float height = saturate(2.0 * from_root - 1.0) * (0.26 + 0.2 * gust);
        moved += (across + vec3(0.0, 0.5 * dot(along.xz, heading_scale_bias.xy), 0.0)) * (height * sin(wave));
        slope = (along + across) * (6.0 * height * cos(wave));
    }

    moved += away_from_wader(offset - wader_phase.xyz);
    float share = mix(0.0, weight, from_root);
    float strength = saturate(2.5 * dot(along.xz, heading_scale_bias.xy));
    return Swayed(moved * share, slope * share, min(gust, 1.0) * strength * saturate(2.0 * share));
}
