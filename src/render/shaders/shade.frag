// Writes encoded light. Alpha holds how far a colour is reserved and how strongly the texel mirrors.
#include "common.glsl"
#include "air.glsl"
#include "gbuffer.glsl"
#include "neighbours.glsl"
#include "surface.glsl"
#if DEEP
#include "deep.glsl"
#else
#include "flat.glsl"
#endif

#if FLAT
flat in float blends;
#endif

layout(location = 0) out vec4 shaded;
layout(location = 1) out vec4 dry;  // the same, for water to read as it draws over the first

void main() {
    vec2 at = gl_FragCoord.xy;
    Surface surface = read_surface(at);
    float mirror = 0.0;
#if DEEP
    vec4 light = deep_look(surface, at, mirror);
    mirror *= 1.0 - drained(at);
#else
    vec4 light = flat_look(surface, at);
#endif
    shaded = vec4(encode_light(light.rgb), pack_nibbles(floor(vec2(light.a, mirror) * 15.0 + 0.5)));
#if FLAT
    // Over the deep look, whose alpha stays.
    if (blends > 0.0) shaded.a = drained(at);
#endif
    dry = shaded;
    // Not a distance: the puddles pass is tested against it, and so is run only where there are some.
    gl_FragDepth = mirror > 0.0 ? 0.25 : 0.75;
}
