#define saturate(value) clamp(value, 0.0, 1.0)

float luminance(vec3 colour) { return dot(colour, vec3(0.25, 0.65, 0.10)); }

vec3 to_view(vec3 direction) {
    return vec3(dot(direction, view.right.xyz), dot(direction, view.up.xyz), dot(direction, view.ahead.xyz));
}

vec3 to_world(vec3 seen) { return seen.x * view.right.xyz + seen.y * view.up.xyz + seen.z * view.ahead.xyz; }

float shrink_at(float ahead) { return 1.0 + ahead * view.up.w; }

float ahead_of(float depth) { return (view.depth.x * view.depth.y - depth) / (depth * view.up.w + view.depth.y); }

// Before the divide by w, of a point that is sorted as if it were `push` further away.
float depth_of(float ahead, float push) {
    float pushed = ahead + push;
    return (view.depth.x - pushed) * view.depth.y * (push != 0.0 ? shrink_at(ahead) / shrink_at(pushed) : 1.0);
}

vec3 seen_at(vec2 texel, float ahead) { return vec3((texel - view.target.xy) * (view.depth.w * shrink_at(ahead)), ahead); }

vec2 texel_of(vec3 seen) { return seen.xy * (view.right.w / shrink_at(seen.z)) + view.target.xy; }

// A texel of a full-size target whose filter is nearest. On llvmpipe this takes half the time of texelFetch.
vec4 fetch(sampler2D target, vec2 texel) { return textureLod(target, texel * screen.grid.xy, 0.0); }

// The world direction of the sky behind a texel. It keeps some spread when the lens has none.
vec3 sky_ray(vec2 texel) {
    return normalize(to_world(vec3((texel - view.target.xy) * screen.grid.w + vec2(0.0, screen.moment.w), 1.0)));
}

// 0 where the picture is deep, 1 where it is flat.
float drained(vec2 texel) { return saturate((screen.drain.z - distance(texel, screen.drain.xy)) * screen.drain.w); }

// Light of any strength in eight bits, with steps about as fine as the screen's own.
vec3 encode_light(vec3 light) { return sqrt(light / (1.0 + light)); }

vec3 decode_light(vec3 stored) {
    vec3 share = stored * stored;
    return share / max(1.0 - share, 0.02);
}

// Two values from 0 to 15 in one eight-bit channel.
float pack_nibbles(vec2 values) { return (values.x + 16.0 * values.y) / 255.0; }

vec2 unpack_nibbles(float stored) {
    float whole = floor(stored * 255.0 + 0.5);
    float high = floor(whole / 16.0);
    return vec2(whole - 16.0 * high, high);
}
