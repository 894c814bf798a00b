vec3 zigzag(vec3 phase) { return abs(fract(phase) - 0.5); }

// Multiplies the density of fog, by about 1 on average. `phase` is a point taken through the waves of fog_frame.hpp.
float drifts_at(vec3 phase, float patchiness) {
    vec3 waves = zigzag(2.0 * phase.yzx + 1.3 * zigzag(phase));
    return max(1.0 + patchiness * 4.0 * (waves.x + waves.y + waves.z - 0.75), 0.0);
}
