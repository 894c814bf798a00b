// Averages each square of four texels.
layout(binding = 0) uniform sampler2D soft;

layout(location = 0) out vec4 smoothed;

void main() { smoothed = textureLod(soft, (gl_FragCoord.xy + 0.5) / vec2(textureSize(soft, 0)), 0.0); }
