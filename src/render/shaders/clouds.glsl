// The shape of the clouds, for the sky and for the water that mirrors it. It reads `clouds`.

// A low dome: clouds crowd and flatten towards the horizon without thinning into lines.
vec2 on_cloud_dome(vec3 ray) { return ray.xz * (3.4 / (max(ray.y, 0.0) + 0.25)) + vec2(screen.moment.z * 0.012 + 7.3, 1.9); }

float billows(vec2 point) { return 0.88 * textureLod(clouds, point / 16.0, 0.0).r; }

// Cover and light. `ruffle` frays their edges, by up to a tenth.
vec2 cloud_at(vec2 point, vec3 ray, float ruffle) {
    float threshold = 0.78 - 0.5 * deep.moss.w;
    float thickness = billows(point) + ruffle - threshold;
    vec2 to_light = 0.16 * deep.to_sun.xz - 0.14 * ray.xz;
    float in_the_way = billows(point + to_light) + ruffle - threshold;
    return vec2(step(0.0, thickness), in_the_way < 0.0 ? 1.0 : (in_the_way < thickness ? 0.5 : 0.0));
}
