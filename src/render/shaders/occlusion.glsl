// The share of the sky that nearby surfaces leave open, from `count` depths on a spiral that starts along `turn`.
// `texel` is at the centre of a texel, and the spiral falls on whole ones, so it moves with the picture.
float openness(sampler2D depths, vec2 texel, vec3 seen, vec3 normal, float radius, vec2 turn, float start, int count) {
    const mat2 golden_turn = mat2(-0.7374, 0.6755, -0.6755, -0.7374);
    float reach = min(radius * view.right.w / shrink_at(seen.z), view.target.y * 0.3);
    float blocked = 0.0;
    for (int index = 0; index < count; ++index) {
        vec2 offset = floor(turn * (1.0 + reach * (float(index) + start) / float(count)) + 0.5);
        vec2 there = texel + offset;
        vec3 towards = seen_at(there, ahead_of(fetch(depths, there).r)) - seen;
        float squared = dot(towards, towards) + 1e-4;
        float rise = dot(towards, normal) * inversesqrt(squared);
        blocked += max(rise - 0.15, 0.0) * saturate(1.3 - 0.4 * squared / (radius * radius));
        turn = golden_turn * turn;
    }
    return 1.0 - blocked / float(count);
}
