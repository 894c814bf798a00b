// The deep look: banded sun, sky light, lamps, lines and haze.
#include "shadow.glsl"
#include "veil.glsl"

layout(binding = 6) uniform sampler2D cached_shadows;
layout(binding = 7) uniform sampler2D moving_shadows;
layout(binding = 8) uniform sampler2D smoothed;
layout(binding = 9) uniform sampler2D lamp_light;
layout(binding = 10) uniform sampler2D veils;

const vec3 figure_ink = vec3(0.012, 0.01, 0.018);

// How open the texel is, and how wet the rain has made it.
vec2 soft_at(vec2 at) { return upsampled(smoothed, at * 0.5 - 0.5, screen.grid.xy * 2.0).ra; }

float sun_on(Surface surface) {
    // A leaf faces the sun in the shadow map and the camera here, so it needs more room not to shade itself.
    vec3 lift = surface.foliage ? deep.to_sun.xyz * 0.4 + vec3(0.0, 0.06, 0.0) : surface.normal * 0.09 + deep.to_sun.xyz * 0.04;
    vec3 lifted = surface.seen + to_view(lift);
    float reached = min(sun_reaches(cached_shadows, cached_map, lifted), sun_reaches(moving_shadows, moving_map, lifted));
    return reached > 0.62 ? 1.0 : (reached > 0.42 ? 0.45 : 0.0);
}

float spot_shadow_on(Surface surface) {
    vec3 offset = to_world(surface.seen - screen.spot.xyz);
    bool under = dot(offset.xz, offset.xz) < screen.spot.w * screen.spot.w && abs(offset.y) < 0.3;
    return under && !is_layer(surface.layer, figure_layer) ? 0.45 : 1.0;
}

float lines_on(Surface surface, vec2 at) {
    vec3 turn = fetch(facings, at + 1.0).xyz - encode_normal(surface.normal);
    bool creased = dot(turn, turn) > 0.15 && surface.ridge > 0.0;
    // A figure's silhouette has its line outside it.
    bool silhouette = surface.layer > outlined_layer && any(lessThan(surface.layers_around, vec4(outlined_layer)));
    float line = surface.outline > 0.0 && !silhouette ? 1.0 - deep.lines.x : (creased ? 1.0 + deep.lines.y : 1.0);
    return surface.foliage ? 1.0 : line;
}

// Alpha is how much of its own colour a reserved one keeps through the grade.
vec4 deep_look(Surface surface, vec2 at, out float mirror) {
    vec2 soft = soft_at(at);
    soak(surface, soft.y);
    vec3 veil = veil_at(veils, at, surface.seen.z);
    float daylight = veil.z;
    vec4 lamps = fetch(lamp_light, at) * 4.0;
    float sunward = saturate(dot(surface.ray, deep.to_sun.xyz));
    float glare = glare_along(surface.ray);
    vec3 haze = haze_colour(glare);

    float reached = sun_on(surface);
    float incidence = dot(surface.normal, deep.to_sun.xyz);
    if (surface.foliage) incidence = incidence * 0.55 + 0.45;
    float banded = floor(saturate(incidence) * deep.to_sun.w + 0.7) / deep.to_sun.w;
    float direct = banded * reached + (surface.foliage ? 0.1 * sunward : 0.0);
    float open = mix(surface.occlusion_remap.x, surface.occlusion_remap.y, saturate(1.0 - (1.0 - soft.x) * deep.ambient_above.w));
    vec3 ambient = mix(deep.ambient_below.rgb, deep.ambient_above.rgb, surface.normal.y * 0.5 + 0.5) * (open * daylight);
    // The sky is brighter on the sun's side, which keeps the walls of a shaded corner apart.
    ambient *= 1.0 + 0.3 * dot(surface.normal.xz, deep.to_sun.xz);
    // A figure must be found at a glance, even in deep shade.
    if (is_layer(surface.layer, figure_layer)) ambient = ambient * 0.8 + luminance(deep.ambient_above.rgb) * (0.25 + 0.35 * daylight) * deep.lines.z;
    vec3 falling = (ambient + deep.sun.rgb * (direct * (0.6 + 0.4 * open))) * spot_shadow_on(surface) + lamps.rgb;
    // Coloured light would turn the guiding yellow green.
    if (surface.reserved) falling = vec3(min(0.3 + 0.55 * luminance(falling), 1.0));
    vec3 light = surface.albedo * (falling * (1.0 - 0.6 * surface.metallic) + surface.emission);

    vec3 bounced = reflect(surface.ray, surface.normal);
    float grazing = 1.0 - abs(dot(surface.ray, surface.normal));
    grazing *= grazing;
    vec3 surroundings = bounced.y > 0.0 ? mix(haze, deep.sky.zenith.rgb, saturate(bounced.y * 1.5)) : deep.ambient_below.rgb * 0.5;
    surroundings *= daylight;
    float glint = dot(bounced, deep.to_sun.xyz) > 0.8 + 0.19 * surface.smoothness ? reached : 0.0;
    vec3 gloss = mix(vec3(surface.smoothness * (0.05 + 0.3 * grazing * grazing)), surface.albedo, surface.metallic * 0.6);
    light += gloss * (surroundings * open + (deep.sun.rgb * glint + lamps.a * 2.0) * (1.5 * surface.smoothness));
    mirror = surface.wet * (0.35 + 0.55 * grazing);
    light = mix(light, surroundings * 0.6, mirror * 0.6) * lines_on(surface, at);

    bool outline = outlines_figure(surface);
    bool stands_out = outline || surface.reserved || is_layer(surface.layer, figure_layer);
    float clear = clear_of_haze(outline ? surface.nearest_ahead : surface.seen.z, surface.ray, stands_out);
    float halo = glare * glare;
    halo *= halo;
    float core = halo * halo * halo;
    core *= core;
    vec3 sky = hazy_sky(surface.ray, glare);
    vec3 glow = afterglow(surface.ray.y, glare);
    light = mix(sky * haze_under_sky + glow * afterglow_share(clear), outline ? figure_ink : light, clear);
    if (outline) mirror = 0.0;
    // Below the horizon, where a bare model has no ground, lies open sea.
    sky = mix(sky, deep.sky.zenith.rgb * vec3(0.3, 0.4, 0.35), sqrt(saturate(-1.5 * surface.ray.y)));
    if (surface.sky && !outline) light = clouded(deep.sky, sky + glow, surface.ray.y, surface.cloud) + deep.sun.rgb * (0.07 * halo + 0.5 * core * core);
    // The line round a figure lies on what is behind it, and must not take that fog.
    vec2 fog = veil.xy * (outline ? vec2(0.1) : (stands_out ? vec2(0.3, 0.5) : vec2(1.0)));
    return vec4(fogged(light, fog), surface.reserved && !outline ? clear * (1.0 - fog.y) : 0.0);
}
