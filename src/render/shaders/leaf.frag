#include "dither.glsl"

layout(location = 0) flat in vec4 centre_axis;
#if !SHADOW
layout(location = 1) flat in vec4 leaf_base;
layout(location = 2) flat in vec4 normal_visibility;
layout(location = 3) flat in vec2 instance_marks;

layout(location = 0) out vec4 base;
layout(location = 1) out vec4 facing;
layout(location = 2) out vec4 marks;
#endif

void main() {
    vec2 offset = gl_FragCoord.xy - centre_axis.xy;
    float along = dot(offset, centre_axis.zw);
    float across = offset.y * centre_axis.z - offset.x * centre_axis.w;
    // A diamond whose sides bow out a little.
    if (0.5 * (abs(along) + along * along) + 1.75 * abs(across) > 1.0) discard;
#if !SHADOW
    if (normal_visibility.w < dither_threshold(gl_FragCoord.xy)) discard;
    base = vec4(leaf_base.rgb * (across * centre_axis.z > 0.0 ? 1.04 : 0.94), leaf_base.a);
    facing = vec4(normal_visibility.xyz, 0.0);
    marks = vec4(0.0, 0.0, instance_marks);
#endif
}
