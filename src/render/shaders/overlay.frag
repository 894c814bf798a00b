layout(binding = 0) uniform sampler2D atlas;

layout(location = 0) in vec2 atlas_texel;
layout(location = 1) flat in vec4 colour;

layout(location = 0) out vec4 shown;

void main() { shown = texelFetch(atlas, ivec2(atlas_texel), 0) * colour; }
