flat in vec4 position_range;
flat in vec4 colour_inner;
flat in vec4 direction_outer;

// The share that reaches a point, by its squared distance and the unit vector from it to the lamp.
float falloff(float squared, vec3 to_lamp) {
    float window = saturate(1.0 - squared / (position_range.w * position_range.w));
    float cone = saturate((dot(-to_lamp, direction_outer.xyz) - direction_outer.w) / (colour_inner.w - direction_outer.w));
    // Softened within a metre, where the inverse square would burn out whatever holds the lamp.
    return window * window * cone * 2.0 / (squared + 1.0);
}
