// How far ahead a texel would be, had the flat look not pushed its layer back. Each layer is pushed past the whole of
// the one before, so its push is the greatest that leaves it behind `nearest`.
float true_ahead(float depth, vec4 pushes, float nearest) {
    float ahead = ahead_of(depth);
    vec4 possible = pushes * step(pushes, vec4(ahead - nearest));
    return ahead - max(max(possible.x, possible.y), max(possible.z, possible.w));
}
