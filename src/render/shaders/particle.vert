// Four vertices make a piece: a sprite, or one straight stretch of a trail. Light and haze are found here, once for
// the whole particle.
#include "common.glsl"
#include "air.glsl"
#include "fog.glsl"
#include "noise.glsl"
#include "flight.glsl"
#include "shadow.glsl"

layout(std140, binding = 2) uniform EmitterBlock { EmitterUniforms emitter; };
layout(binding = 0) uniform sampler2D cached_shadows;
layout(binding = 1) uniform sampler2D moving_shadows;

layout(location = 0) in vec4 origin_age;
layout(location = 1) in vec4 target_drop;
layout(location = 2) in vec4 yaw_scale_push;
layout(location = 3) in vec4 serial_seed;
layout(location = 4) in vec4 velocity_gravity;
layout(location = 5) in vec4 tint;

layout(location = 0) out vec2 local;            // texels from its centre; for a trail, half its width and texels across it
layout(location = 1) flat out vec4 form;        // xy: its radii in texels; z: exponent, or 0 for a trail; w: hollow
layout(location = 2) flat out vec4 paint;       // encoded light; w: how far it is reserved
layout(location = 3) flat out vec4 trim;        // opacity, core, outline, lumps
layout(location = 4) flat out float remainder;  // negative if it adds its light

const float star_sprite = 3.0, puff_sprite = 4.0, scrap_sprite = 5.0;

// The quotient and what is left. llvmpipe divides integers one lane at a time.
vec2 divide(float whole, float by) {
    float quotient = floor((whole + 0.5) / by);
    return vec2(quotient, whole - quotient * by);
}

// Gives its age, which is negative before it is born.
float find_particle(float index, out Flight flight) {
    bool borne = emitter.trail.w > 0.0;
    vec2 family = divide(index, borne ? emitter.own.bursts.x : 1.0);
    vec2 burst = divide(family.x, emitter.root.bursts.x);
    float age_s = origin_age.w - burst.x * emitter.root.bursts.y;
    int serial = int(serial_seed.x + family.x) & 0xfffff;
    uint key = cell_bits(ivec2(serial, emitter.root.bursts.w), uint(serial_seed.y));
    vec2 yaw = yaw_scale_push.xy;
    mat3 axes = mat3(yaw.y, 0.0, -yaw.x, 0.0, 1.0, 0.0, -yaw.x, 0.0, -yaw.y);
    // An effect that is itself in flight leaves its particles behind it.
    vec3 rise = vec3(0.0, velocity_gravity.w * age_s, 0.0);
    flight = set_off(emitter.root, key, burst.y / emitter.root.bursts.x, axes, -(velocity_gravity.xyz + 0.5 * rise) * age_s,
                     velocity_gravity.xyz + rise, -target_drop.w);
#if INTRICATE
    if (!borne) return age_s;
    float born_s = flight.end_s * (emitter.own.bursts.z > 0.0 ? (family.y + 0.5) / emitter.own.bursts.x : 1.0);
    vec3 origin = place_at(emitter.root, flight, born_s, target_drop.xyz, -target_drop.w);
    vec3 carried = born_s > flight.lands_s ? vec3(0.0) : free_velocity(emitter.root, flight, coasting(emitter.root.pull.w, born_s));
    key = cell_bits(ivec2(family.y, emitter.own.bursts.w), key);
    flight = set_off(emitter.own, key, family.y / emitter.own.bursts.x, axes, origin, carried, -target_drop.w);
    age_s -= born_s;
#endif
    return age_s;
}

// Three channels of value noise, from -1 to 1.
vec3 noise_in_space(vec3 point) {
    ivec3 cell = ivec3(floor(point));
    vec3 weight = smoothstep(0.0, 1.0, fract(point));
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < 8; ++corner) {
        ivec3 side = ivec3(corner, corner >> 1, corner >> 2) & 1;
        vec3 share = mix(1.0 - weight, weight, vec3(side));
        uint bits = cell_bits(cell.xy + side.xy, uint(cell.z + side.z));
        sum += vec3(ivec3(bits >> 22, bits >> 12, bits >> 2) & 1023) * (share.x * share.y * share.z);
    }
    return sum / 511.5 - 1.0;
}

// From the camera's focus, along the world's axes.
vec3 place_of(Flight flight, float age_s) {
    age_s = max(age_s, 0.0);
    vec3 place = place_at(emitter.own, flight, age_s, target_drop.xyz, -target_drop.w);
#if INTRICATE
    // Being shaken carries it on through the noise, so even one that hardly moves leaves a crooked trail.
    vec3 shaken = place + (flight.lots - 0.5) * (age_s * emitter.manners.w * 2.0);
    vec3 noise = noise_in_space(shaken * emitter.jitter_field.x + mod(screen.moment.z, 1000.0) * emitter.jitter_field.y);
    place += noise * emitter.jitter.xyz * (1.6 * saturate(age_s / emitter.jitter.w));
#endif
    return origin_age.xyz + place * yaw_scale_push.z;
}

vec4 light_of(vec4 colour_glow, vec3 seen, float shade) {
    bool reserved = emitter.finish.y > 0.0;
    vec2 texel = texel_of(seen);
    vec3 ray = sky_ray(texel);
    float glare = glare_along(ray);
    vec3 lifted = seen + to_view(deep.to_sun.xyz * 0.1 + vec3(0.0, 0.1, 0.0));
    float sun = step(0.5, min(sun_reaches(cached_shadows, cached_map, lifted), sun_reaches(moving_shadows, moving_map, lifted)));
    // Specks scatter light onwards, so they are brightest against the sun.
    vec3 falling = mix(deep.ambient_below.rgb, deep.ambient_above.rgb, 0.6) * daylight_at(seen) + deep.sun.rgb * (sun * (0.35 + 0.35 * glare));
    if (reserved) falling = vec3(1.0);
    float clear = clear_of_haze(seen.z, ray, reserved);
    vec3 in_deep = mix(hazy_sky(ray, glare) * haze_under_sky, colour_glow.rgb * (falling * emitter.finish.x + colour_glow.w) * shade, clear);
    float hidden = (1.0 - exp(-fog_thickness(fog_ray_to(seen)))) * (reserved ? 0.3 : 1.0);
    // With no samples along its ray, the fog before it is taken to be lit much as it is itself.
    in_deep = fogged(in_deep, vec2(fog_scatter(glare) * (0.15 + 0.5 * sun), 1.0) * hidden);

    vec3 tone = reserved ? colour_glow.rgb : luminance(colour_glow.rgb) * folded.figure.rgb;
    float unfogged = clear_of_fog(seen.z + yaw_scale_push.w);
    vec3 in_flat = mix(folded.fog.rgb, tone * (emitter.finish.x + colour_glow.w) * shade, unfogged);
    vec4 light = mix(vec4(in_deep, clear), vec4(in_flat, unfogged), drained(texel));
    return vec4(encode_light(light.rgb), floor(light.a * emitter.finish.y * 15.0 + 0.5) / 255.0);
}

// From 0 to 1 as it comes to cover the chest of whoever stands on the spot shadow.
float hiding(vec3 seen, float radius_m) {
    vec3 chest = screen.spot.xyz + to_view(vec3(0.0, 1.2, 0.0));
    float apart_m = distance(seen.xy, chest.xy * shrink_at(seen.z) / shrink_at(chest.z));
    return saturate((radius_m + 0.5 - apart_m) * 1.6) * saturate((chest.z + 0.4 - seen.z) * 2.0) * step(1e-3, screen.spot.w);
}

void main() {
    vec2 piece = divide(float(gl_VertexID >> 2), emitter.trail.y);
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    Flight flight;
    float age_s = find_particle(piece.x, flight);
    float lived = age_s / flight.life_s;

    vec4 colour_glow = emitter.key_colours[0];
    vec4 keyed = emitter.key_shapes[0];
    for (int key = 1; key < 4; ++key) {
        float from = emitter.key_shapes[key - 1].x;
        float share = saturate((lived - from) / max(emitter.key_shapes[key].x - from, 1e-4));
        colour_glow = mix(colour_glow, emitter.key_colours[key], share);
        keyed = mix(keyed, emitter.key_shapes[key], share);
    }

    // A trail draws in as its particle dies.
    float piece_s = min(emitter.trail.x * saturate(3.0 - 3.0 * lived), age_s) / emitter.trail.y;
    vec3 head = place_of(flight, age_s - piece.y * piece_s);
    vec3 tail = place_of(flight, age_s - (piece.y + 1.0) * piece_s);
    vec2 tile = 2.0 * emitter.root.extent.xz * yaw_scale_push.z;
    vec2 wrapped = emitter.root.ground.z > 0.0 ? floor(head.xz / tile + 0.5) * tile : vec2(0.0);
    head = to_view(head - vec3(wrapped.x, 0.0, wrapped.y));
    tail = to_view(tail - vec3(wrapped.x, 0.0, wrapped.y));

    float sprite = emitter.sprite.x;
    float size_m = keyed.y * yaw_scale_push.z * (1.0 - emitter.sprite.w * flight.lots.y);
    float texels_per_m = view.right.w / shrink_at(head.z);
    float width = min(size_m * max(texels_per_m, emitter.trail.z), view.target.y);
    float spun = emitter.posture.y > 0.0 ? turn_radians * flight.lots.z + emitter.posture.y * (2.0 * flight.lots.x - 1.0) * min(age_s, flight.lands_s) : 0.0;
    vec2 turn = on_circle(emitter.posture.x + spun);
    float tumble = sprite == scrap_sprite ? cos(1.7 * spun) : 1.0;
    vec2 size = max(floor(width * vec2(1.0, emitter.sprite.z * abs(tumble)) + 0.5), 1.0);
    if (sprite == star_sprite) size = 2.0 * floor(size * 0.5) + 1.0;
    // Flat, the sky is all but white, and what glows would be lost against it.
    float line = max(emitter.finish.z, step(0.5, drained(texel_of(head))) * (1.0 - emitter.finish.x)) * (1.0 - emitter.manners.z);
    local = corner * (0.5 * size + line);
    vec2 turned = mat2(turn, -turn.y, turn.x) * local;

    vec3 seen = head;
    vec2 exact = texel_of(head);
    if (emitter.manners.x > 0.0) exact = clamp(exact, 0.07 * view.target.yy, 2.0 * view.target.xy - 0.07 * view.target.y);
    // Whole texels, so that a sprite keeps its shape as it moves. The last pass gives the remainder back.
    vec2 snapped = floor(exact - 0.5 * size + 0.5) + 0.5 * size;
    vec2 texel = snapped + turned;
    if (emitter.trail.x > 0.0) {
        bool behind = corner.x > 0.0;
        seen = behind ? tail : head;
        vec2 way = texel_of(tail) - exact;
        // Widened along one axis only, as a line of pixels is drawn.
        vec2 along = abs(way.x) > abs(way.y) ? vec2(sign(way.x), 0.0) : vec2(0.0, way.y < 0.0 ? -1.0 : 1.0);
        float thick = max(width * (1.0 - (piece.y + float(behind)) / emitter.trail.y), 1.0);
        local = vec2(0.5 * thick, corner.y > 0.0 ? 0.5 * thick : -0.5 * thick - line);
        texel = texel_of(seen) + 0.5 * along * corner.x + abs(along.yx) * local.y;
        snapped = exact;
    } else if (emitter.posture.z > 0.0) {
        size = max(size_m * texels_per_m * vec2(1.0, emitter.sprite.z), 1.0);
        local = corner * 0.5 * size;
        line = 0.0;
        turned = mat2(turn, -turn.y, turn.x) * local / texels_per_m;
        seen = head + to_view(vec3(turned.x, 0.0, turned.y));
        snapped = exact;
    }

    float shrink = shrink_at(seen.z);
    vec2 across = emitter.posture.z > 0.0 ? seen.xy * view.right.w : (texel - view.target.xy) * shrink;
    float room_m = min(head.z, tail.z) - view.depth.z;
    float push_m = yaw_scale_push.w - min(emitter.posture.w, 0.9 * max(seen.z - view.depth.z, 0.0));
    gl_Position = vec4(across * view.target.zw, depth_of(seen.z, push_m), shrink);
    // With no area, and inside the view: llvmpipe takes a slow path for a whole draw if any of it must be clipped.
    bool outside = any(greaterThan(abs(exact - view.target.xy), view.target.xy + size + 64.0));
    if (age_s < 0.0 || age_s >= flight.end_s || size_m <= 0.0 || room_m < 0.2 || outside) gl_Position = vec4(0.0, 0.0, 0.5, 1.0);

    form = vec4(0.5 * size, emitter.trail.x > 0.0 ? 0.0 : emitter.sprite.y, max(keyed.w, emitter.manners.y * hiding(head, 0.5 * size_m)));
    paint = light_of(colour_glow * tint, head, tumble < 0.0 ? 0.6 : 1.0);
    // What is about to brush the lens dithers away.
    trim = vec4(min(keyed.z, 0.7 * room_m - 0.2), emitter.finish.w, line, sprite == puff_sprite ? 1.0 + 6.0 * flight.lots.z : 0.0);
    remainder = pack_nibbles(clamp(floor((exact - snapped) / screen.grid.z + 0.5), -7.0, 7.0) + 8.0);
    if (emitter.manners.z > 0.0) remainder = -1.0;
}
