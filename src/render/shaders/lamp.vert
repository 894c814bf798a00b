layout(location = 0) in vec4 corners;  // in clip space
layout(location = 1) in vec4 in_position_range;
layout(location = 2) in vec4 in_colour_inner;
layout(location = 3) in vec4 in_direction_outer;
layout(location = 4) in vec4 depth;

flat out vec4 position_range;
flat out vec4 colour_inner;
flat out vec4 direction_outer;

#include "quad.glsl"

void main() {
    gl_Position = vec4(mix(corners.xy, corners.zw, quad_corner()), depth.x, 1.0);
    position_range = in_position_range;
    colour_inner = in_colour_inner;
    direction_outer = in_direction_outer;
    RELAY_UNIFORMS
}
