// Texels are shaded in squares of four that can see each other's values for next to nothing, while on llvmpipe each
// fetch costs as much as fifty sums. So each fetches one thing, and they share.

// -1 where this texel is the lower or the left one of its square, and 1 where it is the upper or the right one.
vec2 outwards_from_square() { return fract(gl_FragCoord.xy * 0.5) * 4.0 - 2.0; }

// Blends a smaller target, whose filter is nearest, at `point` in its texels. All four of a square must lie between
// the same four texel centres.
vec4 upsampled(sampler2D small, vec2 point, vec2 per_texel) {
    vec2 own = floor(point - 0.5) + 1.0 + 0.5 * outwards_from_square();
    vec4 value = textureLod(small, own * per_texel, 0.0);
    value += dFdxFine(value) * (point.x - own.x);
    return value + dFdyFine(value) * (point.y - own.y);
}
