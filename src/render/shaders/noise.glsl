// The same noise as core/noise.hpp.

uint cell_bits(ivec2 cell, uint seed) {
    uint bits = uint(cell.x) * 0x9e3779b1u + uint(cell.y) * 0x85ebca77u + seed * 0xc2b2ae3du;
    bits = (bits ^ (bits >> 16)) * 0x7feb352du;
    return (bits ^ (bits >> 15)) * 0x846ca68bu;
}

float cell_noise(ivec2 cell, uint seed) { return float(int(cell_bits(cell, seed) >> 8)) / 16777216.0; }

float value_noise(vec2 point, uint seed) {
    vec2 corner = floor(point);
    vec2 within = point - corner;
    vec2 weight = within * within * (3.0 - 2.0 * within);
    ivec2 cell = ivec2(corner);
    float below = mix(cell_noise(cell, seed), cell_noise(cell + ivec2(1, 0), seed), weight.x);
    float above = mix(cell_noise(cell + ivec2(0, 1), seed), cell_noise(cell + ivec2(1, 1), seed), weight.x);
    return mix(below, above, weight.y);
}
