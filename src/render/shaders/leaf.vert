#include "place.glsl"

layout(location = 0) flat out vec4 centre_axis;
#if !SHADOW
layout(location = 1) flat out vec4 leaf_base;
layout(location = 2) flat out vec4 normal_visibility;
layout(location = 3) flat out vec2 instance_marks;
#endif

// Every device draws a point of this size.
const float longest_texels = 56.0;

void main() {
    vec3 offset = offset_of(position);
#if SWAYING
    Swayed swayed = sway_of(offset, surface.w, normal.w, false);
    vec3 placed = place(offset, swayed.moved);
#else
    vec3 placed = place(offset, vec3(0.0));
#endif
    float length_m = length(uv);
    float wanted = max(length_m * shift_growth_push.z * view.right.w / placed.z, 2.0);
    float size = min(wanted, longest_texels);
    gl_PointSize = size;
    centre_axis = vec4(placed.xy / placed.z + view.target.xy, uv / (length_m * (0.5 * size + 0.35)));
#if !SHADOW
    leaf_base = vec4(sqrt(colour.rgb) * (1.0 + 0.14 * swayed.paling), surface.x);
    // The far side of a clump is behind its near side, and a point in the guard band costs next to nothing.
    vec3 outwards = world_normal();
    // The ray is to where it rests, or it would blink as it swayed.
    vec2 resting = to_view(offset).xy * view.right.w + vec2(column_x.w, column_y.w);
    vec3 ray = normalize(vec3(resting * (view.depth.w * view.up.w / placed.z), 1.0));
    if (dot(to_view(outwards), ray) > 0.45) gl_Position.y = 0.9 * gl_Position.w;
    // One that is about to brush the lens dithers away.
    normal_visibility = vec4(encode_normal(outwards), min(marks.z, 3.0 - 2.0 * wanted / longest_texels));
    instance_marks = marks.xy;
#endif
}
