// From (0, 0) to (1, 1), for the six vertices of two triangles.
vec2 quad_corner() { return vec2(ivec2(0x16 >> gl_VertexID, 0x34 >> gl_VertexID) & 1); }
