// Writes encoded light. Alpha holds how far a colour is reserved and how strongly the texel mirrors.
#include "common.glsl"
#include "air.glsl"
#include "gbuffer.glsl"
#include "neighbours.glsl"
#include "surface.glsl"
#if DEEP
#include "deep.glsl"
#endif
#if FLAT
#include "flat.glsl"
#endif

layout(location = 0) out vec4 shaded;
layout(location = 1) out vec4 dry;  // the same, for water to read as it draws over the first

void main() {
    vec2 at = gl_FragCoord.xy;
    Surface surface = read_surface(at);
    float mirror = 0.0;
#if DEEP && FLAT
    float share = drained(at);
    vec4 light = mix(deep_look(surface, at, mirror), flat_look(surface, at), share);
    mirror *= 1.0 - share;
#elif DEEP
    vec4 light = deep_look(surface, at, mirror);
#else
    vec4 light = flat_look(surface, at);
#endif
    shaded = vec4(encode_light(light.rgb), pack_nibbles(floor(vec2(light.a, mirror) * 15.0 + 0.5)));
    dry = shaded;
    // Not a distance: the puddles pass is tested against it, and so is run only where there are some.
    gl_FragDepth = mirror > 0.0 ? 0.25 : 0.75;
}
