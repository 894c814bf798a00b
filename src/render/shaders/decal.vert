layout(location = 0) in vec4 corners;  // in clip space
layout(location = 1) in vec4 in_across;
layout(location = 2) in vec4 in_up;
layout(location = 3) in vec4 in_out;
layout(location = 4) in vec4 in_facing_least;
layout(location = 5) in vec4 in_sheet_area;
layout(location = 6) in vec4 in_tint_opacity;
layout(location = 7) in vec4 in_pushes;
layout(location = 8) in vec4 in_nearest_density;

layout(binding = 3) uniform sampler2D sheet;

flat out RowUniforms into_box;
flat out vec4 facing_least;
flat out vec4 sheet_area;
flat out vec4 tint_opacity;
flat out vec4 pushes;
flat out vec4 nearest_density_per_dot;

#include "quad.glsl"

void main() {
    gl_Position = vec4(mix(corners.xy, corners.zw, quad_corner()), 0.0, 1.0);
    into_box = RowUniforms(in_across, in_up, in_out);
    facing_least = in_facing_least;
    sheet_area = in_sheet_area;
    tint_opacity = in_tint_opacity;
    pushes = in_pushes;
    nearest_density_per_dot = vec4(in_nearest_density.xy, 1.0 / vec2(textureSize(sheet, 0)));
    RELAY_UNIFORMS
}
