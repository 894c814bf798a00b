#include "quad.glsl"

layout(location = 0) in vec4 area;  // pixels from the top left
layout(location = 1) in vec4 atlas_area;
layout(location = 2) in vec4 in_colour;

layout(location = 0) out vec2 atlas_texel;
layout(location = 1) flat out vec4 colour;

void main() {
    vec2 corner = quad_corner();
    gl_Position = vec4(((area.xy + area.zw * corner) / screen.window.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    atlas_texel = atlas_area.xy + atlas_area.zw * corner;
    colour = in_colour;
}
