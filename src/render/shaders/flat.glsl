// The flat look: no light, only a dark play layer, a pale backdrop drawn by occlusion, lines and fog, and the sky.
#include "drifts.glsl"
#include "occlusion.glsl"

float play_share(float layer, float ahead) {
    if (is_layer(layer, by_depth_layer)) return step(ahead, folded.play.w);
    return min(layer / whole_play, 1.0);
}

// The side view has no depth to speak of, so every texel looks through the same slice of the deep look's fog.
float mist_at(vec2 place) {
    float thickness = mist.ground.z * exp(-max(place.y * mist.ground.x + mist.ground.y, 0.0));
    for (int slot = 0; slot < 4; ++slot) {
        vec2 out_from_centre = (place - mist.ellipses[slot].xy) * mist.ellipses[slot].zw;
        float within = saturate(1.0 - dot(out_from_centre, out_from_centre));
        thickness += mist.thicknesses[slot] * within * within;
    }
    thickness *= drifts_at(mist.phase.xyz + mist.across.xyz * place.x + mist.up.xyz * place.y, mist.phase.w);
    return mist.ground.w * thickness / (1.0 + thickness);
}

// Alpha is 1 for a reserved colour.
vec4 flat_look(Surface surface, vec2 at) {
    vec3 seen = seen_at(at, surface.seen.z);
    float blocked = 1.0 - openness(depths, at, seen, vec3(0.0, 0.0, -1.0), folded.figure.w, vec2(0.0, 1.0), 0.5, WIDE_OCCLUSION_TAPS);
    float open = mix(surface.occlusion_remap.x, surface.occlusion_remap.y, saturate(1.0 - blocked * folded.figure_outline.w));
    float tone = sqrt(luminance(surface.albedo));
    float outline = surface.foliage ? 0.0 : surface.outline;
    float play = play_share(surface.layer, surface.seen.z);

    float form = mix(1.0, tone * 2.6, folded.section.w) * open * (1.0 - outline * folded.play_edge.w);
    float clear = clear_of_fog(surface.seen.z);
    // Darkest low down, behind the Ferrier's pale coat, and lifting towards the sky.
    float height = at.y * screen.grid.y;
    form *= (surface.foliage ? 0.72 : 1.0) * (0.72 + 1.25 * height * height);
    vec3 pale = mix(folded.fog.rgb, folded.backdrop.rgb * form, clear * (1.0 - mist_at(seen_at(at, 0.0).xy)));

    bool underground = surface.section || is_layer(surface.layer, section_layer);
    vec3 dark = (underground ? folded.section.rgb : folded.play.rgb) * (0.3 + 2.0 * min(tone, 0.25 + 0.3 * tone));
    dark *= surface.section ? 1.0 : (0.4 + 0.6 * open) * (1.0 + 0.8 * outline);
    // While the camera swings down, whole tops are lit, and they narrow into the edge.
    if (!underground && surface.normal.y > 0.7) dark = folded.play_edge.rgb * ((0.04 + 0.3 * tone) * open);
    // The spot shadow, seen from the side, is a dim stretch of the lit edge.
    vec2 from_spot = abs(seen.xy - screen.spot.xy);
    float lit = from_spot.x < screen.spot.w && from_spot.y < 0.3 ? 0.12 : 1.0;
    bool topmost = play_share(surface.layers_around.w, surface.ahead_above) < play - 0.2;
    if (topmost && !is_layer(surface.layer, section_layer)) dark = mix(dark, folded.play_edge.rgb, lit);
    vec3 light = mix(sqrt(pale), sqrt(dark), play);
    light *= light;

    bool figure = is_layer(surface.layer, figure_layer);
    float relief = (0.8 + 0.2 * surface.normal.y) * (1.0 - 0.55 * outline * step(surface.ahead_above - seen.z, 2.0));
    // An enemy is one dark shape, but for what is all but white, such as the flash of a blow.
    float shade = is_dark_figure(surface.layer) ? 0.02 + 0.13 * tone * tone + smoothstep(0.86, 0.98, tone) : tone * (0.25 + 0.8 * tone);
    if (figure) light = folded.figure.rgb * (shade * relief);
    float kept = surface.reserved ? (play > 0.0 ? 1.0 : min(1.3 * clear, 1.0)) : 0.0;
    light = mix(light, surface.albedo * (0.55 + 0.45 * open + surface.emission), kept);
    if (surface.sky) light = clouded(folded.sky, clear_sky(folded.sky, folded.fog.rgb, surface.ray.y), surface.ray.y, surface.cloud);
    // Before a dark thing, a dark figure has a pale line, or it would be lost.
    bool lost = !surface.sky && play > 0.5 && any(greaterThan(surface.layers_around, vec4(figure_layer + 0.5 / 255.0)));
    if (outlines_figure(surface)) return vec4(lost ? folded.play_edge.rgb * 0.4 : folded.figure_outline.rgb, 0.0);
    return vec4(light, kept);
}
