// The veil is the air between the eye and each surface, at half size: the sun's glow in it, the share that fog hides,
// the surface's daylight, and its distance. It is only ever blended between like distances, so edges have no halo.

const float brightest_glow = 2.0;
const float veil_octaves = 9.0;

float veil_distance(float ahead) { return log2(1.0 + max(ahead - view.depth.z, 0.0)) / veil_octaves; }

vec4 encode_veil(vec3 veil, float ahead) { return vec4(sqrt(veil.xy / vec2(brightest_glow, 1.0)), veil.z, veil_distance(ahead)); }

vec4 veil_likeness(vec4 distances, float own) { return max(1.0 - abs(distances - own) * (veil_octaves / 0.4), 1e-3); }

// Each texel of a square fetches one of the four round it, and they share.
vec3 veil_at(sampler2D veils, vec2 at, float ahead) {
    vec2 parity = floor(fract(at * 0.5) * 2.0);
    vec2 outwards = parity * 2.0 - 1.0;
    vec4 own = texelFetch(veils, min(ivec2(at * 0.5 + 0.5), ivec2(view.target.xy - 0.5)), 0);
    vec4 beside = own - outwards.x * dFdxFine(own);
    mat4 four = mat4(own, beside, own - outwards.y * dFdyFine(own), beside - outwards.y * dFdyFine(beside));
    float here = veil_distance(ahead);
    // An even texel is the very one that its veil was found for, and an odd one lies between two.
    vec2 other = 0.1 + 0.9 * parity;
    vec4 weights = vec4(1.0, other, other.x * other.y) * veil_likeness(vec4(four[0].w, four[1].w, four[2].w, four[3].w), here);
    vec4 veil = four * (weights / dot(weights, vec4(1.0)));
    // A wire may fall between all four. It takes its share of what lies behind it.
    float nearer = saturate(1.25 - (veil.w - here) * (0.4 * veil_octaves));
    return vec3(veil.xy * veil.xy * vec2(brightest_glow, 1.0) * nearer, veil.z);
}
