// From (0, 0) to (1, 1), for the six vertices of two triangles.
vec2 quad_corner(int vertex) { return vec2(ivec2(0x16 >> vertex, 0x34 >> vertex) & 1); }

vec2 quad_corner() { return quad_corner(gl_VertexID); }
