// The first three vertices cover the target to gather, and the next three to spread.
flat out float spreads;

void main() {
    gl_Position = vec4(gl_VertexID % 3 == 1 ? 3.0 : -1.0, gl_VertexID % 3 == 2 ? 3.0 : -1.0, 0.0, 1.0);
    spreads = float(gl_VertexID >= 3);
    RELAY_UNIFORMS
}
