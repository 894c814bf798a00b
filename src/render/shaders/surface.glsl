// A texel of the G-buffer, with its material looked up and its pattern painted on.

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D facings;
layout(binding = 2) uniform sampler2D bases;
layout(binding = 3) uniform sampler2D all_marks;
layout(binding = 4) uniform sampler2D materials;
layout(binding = 5) uniform sampler2D patterns;

struct Surface {
    vec3 seen;
    vec3 normal;
    vec3 ray;
    vec3 albedo;
    vec2 cloud;  // of the sky: cover and light
    float metallic;
    float smoothness;
    float emission;
    float wet;
    float dryness;  // the lowest flood first
    vec2 occlusion_remap;
    float layer;
    bool sky;
    bool section;
    bool foliage;
    bool reserved;
    float outline;  // 1 on the nearer side of a step in depth
    float ridge;    // above 0 where the surface falls away on both sides
    float ahead_above;  // of the texel above
    float nearest_ahead;  // of the four round it
    vec4 layers_around;  // to the left, right, below and above
    vec4 nearer_around;  // by how many metres
};

vec4 pattern_at(vec2 texel, float pattern, float texels_covered) {
    // A coarser copy takes over before the pattern's texels get smaller than the picture's, so it never sparkles.
    float scale = texels_covered < 1.3 ? 1.0 : (texels_covered < 2.6 ? 0.5 : (texels_covered < 5.2 ? 0.25 : 0.125));
    return texelFetch(patterns, ivec2((texel + 0.5) * scale + vec2(512.0 - 512.0 * scale, 256.0 * pattern)), 0);
}

// To the left, right, below and above, from the two of them that lie outside this texel's square.
vec4 around(float own, vec2 outside) {
    vec2 outwards = outwards_from_square();
    vec2 inside = own - outwards * vec2(dFdxFine(own), dFdyFine(own));
    bvec2 upper = greaterThan(outwards, vec2(0.0));
    return vec4(mix(outside, inside, upper), mix(inside, outside, upper)).xzyw;
}

void find_edges(inout Surface surface, vec2 at, float depth) {
    vec2 outwards = outwards_from_square();
    vec2 outside = vec2(fetch(depths, at + vec2(outwards.x, 0.0)).r, fetch(depths, at + vec2(0.0, outwards.y)).r);
    // Depth is linear across any plane, so this is zero on one however steeply it is seen.
    vec2 bend = depth - outside + outwards * vec2(dFdxFine(depth), dFdyFine(depth));
    float shrink = shrink_at(surface.seen.z);
    float metres_per_depth = shrink / (depth * view.up.w + view.depth.y);
    float bend_m = max(bend.x, bend.y) * metres_per_depth;
    float texel_m = view.depth.w * shrink;
    surface.outline = step(0.12 + 5.0 * texel_m, bend_m);
    surface.ridge = bend_m / texel_m - 0.15;
    vec4 depths_around = around(depth, outside);
    surface.ahead_above = ahead_of(depths_around.w);
    surface.nearest_ahead = ahead_of(max(max(depths_around.x, depths_around.y), max(depths_around.z, depths_around.w)));
    surface.nearer_around = (depths_around - depth) * metres_per_depth;
    surface.layers_around = around(surface.layer, vec2(fetch(all_marks, at + vec2(outwards.x, 0.0)).w, fetch(all_marks, at + vec2(0.0, outwards.y)).w));
}

Surface read_surface(vec2 at) {
    vec4 base = fetch(bases, at);
    vec4 facing = fetch(facings, at);
    vec4 marks = fetch(all_marks, at);
    float depth = fetch(depths, at).r;
    float column = (base.a * 255.0 + 0.5) / 256.0;
    vec4 accent_wear = textureLod(materials, vec2(column, 0.1), 0.0);
    vec4 finish = textureLod(materials, vec2(column, 0.5), 0.0);
    vec4 moss_puddles_remap = textureLod(materials, vec2(column, 0.9), 0.0);
    int flags = int(finish.a * 255.0 + 0.5);

    Surface surface;
    // Where it would be had it not been snapped, so that shadows stay put on it.
    surface.seen = seen_at(at + remainder_of(marks.z) * screen.grid.z, ahead_of(depth));
    surface.normal = normal_of(facing);
    surface.ray = sky_ray(at);
    surface.sky = base.a == sky_material;
    surface.section = is_section(base.a);
    surface.cloud = base.rg;
    surface.foliage = (flags & 64) != 0;
    surface.reserved = (flags & 128) != 0;
    surface.layer = marks.w;
    surface.occlusion_remap = moss_puddles_remap.zw;
    surface.emission = finish.z * finish.z * 16.0;
    find_edges(surface, at, depth);

    vec2 section_texel = floor(fract((surface.seen.xy + screen.moment.xy) / 16.0 + 1e-4) * 256.0);
    float slant = inversesqrt(max(abs(dot(surface.normal, surface.ray)), 0.1));
    float covered = 16.0 * view.depth.w * shrink_at(surface.seen.z) * (view.ahead.w > 0.0 ? 1.0 : slant);
    vec4 pattern = pattern_at(surface.section ? section_texel : marks.xy * 255.0, float(flags & 63), covered);

    float tone = pattern.r * (255.0 / 128.0);
    bool worn = pattern.g < accent_wear.a;
    vec3 root = (worn ? accent_wear.rgb : base.rgb) * tone;
    float mossiness = moss_puddles_remap.x * facing.a;
    bool mossy = pattern.b < mossiness;
    vec3 moss = deep.moss.rgb * (0.5 + 0.5 * tone) * (pattern.b > mossiness - 0.07 ? 1.55 : 1.0);
    float water = surface.normal.y > 0.97 && !mossy ? moss_puddles_remap.y : 0.0;
    surface.wet = pattern.a < water ? 1.0 : 0.0;
    surface.dryness = mossy ? 1.0 : pattern.a;
    float soaked = pattern.a < water * 1.25 ? 0.6 : 1.0;
    surface.albedo = (mossy ? moss : root * root) * soaked;
    surface.metallic = worn || mossy ? 0.0 : finish.x;
    surface.smoothness = worn || mossy ? 0.0 : finish.y;
    // Level glass and open water mirror as a puddle does.
    if (surface.normal.y > 0.97 && surface.smoothness > 0.9) surface.wet = 1.0;
    return surface;
}

// Rain darkens what faces up, makes it shine, and leaves more puddles on what is level.
void soak(inout Surface surface, float rain) {
    rain = surface.normal.y > 0.5 && !surface.foliage && !surface.reserved && surface.layer < section_layer ? rain : 0.0;
    surface.albedo *= 1.0 - (surface.dryness < 0.55 ? 0.45 : 0.3) * rain;
    surface.smoothness = max(surface.smoothness, 0.35 * rain);
    if (surface.normal.y > 0.97 && surface.dryness < 0.3 * rain) surface.wet = 1.0;
}

// A figure has a full dark line just outside it, wherever it is not hidden: against the scene, even at its feet, and
// against another figure that it stands well before.
bool outlines_figure(Surface surface) {
    float least_m = is_layer(surface.layer, figure_layer) ? 0.45 : -0.12;
    return dot(step(outlined_layer, surface.layers_around), step(least_m, surface.nearer_around)) > 0.0;
}
