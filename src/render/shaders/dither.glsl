// A 4x4 ordered threshold, between 0 and 1.
float dither_threshold(vec2 texel) {
    ivec2 cell = ivec2(texel);
    int diagonal = cell.x ^ cell.y;
    return (float((diagonal & 1) << 3 | (cell.y & 1) << 2 | (diagonal & 2) | (cell.y & 2) >> 1) + 0.5) / 16.0;
}
