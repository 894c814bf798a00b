// What every vertex shader that draws a shape starts with.
#include "common.glsl"
#include "gbuffer.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 normal;
layout(location = 4) in vec4 surface;
layout(location = 5) in vec4 column_x;
layout(location = 6) in vec4 column_y;
layout(location = 7) in vec4 column_z;
layout(location = 8) in vec4 shift_growth_push;
layout(location = 9) in vec4 marks;

#if SWAYING
#include "sway.glsl"
#endif

out float gl_ClipDistance[1];

// From the object's origin, along the world's axes.
vec3 offset_of(vec3 local) { return mat3(column_x.xyz, column_y.xyz, column_z.xyz) * local; }

// Sets gl_Position. Returns it in texels from the centre, and w, before the divide.
// `stepped` moves it across the picture by whole texels and leaves its depth alone: so a leaf keeps its outline and
// its place in front of another, where a true move would make both sparkle.
vec3 place(vec3 offset, vec3 stepped) {
    vec3 turned = to_view(offset);
    vec2 texels = turned.xy * view.right.w;
    // On steps that a float holds exactly, so that a shape keeps every texel wherever the camera has moved.
    if (view.ahead.w > 0.0) texels = floor(texels * 64.0 + 0.5) / 64.0;
    texels += vec2(column_x.w, column_y.w);
    float ahead = turned.z + column_z.w;
    gl_ClipDistance[0] = dot(vec4(texels * view.depth.w, ahead, 1.0), view.cut);

    float shrink = shrink_at(ahead);
    texels += shift_growth_push.xy * shrink;
#if SWAYING
    vec3 seen_step = to_view(stepped);
    float stepped_shrink = shrink + seen_step.z * view.up.w;
    vec2 across = (seen_step.xy * view.right.w - texels * (seen_step.z * view.up.w / max(shrink, 0.1))) / max(stepped_shrink, 0.1);
    // Beside or behind the eye, a place has no sound spot in the picture, and a step would throw it right across.
    texels += min(shrink, stepped_shrink) > 0.1 ? floor(across + 0.5) * shrink : vec2(0.0);
#endif
    gl_Position = vec4(texels * view.target.zw, depth_of(ahead, shift_growth_push.w), shrink);
    return vec3(texels, shrink);
}

// By the cofactors, which are right under any scale; a mirror turns them inside out.
vec3 world_normal() {
    vec3 across = cross(column_y.xyz, column_z.xyz);
    vec3 turned = normal.x * across + normal.y * cross(column_z.xyz, column_x.xyz) +
                  normal.z * cross(column_x.xyz, column_y.xyz);
    return normalize(dot(across, column_x.xyz) < 0.0 ? -turned : turned);
}
