// The one pass that touches every pixel of the window: scales up by a whole number and gives the remainder back.
layout(binding = 0) uniform sampler2D graded;

noperspective in vec4 corner_and_texel;
flat in vec2 pixel;

layout(location = 0) out vec4 shown;

void main() {
    // The low four bits are the fraction. Left in the high four, they move the sample less than a pixel, which
    // present.vert allows for.
    float nibbles = textureLod(graded, corner_and_texel.xy, 0.0).a * (255.0 / 16.0) + 1.0 / 32.0;
    shown = vec4(textureLod(graded, corner_and_texel.zw - vec2(fract(nibbles) * 16.0, nibbles) * pixel, 0.0).rgb, 1.0);
}
