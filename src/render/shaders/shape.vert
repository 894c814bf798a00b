#include "place.glsl"

#if !SHADOW || TEXTURED
layout(location = 0) out vec4 tint_u;
layout(location = 1) out vec4 normal_v;
layout(location = 2) out vec4 material_damp_alpha_cutoff;
layout(location = 3) flat out vec4 instance_marks;
#endif

void main() {
    place(position + vec3(uv.x, 0.0, uv.y) * shift_growth_push.z);
#if !SHADOW || TEXTURED
    tint_u = vec4(sqrt(colour.rgb), uv.x);
    normal_v = vec4(world_normal(), uv.y);
    material_damp_alpha_cutoff = vec4(surface.xy, colour.a, surface.z);
    instance_marks = marks;
#endif
}
