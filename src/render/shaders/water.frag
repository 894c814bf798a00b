// A puddle, or a face of a pool, over the shaded picture. It writes what the shade pass does.
#include "common.glsl"
#include "air.glsl"
#include "gbuffer.glsl"
#include "noise.glsl"
#include "veil.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D dry;
layout(binding = 2) uniform sampler2D all_marks;
layout(binding = 3) uniform sampler2D veils;
layout(binding = 4) uniform sampler2D cached_shadows;
layout(binding = 5) uniform sampler2D clouds;
layout(binding = 6) uniform sampler2D waves;
layout(binding = 7) uniform sampler2D ripples;
layout(binding = 8) uniform sampler2D roofs;

in vec4 in_shadow_ahead;
flat in vec4 kind_waves_live_rain;
flat in vec4 colour_clarity;
flat in vec4 waves_ripples;
flat in vec4 top_visibility_beat;
flat in vec4 lamps[3];

layout(location = 0) out vec4 shaded;

#include "clouds.glsl"
#include "mirror.glsl"
#include "roofs.glsl"
#include "swell.glsl"

const vec3 danger = vec3(1.0, 0.195, 0.042);
const vec3 arc_core = vec3(5.0, 6.5, 8.0), arc_glow = vec3(0.05, 0.55, 2.6);

// A texel of water, and what the dry picture has there.
struct Water {
    vec2 at;
    vec3 seen;
    vec3 place;  // from the focus, along the world's axes
    vec3 ray;
    bool puddle;
    bool side;
    float behind;  // how far ahead that is
    vec3 under;    // its light
    vec2 kept_mirror;
    vec3 veil;
};

// Lamps light the water, and each lays a streak on it that the waves break. `tangents` are those of the mirrored ray.
void add_lamps(Water water, vec2 tangents, float spread, inout vec3 falling, inout vec3 streaks) {
    for (int index = 0; index < 3; ++index) {
        vec3 bytes = floor(lamps[index].w * vec3(1.0, 1.0 / 256.0, 1.0 / 65536.0));
        bytes.xy -= 256.0 * bytes.yz;
        vec3 colour = bytes * bytes * (32.0 / 65025.0);
        vec3 to_lamp = lamps[index].xyz - water.seen;
        float squared = dot(to_lamp, to_lamp);
        falling += colour / (squared + 1.0);
        float range = inversesqrt(squared + 1e-4);
        vec2 astray = (to_lamp.xy / max(to_lamp.z, 0.01) - tangents) * vec2(1.0, 0.16) / (0.012 + 0.2 * range);
        float near = spread - dot(astray, astray);
        streaks += colour * (near > 0.7 ? 0.2 : (near > 0.0 ? 0.04 : 0.0));
    }
}

// How many metres of water a ray passes through before it meets what is `behind`.
float path_to(Water water, float behind) { return (behind - water.seen.z) / max(dot(water.ray, view.ahead.xyz), 0.1); }

// Alpha is how far the colour is reserved.
vec4 deep_water(Water water, Swell swell, bool wanted) {
    vec3 ray = water.ray;
    vec2 onward = ray.xz * inversesqrt(dot(ray.xz, ray.xz) + 1e-6);
    vec2 across = vec2(-onward.y, onward.x);
    vec2 tilt = vec2(dot(swell.slope, across), dot(swell.slope, onward));
    // In steps, so that a reflection breaks into bands and is whole within each.
    vec2 stepped = floor(tilt.yx * 3.0 + 0.5) / 3.0;
    vec3 bounced = vec3(ray.x, abs(ray.y) * (1.0 + 0.07 * stepped.y) + 0.002, ray.z);
    bounced.xz += across * (0.035 * stepped.x);
    vec3 bounced_seen = to_view(bounced);
    Mirrored mirrored = find_mirrored(water.at, water.seen, bounced_seen, wanted);

    float glare = glare_along(bounced);
    vec3 sky = clouded(deep.sky, hazy_sky(bounced, glare) + afterglow(bounced.y, glare), bounced.y, cloud_at(on_cloud_dome(bounced), bounced, 0.05));
    sky *= water.veil.z;
    vec3 shown = decode_light(fetch(dry, mirrored.texel).rgb);
    // A figure's outline lies on the sky behind it, and would leave a ghost.
    bool inked = mirrored.sky && luminance(shown) < 0.4 * luminance(sky);
    vec3 reflection = mix(fogged(sky, water.veil.xy), shown, inked ? 0.0 : mirrored.share);

    float path_m = path_to(water, water.behind);
    vec2 bent = water.at + vec2(floor(stepped.x * min(path_m * 3.0, 1.6) + 0.5), 0.0);
    float bent_path_m = path_to(water, ahead_of(fetch(depths, bent).r));
    vec3 bed = bent_path_m > 0.0 ? decode_light(fetch(dry, bent).rgb) : water.under;
    float sunk_m = path_m * abs(ray.y);
    // Light is bent downwards as it goes in, so depth counts for more than slant.
    float seen_into = saturate(1.0 - (sunk_m + 0.15 * path_m) / (1.6 * colour_clarity.w));
    seen_into = floor(seen_into * seen_into * 6.0 + 0.7) / 6.0;

    float sun = step(textureLod(cached_shadows, in_shadow_ahead.xy * cached_map.extent.w, 0.0).r, in_shadow_ahead.z);
    sun = water.seen.z > 40.0 || water.puddle ? 1.0 : sun;
    vec3 falling = deep.ambient_above.rgb * water.veil.z + deep.sun.rgb * (sun * deep.to_sun.y);
    vec3 streaks = vec3(0.0);
    // Even glassy water breaks a streak into rungs.
    float rung = dot(swell.chop, onward);
    add_lamps(water, bounced_seen.xy / max(bounced_seen.z, 0.01) + vec2(0.0, 0.15 * tilt.y), 0.8 + 1.6 * rung, falling, streaks);

    float clear = clear_of_haze(water.seen.z, ray, false);
    vec3 air = fogged(hazy_sky(ray, glare_along(ray)) * (haze_under_sky * (1.0 - clear)), water.veil.xy);
    clear *= 1.0 - water.veil.y;
    vec3 tint = colour_clarity.rgb / (max(max(colour_clarity.r, colour_clarity.g), colour_clarity.b) + 1e-4);
    vec3 body = mix(colour_clarity.rgb * falling * clear + air, bed * mix(tint, vec3(0.85), seen_into * 0.75), seen_into);

    float grazing = 1.0 - abs(ray.y);
    float mirror = water.puddle ? water.kept_mirror.y : 0.3 + 0.62 * grazing * grazing;
    mirror *= tilt.y > 0.5 ? 0.84 : 1.0;
    vec3 light = mix(water.puddle ? water.under : body, reflection * vec3(0.8, 0.88, 0.94), water.side ? 0.0 : mirror);

    // Where something breaks the surface, the water is less than a texel deep.
    float texel_m = view.depth.w * shrink_at(water.seen.z);
    float rim_m = min(abs(dFdxFine(sunk_m)) + abs(dFdyFine(sunk_m)), 1.2 * texel_m) * (1.1 + tilt.y);
    float foam = max(sunk_m < rim_m && !water.puddle ? 0.5 : 0.0, swell.crest > 0.5 ? 0.5 : (swell.crest > 0.2 ? 0.2 : 0.0));
    foam = max(foam, tilt.y < -0.95 ? 0.12 : 0.0);
    vec3 froth = (0.35 * falling + 0.4 * sky) * clear + air;

    vec2 off_sun = vec2(dot(across, deep.to_sun.xz) * 4.0 + 0.8 * tilt.x, (bounced.y - deep.to_sun.y) * 2.2 + tilt.y);
    bool open = mirrored.sky || mirrored.share < 0.5;
    float glitter = open && dot(onward, deep.to_sun.xz) > 0.0 && dot(off_sun, off_sun) < 0.07 ? sun : 0.0;
    vec3 top = mix(light, max(froth, light), foam) + (streaks + deep.sun.rgb * (0.6 * glitter)) * (0.3 + 0.7 * clear);
    vec4 wet = vec4(water.side ? light : top, water.puddle ? water.kept_mirror.x : water.kept_mirror.x * seen_into * (1.0 - mirror));
    // Live water also burns along its shore.
    float charge = max(swell.charge, sunk_m < rim_m && swell.chop.x > -0.2 ? kind_waves_live_rain.z : 0.0);
    vec3 burning = charge > swell.charge ? danger * 1.6 : mix(arc_glow, arc_core, saturate(2.0 * charge - 0.8));
    return mix(wet, vec4(burning, charge), water.side ? 0.0 : charge * sqrt(clear));
}

// A band under a moving line, which mirrors what stands over it. Alpha is negative where there is no water.
vec4 flat_water(Water water, Swell swell, float layer) {
    float lift_m = 0.045 * swell.slope.x + 0.14 * swell.crest;
    float rows = floor((top_visibility_beat.x + lift_m - water.place.y) * view.right.w);
    float level_rows = floor((top_visibility_beat.x - water.place.y) * view.right.w);
    rows = water.side ? rows : 1.0;
    float sunk_m = rows * view.depth.w;

    // Each pair of rows sways by itself.
    float lane = floor(level_rows * 0.5);
    float beat = fract(screen.moment.z * 0.45 + lane * 0.37);
    float sway = (abs(beat * 4.0 - 2.0) - 1.0) * min(0.6 + 2.0 * sunk_m, 2.5);
    vec3 above = decode_light(fetch(dry, water.at + vec2(floor(sway + 0.5), 2.0 * level_rows + 1.0)).rgb);
    float mirror = water.side ? floor(saturate(1.0 - sunk_m / 3.5) * 4.0 + 0.9) / 4.0 : 0.0;
    float through = is_layer(layer, figure_layer) ? 0.4 : 0.12 * saturate(1.0 - sunk_m / 2.0);
    float tone = mix(folded.play.g * 1.5 + 0.3 * mirror * luminance(above), luminance(water.under), through);

    // Dashes drift along it, fewer further down.
    float along = dot(water.place.xz + waves_ripples.xy, view.right.xz) * 1.3 + lane * 0.61 + screen.moment.z * (fract(lane * 0.618) - 0.5);
    float lot = cell_noise(ivec2(floor(along), level_rows), 3u);
    bool dash = rows > 2.0 && lot < 0.1 / (1.0 + 2.0 * sunk_m) && fract(along) < 0.35 + 4.0 * lot;
    float edge = folded.play_edge.g;
    tone = rows == 0.0 ? edge : (dash ? mix(tone, edge, 0.25) : tone);
    vec4 light = vec4(mix(folded.fog.rgb, vec3(tone), clear_of_fog(ahead_of(gl_FragCoord.z))), rows < 0.0 ? -1.0 : 0.0);
    bool charged = kind_waves_live_rain.z > 0.0 && water.side && rows >= 0.0 && (rows < 2.0 || dash);
    return charged ? vec4(danger * (rows == 0.0 && swell.slope.y > 0.3 ? 2.0 : 0.9), 1.0) : light;
}

void main() {
    Water water;
    water.at = gl_FragCoord.xy;
    water.puddle = kind_waves_live_rain.x == 0.0;
    water.side = kind_waves_live_rain.x == 2.0;
    float depth = fetch(depths, water.at).r;
    water.behind = ahead_of(depth);
    water.seen = seen_at(water.at, water.puddle ? water.behind : in_shadow_ahead.w);
    water.place = to_world(water.seen);
    water.ray = normalize(to_world(vec3(water.seen.xy * view.up.w, shrink_at(water.seen.z))));
    vec4 stored = fetch(dry, water.at);
    water.under = decode_light(stored.rgb);
    water.kept_mirror = unpack_nibbles(stored.a) / 15.0;
    water.veil = veil_at(veils, water.at, water.seen.z);
    float layer = fetch(all_marks, water.at).w;

    // A puddle has already faded as the colour drains.
    float share = water.puddle ? 0.0 : drained(water.at);
    bool shown = water.puddle ? water.kept_mirror.y > 0.0 : gl_FragCoord.z >= depth || (is_layer(layer, figure_layer) && water.seen.z < water.behind);
    // Side on, every row of a column is under the same stretch of surface.
    vec2 place = water.side ? water.seen.x * view.right.xz : water.place.xz;
    float covered_m = water.side ? 0.0 : view.depth.w * shrink_at(water.seen.z) / (abs(water.ray.y) + 1e-3);
    Swell swell = swell_at(place, covered_m, water.side || is_sheltered(water.place) ? 0.0 : kind_waves_live_rain.w);

    vec4 flat_light = flat_water(water, swell, layer);
    vec4 deep_light = deep_water(water, swell, shown && !water.side && share < 1.0);
    if (!shown || (flat_light.a < 0.0 && share >= 1.0)) discard;
    vec4 light = share >= 1.0 ? flat_light : mix(deep_light, max(flat_light, 0.0), share);
    light = mix(vec4(water.under, water.kept_mirror.x), light, top_visibility_beat.y);
    shaded = vec4(encode_light(light.rgb), floor(light.a * 15.0 + 0.5) / 255.0);
}
