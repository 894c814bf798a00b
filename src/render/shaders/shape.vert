#include "place.glsl"

#if !SHADOW || TEXTURED
layout(location = 0) out vec4 tint_u;
layout(location = 1) out vec4 normal_v;
layout(location = 2) out vec4 material_damp_alpha_cutoff;
layout(location = 3) flat out vec4 instance_marks;
#endif

// As draw_list.cpp has it. What sways is whole a metre further off.
const float clear_of_eye_m = 1.2;

void main() {
    vec3 offset = offset_of(position + vec3(uv.x, 0.0, uv.y) * shift_growth_push.z);
    vec3 stepped = vec3(0.0);
    vec3 slope = vec3(0.0);
    float brightness = 1.0;
#if SWAYING
    if (surface.w > 0.0) {
        bool is_blade = normal.w < 0.0;
        Swayed swayed = sway_of(offset, surface.w, abs(normal.w), !is_blade);
        // A blade bows, and does not stretch.
        float leaning_m = length(swayed.moved.xz);
        float bowed_m = leaning_m * min(0.7 * leaning_m / surface.w, 0.45);
        stepped = is_blade ? swayed.moved - vec3(0.0, bowed_m, 0.0) : vec3(0.0);
        offset += is_blade ? vec3(0.0) : swayed.moved;
        brightness += is_blade ? 0.2 * swayed.paling : 0.0;
        slope = swayed.slope;
    }
#endif
    vec3 placed = place(offset, stepped);
#if !SHADOW || TEXTURED
    tint_u = vec4(sqrt(colour.rgb) * brightness, uv.x);
    normal_v = vec4(world_normal(), uv.y);
#if SWAYING
    normal_v.xyz = normalize(normal_v.xyz + slope - normal_v.xyz * dot(slope, normal_v.xyz));
#endif
    material_damp_alpha_cutoff = vec4(surface.xy, colour.a, surface.z);
    instance_marks = marks;
#if FADING
    // A negative visibility marks grass or cloth, which dithers away before it can fill the picture.
    instance_marks.z = abs(marks.z);
    material_damp_alpha_cutoff.z = marks.z < 0.0 ? length(vec3(placed.xy * view.depth.w, placed.z / view.up.w)) - clear_of_eye_m : 1.0;
#endif
#endif
}
