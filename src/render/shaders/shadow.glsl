// A point in view space, in a shadow map's texels and depth.
vec3 in_shadow_map(ShadowUniforms map, vec3 seen) {
    vec4 point = vec4(seen, 1.0);
    return vec3(dot(point, map.across), dot(point, map.along), dot(point, map.depth));
}

bool off_shadow_map(ShadowUniforms map, vec2 texel) {
    vec2 offset = abs(texel - map.extent.xy);
    return max(offset.x, offset.y) > map.extent.z;
}

// Blends four tests, so that a threshold on the result draws a smooth edge and not the map's own texels.
float sun_reaches(sampler2D depths, ShadowUniforms map, vec3 seen) {
    vec3 point = in_shadow_map(map, seen);
    vec2 corner = floor(point.xy + 0.5);
    vec4 lit = step(textureGather(depths, corner * map.extent.w), vec4(point.z));
    vec2 weight = point.xy + 0.5 - corner;
    float blended = mix(mix(lit.w, lit.z, weight.x), mix(lit.x, lit.y, weight.x), weight.y);
    return off_shadow_map(map, point.xy) ? 1.0 : blended;
}
