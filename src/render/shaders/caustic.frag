#include "cast_light.glsl"

layout(binding = 2) uniform sampler2D smoothed;
layout(binding = 3) uniform sampler2D frames;

const float tile_cells = 8.0;

// Where a place is in the pattern. It is laid up a wall, which would get streaks if it were only thrown down.
vec2 laid(vec3 place, vec3 normal) {
    vec2 side = abs(vec2(dot(normal, to_world(into_box.x.xyz)), dot(normal, to_world(into_box.z.xyz))) * settings[0].xz);
    return max(side.x, side.y) < 0.6 ? place.xz : (side.x > side.y ? place.yz : place.xy);
}

void main() {
    vec2 at = gl_FragCoord.xy;
    vec3 normal = normal_of(fetch(facings, at));
    float ahead = ahead_of(fetch(depths, at).r);
    vec3 place = in_box(seen_at(at, ahead)) * settings[0].xyz;
    vec3 within = saturate((settings[0].xyz - abs(place)) * settings[0].w);

    vec2 tile = fract((laid(place, normal) * settings[1].xy + settings[1].zw) / tile_cells);
    vec2 pair = textureLod(frames, (settings[4].xy + tile) * settings[4].zw, 0.0).rg;
    float power = settings[2].w;
    float net = saturate(pow(mix(pair.x, pair.y, settings[3].w) * 1.1, power));
    // From afar the lines would sparkle, so they give way to their mean.
    float cells_per_texel = view.depth.w * shrink_at(ahead) * settings[1].x;
    net = mix(net, 1.2 / (1.0 + power), saturate(cells_per_texel * 8.0 - 1.0));
    // Water gathers its light into patches. An even net would look painted on.
    vec2 wave = abs(tile - 0.5) * 4.0 - 1.0;
    net *= saturate(0.62 + 0.55 * wave.x * wave.y + 0.25 * (wave.x - wave.y));

    float smoothness = depth_finish.y, metallic = depth_finish.z;
    float open = mix(1.0, saturate(3.0 * textureLod(smoothed, at * screen.grid.xy, 0.0).r - 2.0), depth_finish.w);
    float facing = 0.65 + 0.35 * abs(dot(normal, settings[3].xyz));
    float sheen = pow(abs(dot(normal, normalize(settings[3].xyz - sky_ray(at)))), 1.0 + 24.0 * smoothness) * (0.5 + 2.5 * smoothness);
    vec3 tint = settings[2].rgb;
    vec3 arriving = mix(tint * facing + luminance(tint) * 0.15 * sheen, tint * sheen, metallic);
    light = vec4(arriving * (0.25 * net * open * within.x * within.y * within.z), 0.0);
}
