// Text in the world, drawn on the window after the grade and tested against the depth of the texel that it covers.
#include "common.glsl"
#include "gbuffer.glsl"
#include "true_depth.glsl"

layout(binding = 0) uniform sampler2D graded;
layout(binding = 1) uniform sampler2D depths;
layout(binding = 2) uniform sampler2D bases;
layout(binding = 3) uniform sampler2D all_marks;
layout(binding = 4) uniform sampler2D sheet;

in vec3 dot_ahead;
flat in vec4 colour_opacity;
flat in vec4 pushes;
flat in vec3 nearest_edge_painted;
flat in vec3 per_dot_lean;

layout(location = 0) out vec4 shown;

const vec3 cap_face = vec3(0.925, 0.898, 0.827);
const vec3 ink = vec3(0.05, 0.055, 0.08);
// Paint also lies on the weeds, ivy and litter that stand this near its surface, or half of a lesson would be lost.
const float overgrowth_m = 0.6;

// The mean of the sheet over a box of at most one dot.
vec4 mean_over(vec2 centre, vec2 box) {
    vec2 seam = floor(centre + 0.5);
    return textureLod(sheet, (seam + clamp((centre - seam) / box, -0.5, 0.5)) * per_dot_lean.xy, 0.0);
}

// How much brighter the surface is shown than its own colour: sun, shadow, lamps, fog and its pattern, all at once.
vec3 light_on(vec2 texel) {
    vec3 lit = fetch(graded, texel).rgb;
    vec3 own = fetch(bases, texel).rgb + 0.04;
    float level = luminance(lit) / luminance(own);
    vec3 tint = mix(vec3(1.0), min(lit / (own * level + 1e-3), 1.6), 0.3);
    // Shade keeps enough light to read by, and a figure's outline stays dark.
    return tint * min(min(0.68 + 0.36 * level, 1.08), 4.0 * level);
}

void main() {
    // Two half boxes make up the pixel, so an edge blends over one pixel and strokes keep their weight as they move.
    vec2 dots = max(fwidth(dot_ahead.xy), 1e-4);
    vec2 box = min(0.5 * dots, 1.0);
    vec4 cover = 0.5 * (mean_over(dot_ahead.xy - 0.5 * box, box) + mean_over(dot_ahead.xy + 0.5 * box, box));
    float legible = saturate((4.0 - max(dots.x, dots.y)) * 0.6);

    // The texel that present.frag shows here.
    vec2 pixel = gl_FragCoord.xy + screen.window.zw;
    vec2 remainder = remainder_of(fetch(graded, (pixel - 0.25) * screen.grid.z + 0.5).a);
    vec2 texel = floor((pixel - remainder) * screen.grid.z) + 0.5;
    vec2 slope = vec2(dFdx(dot_ahead.z), dFdy(dot_ahead.z));
    float ahead = dot_ahead.z + dot(slope, texel / screen.grid.z + remainder - pixel);
    float slack = 0.05 + abs(slope.x) + abs(slope.y);
    float behind = true_ahead(fetch(depths, texel).r, pushes, nearest_edge_painted.x) - ahead;
    float layer = fetch(all_marks, texel).w;
    float folded_share = drained(texel);
    float painted = nearest_edge_painted.z;
    bool on_figure = is_layer(layer, figure_layer);
    bool overgrown = painted > 0.0 && !on_figure && -behind * per_dot_lean.z < overgrowth_m * shrink_at(ahead);
    bool hidden = (behind < -slack && !overgrown) || (painted * pushes.w > 0.0 && on_figure);

    // Flat has no light or colour: paint is pale on the dark layers and dark on the backdrop.
    float flat_paint = folded_share * painted;
    bool on_backdrop = layer < 0.1;
    vec3 letters = mix(colour_opacity.rgb, on_backdrop ? ink : cap_face, flat_paint);
    vec3 rim = mix(ink, on_backdrop ? vec3(0.76) : ink, flat_paint);
    float edge = cover.b * nearest_edge_painted.y;
    float alpha = cover.a + edge;
    vec3 colour = (cover.r * cap_face + cover.g * letters + (cover.a - cover.r - cover.g) * ink + edge * rim) / max(alpha, 1e-4);
    colour *= mix(vec3(1.0), light_on(texel), behind < 0.4 + slack ? painted - flat_paint : 0.0);
    shown = vec4(colour, hidden ? 0.0 : alpha * legible * colour_opacity.a);
}
