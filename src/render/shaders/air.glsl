// The sky, the haze and the fog, which surfaces and particles share.

// `horizon` is what distant things fade to, so that they meet the sky with no seam.
vec3 clear_sky(SkyUniforms sky, vec3 horizon, float height) {
    float risen = saturate(height * 1.7);
    return mix(horizon, sky.zenith.rgb, risen * (2.0 - risen));
}

vec3 clouded(SkyUniforms sky, vec3 clear, float height, vec2 cloud) {
    return mix(clear, mix(sky.cloud_shade.rgb, sky.cloud_lit.rgb, cloud.y), cloud.x * saturate(height * 6.0 - 0.15) * 0.85);
}

float glare_along(vec3 ray) {
    float sunward = saturate(dot(ray, deep.to_sun.xyz));
    sunward *= sunward;
    return sunward * sunward;
}

vec3 haze_colour(float glare) { return mix(deep.haze_away.rgb, deep.haze_sunward.rgb, glare); }

// It fades out upwards, its red last.
vec3 afterglow(float height, float glare) {
    float low = saturate(1.0 - abs(height) * 2.6);
    float red = low * low * low;
    vec3 colour = vec3(deep.sky.zenith.w, deep.sky.cloud_lit.w, deep.sky.cloud_shade.w);
    return colour * vec3(red, red * low * low, red * low) * (glare * glare * 0.85 + glare * 0.15);
}

// Only the deepest haze takes up some of it, so each rank of a far city is dark against the next.
float afterglow_share(float clear) {
    float hidden = (1.0 - clear) * (1.0 - clear);
    return 0.42 * hidden * hidden;
}

// Haze takes the colour of the sky behind it, so that a far tower is a little darker than that sky, never lighter.
const float haze_under_sky = 0.78;

vec3 hazy_sky(vec3 ray, float glare) { return clear_sky(deep.sky, haze_colour(glare), ray.y * (1.0 - 0.6 * glare)); }

// The share of light that gets through. Haze lies low, so a ray that climbs passes through less of it.
float clear_of_haze(float ahead, vec3 ray, bool stands_out) {
    float hazy_m = max(ahead - view.depth.z - deep.haze_away.w, 0.0);
    return exp(-hazy_m * deep.haze_sunward.w * (stands_out ? 0.5 : 1.0) / (1.0 + hazy_m * max(ray.y, 0.0) * 0.02));
}

// `fog` is the sun's glow in the air, and the share that fog hides.
vec3 fogged(vec3 light, vec2 fog) { return mix(light, deep.fog_colour.rgb, fog.y) + deep.sun.rgb * fog.x; }

float clear_of_fog(float ahead) { return exp(-max(ahead - folded.backdrop.w, 0.0) * folded.fog.w); }
