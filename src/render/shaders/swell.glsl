// How the top of the water stands: waves, rings and rain. See wave_maps.hpp for what it reads.

struct Swell {
    vec2 slope;    // along x and z; seldom more than 1
    vec2 chop;     // the same of the waves alone, however gentle they are
    float crest;   // of a ring
    float charge;  // of live water: 1 on a vein of sparks, and less in the glow beside one
};

vec2 wave_slope(vec2 point) {
    vec4 stored = textureLod(waves, point, 0.0) * 2.0 - 1.0;
    return stored.xy * top_visibility_beat.z + stored.zw * top_visibility_beat.w;
}

// Each cell of a grid has a drop of its own, which lands somewhere new each time.
void add_rain(inout Swell swell, vec2 place, float rain) {
    const float cells_per_m = 1.5;
    vec2 point = place * cells_per_m;
    point.x += 0.5 * floor(point.y);
    ivec2 cell = ivec2(floor(point)) & 3071;
    float time = screen.moment.z * 1.5 + cell_noise(cell, 7u);
    uint bits = cell_bits(cell, uint(time));
    vec3 lots = vec3(ivec3(bits >> 22, bits >> 12, bits >> 2) & 1023) / 1024.0;
    float age = fract(time);
    vec2 offset = fract(point) - 0.35 - 0.3 * lots.xy;
    float from_centre = length(offset) + 1e-4;
    float ring = lots.z < rain ? saturate(1.0 - abs(from_centre - 0.33 * sqrt(age)) * 16.0) * (1.0 - age) : 0.0;
    swell.crest = max(swell.crest, 0.8 * ring);
    swell.slope += offset * (ring / from_centre);
}

// Pulses run along two sets of zigzags that cross, and whose kinks tremble.
float charge_at(vec2 place) {
    vec2 point = vec2(place.x + place.y, place.x - place.y);
    vec2 lanes = point * 0.25 + abs(fract(point.yx * 0.125) - 0.5) * 0.9;
    lanes += abs(fract(point.yx * 0.5625 + floor(screen.moment.z * 8.0) * 0.382) - 0.5) * 0.16;
    lanes += abs(fract(point.yx * 1.6875 + floor(screen.moment.z * 8.0) * 0.618) - 0.5) * 0.07;
    vec2 texels_off = abs(fract(lanes) - 0.5) / clamp(max(abs(dFdxFine(lanes)), abs(dFdyFine(lanes))), 1e-4, 0.12);
    vec2 pulses = fract(point.yx * 0.09375 + screen.moment.z * vec2(0.4, -0.33) + floor(lanes) * 0.375);
    // A white thread in a blue glow, which dies away towards its tail.
    vec2 left = step(pulses, vec2(0.3)) * saturate(1.25 - pulses * 4.0);
    vec2 glow = saturate(1.0 - texels_off * 0.25);
    vec2 charges = left * max(step(texels_off, vec2(0.5)), 0.4 * glow * glow);
    return max(charges.x, charges.y);
}

// `place` is from the focus. A row of the picture covers `covered_m` of the water there.
Swell swell_at(vec2 place, float covered_m, float rain) {
    // Waves double in size as the rows come to cover more, so the sea has bands to the horizon and never sparkles.
    float level = clamp(log2(covered_m / 0.13 + 1e-3), 0.0, 7.0);
    float whole = floor(level);
    vec2 point = (place + waves_ripples.xy) * (exp2(-whole) / 8.0);
    vec2 waved = mix(wave_slope(point), wave_slope(0.5 * point), level - whole);
    vec3 rings = textureLod(ripples, (place + waves_ripples.zw) * (16.0 / 384.0), 0.0).rgb;

    Swell swell;
    swell.slope = waved * (1.3 * kind_waves_live_rain.y) + (rings.gb - 128.0 / 255.0) * 3.0;
    swell.chop = waved;
    swell.crest = rings.r;
    add_rain(swell, place + waves_ripples.xy, covered_m < 0.5 ? rain : 0.0);
    swell.charge = charge_at(place + waves_ripples.xy) * kind_waves_live_rain.z;
    return swell;
}
