#include "common.glsl"
#include "quad.glsl"

layout(location = 0) in vec4 corner_nearest;
layout(location = 1) in vec4 across_edge;
layout(location = 2) in vec4 down_painted;
layout(location = 3) in vec4 sheet_area;
layout(location = 4) in vec4 in_colour_opacity;
layout(location = 5) in vec4 in_pushes;

layout(binding = 4) uniform sampler2D sheet;

out vec3 dot_ahead;
flat out vec4 colour_opacity;
flat out vec4 pushes;
flat out vec3 nearest_edge_painted;
flat out vec3 per_dot_lean;

void main() {
    vec2 corner = quad_corner();
    vec3 seen = corner_nearest.xyz + across_edge.xyz * corner.x + down_painted.xyz * corner.y;
    float shrink = shrink_at(seen.z);
    vec2 pixel = (seen.xy * view.right.w + view.target.xy * shrink) / screen.grid.z - screen.window.zw * shrink;
    gl_Position = vec4(pixel / screen.window.xy * 2.0 - shrink, depth_of(seen.z, 0.0), shrink);
    dot_ahead = vec3(sheet_area.xy + sheet_area.zw * corner, seen.z);
    // From linear light to sRGB, as the grade does it.
    vec3 root = sqrt(saturate(in_colour_opacity.rgb));
    colour_opacity = vec4(root * (1.14 - 0.14 * root), in_colour_opacity.a);
    pushes = in_pushes;
    nearest_edge_painted = vec3(corner_nearest.w, across_edge.w, down_painted.w);
    vec3 from_eye = seen * view.up.w + vec3(0.0, 0.0, 1.0);
    float lean = abs(dot(normalize(cross(across_edge.xyz, down_painted.xyz)), from_eye));
    per_dot_lean = vec3(1.0 / vec2(textureSize(sheet, 0)), lean);
    RELAY_UNIFORMS
}
