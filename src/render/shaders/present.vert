// Where each pixel finds the remainder of its nearest texel corner, and its colour before that is taken off.
noperspective out vec4 corner_and_texel;
flat out vec2 pixel;

void main() {
    vec2 corner = vec2(gl_VertexID == 1, gl_VertexID == 2) * 2.0;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    pixel = screen.grid.xy * screen.grid.z;
    vec2 here = (corner * screen.window.xy + screen.window.zw) * pixel;
    corner_and_texel = vec4(here - 0.25 * pixel + 0.5 * screen.grid.xy, here + 8.5 * pixel);
}
