// The first three vertices cover the target. Each run after them is one part of a picture whose colour is draining:
// the disc that is flat, all that lies outside it, the ring in which the looks blend, and the outside again with a
// margin for a blur to read. See canvas.cpp.
#include "quad.glsl"

#if FLAT
flat out float blends;
#endif

const int sides = 16;
const float side_radians = 6.2831853 / float(sides);
// So that no texel is missed where the parts meet.
const float overlap_texels = 2.0;
const float margin_texels = 20.0;

void main() {
    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
    int part = gl_VertexID / (6 * sides);
    if (part > 0) {
        float inner = max(screen.drain.z - 1.0 / screen.drain.w, 0.0);
        float outer = part % 2 == 0 ? 3.0 * length(view.target.xy) : screen.drain.z / cos(0.5 * side_radians);
        vec2 radii = part == 1 ? vec2(0.0, inner) : vec2(max(inner - (part == 4 ? margin_texels : overlap_texels), 0.0), outer);
        vec2 corner = quad_corner(gl_VertexID % 6);
        float angle = side_radians * float((gl_VertexID / 6 + int(corner.x)) % sides);
        vec2 texel = screen.drain.xy + vec2(cos(angle), sin(angle)) * (corner.y > 0.0 ? radii.y : radii.x);
        gl_Position.xy = texel / view.target.xy - 1.0;
    }
#if FLAT
    blends = float(part == 3);
#endif
    RELAY_UNIFORMS
}
