layout(location = 0) in vec4 corners;  // in clip space
layout(location = 1) in vec4 in_depth_finish;
layout(location = 2) in vec4 in_rows[3];
layout(location = 5) in vec4 in_settings[5];

flat out vec4 depth_finish;
flat out RowUniforms into_box;
flat out vec4 settings[5];

#include "quad.glsl"

void main() {
    gl_Position = vec4(mix(corners.xy, corners.zw, quad_corner()), in_depth_finish.x, 1.0);
    depth_finish = in_depth_finish;
    into_box = RowUniforms(in_rows[0], in_rows[1], in_rows[2]);
    settings = in_settings;
    RELAY_UNIFORMS
}
