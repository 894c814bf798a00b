// The same eddies and gusts as geometry/wind.hpp. It needs noise.glsl.

const uint eddy_seed = 1u, gust_seed = 2u;

float slope_from(ivec2 cell, vec2 offset, uint seed) {
    float hashed = cell_noise(cell, seed);
    return dot(vec2(hashed, fract(hashed * 4096.0)) * 2.0 - 1.0, offset);
}

float gradient_noise(vec2 point, uint seed) {
    vec2 corner = floor(point);
    vec2 within = point - corner;
    vec2 weight = within * within * (3.0 - 2.0 * within);
    ivec2 cell = ivec2(corner);
    float below = mix(slope_from(cell, within, seed), slope_from(cell + ivec2(1, 0), within - vec2(1.0, 0.0), seed), weight.x);
    float above = mix(slope_from(cell + ivec2(0, 1), within - vec2(0.0, 1.0), seed), slope_from(cell + 1, within - 1.0, seed), weight.x);
    return clamp(0.5 + mix(below, above, weight.y), 0.0, 1.0);
}

// `spacing` is the time from one gust to the next, over the time that one lasts.
float gust_at(float phase, float spacing) {
    float lateness = 0.5 * (spacing - 1.0) * cell_noise(ivec2(floor(phase), 0), gust_seed);
    float through = fract(phase) * spacing - lateness;
    float height = 0.7 + 0.3 * cell_noise(ivec2(floor(phase), 1), gust_seed);
    return height * smoothstep(0.0, 0.2, through) * (1.0 - smoothstep(0.35, 1.0, through));
}
