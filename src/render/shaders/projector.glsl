// Where a texel of the G-buffer lies in a projector's box, whatever the projector then does with that.
#include "gbuffer.glsl"
#include "true_depth.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D facings;
layout(binding = 2) uniform sampler2D all_marks;

flat in RowUniforms into_box;
flat in vec4 facing_least;
flat in vec4 pushes;

struct Projected {
    vec2 place;     // in the picture, from its top left, from 0 to 1
    float texel_m;  // how much of the surface the texel covers
    bool reached;
};

Projected project_on(vec2 at, float nearest) {
    vec4 facing = fetch(facings, at);
    vec4 marks = fetch(all_marks, at);
    float ahead = true_ahead(fetch(depths, at).r, pushes, nearest);
    vec4 seen = vec4(seen_at(at + remainder_of(marks.z) * screen.grid.z, ahead), 1.0);
    vec3 boxed = vec3(dot(into_box.x, seen), dot(into_box.y, seen), dot(into_box.z, seen));
    vec3 normal = normal_of(facing);

    bool inside = all(lessThan(abs(boxed), vec3(1.0)));
    bool takes_marks = facing.a > 0.0 && !is_layer(marks.w, figure_layer) && !is_layer(marks.w, section_layer);
    float slant = view.ahead.w > 0.0 ? 1.0 : inversesqrt(max(abs(dot(normal, sky_ray(at))), 0.1));
    return Projected(boxed.xy * vec2(0.5, -0.5) + 0.5, view.depth.w * shrink_at(ahead) * slant,
                     inside && takes_marks && dot(normal, facing_least.xyz) > facing_least.w);
}
