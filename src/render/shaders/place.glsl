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

out float gl_ClipDistance[1];

// Sets gl_Position. Returns it in texels from the centre, and w, before the divide.
vec3 place(vec3 local) {
    vec3 turned = to_view(mat3(column_x.xyz, column_y.xyz, column_z.xyz) * local);
    vec2 texels = turned.xy * view.right.w;
    // On steps that a float holds exactly, so that a shape keeps every texel wherever the camera has moved.
    if (view.ahead.w > 0.0) texels = floor(texels * 64.0 + 0.5) / 64.0;
    texels += vec2(column_x.w, column_y.w);
    float ahead = turned.z + column_z.w;
    gl_ClipDistance[0] = dot(vec4(texels * view.depth.w, ahead, 1.0), view.cut);

    float shrink = shrink_at(ahead);
    texels += shift_growth_push.xy * shrink;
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
