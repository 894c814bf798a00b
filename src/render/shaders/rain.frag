in vec4 paint;

layout(location = 0) out vec4 shaded;

void main() { shaded = paint; }
