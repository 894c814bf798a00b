// Small triangles run this many times over for each texel that survives, so it only passes things on.
#include "common.glsl"
#include "dither.glsl"
#include "gbuffer.glsl"

#if !SHADOW || TEXTURED
layout(location = 0) in vec4 tint_u;
layout(location = 1) in vec4 normal_v;
layout(location = 2) in vec4 material_damp_alpha_cutoff;
layout(location = 3) flat in vec4 instance_marks;
#endif

#if !SHADOW
layout(location = 0) out vec4 base;
layout(location = 1) out vec4 facing;
layout(location = 2) out vec4 marks;
#endif

#if TEXTURED
layout(binding = 1) uniform sampler2D image;

// Flat within each of the image's texels, and blended across the one target texel that an edge between two crosses.
vec4 sharp_sample(vec2 uv) {
    vec2 size = vec2(textureSize(image, 0));
    vec2 texel = uv * size;
    vec2 seam = floor(texel + 0.5);
    vec2 sharp = seam + clamp((texel - seam) / clamp(fwidth(texel), 1e-4, 1.0), -0.5, 0.5);
    return textureGrad(image, sharp / size, dFdx(uv), dFdy(uv));
}
#endif

void main() {
#if TEXTURED
    vec4 painted = sharp_sample(vec2(tint_u.w, normal_v.w));
    if (painted.a * material_damp_alpha_cutoff.z < material_damp_alpha_cutoff.w) discard;
#endif
#if !SHADOW
#if FADING
    if (min(instance_marks.z, material_damp_alpha_cutoff.z) < dither_threshold(gl_FragCoord.xy)) discard;
#elif TEXTURED
    if (instance_marks.z < dither_threshold(gl_FragCoord.xy)) discard;
#endif
    vec3 tint = tint_u.rgb;
#if TEXTURED
    // From sRGB to the square root of linear light.
    tint *= painted.rgb * (0.86 + 0.14 * painted.rgb);
#endif
    float behind = gl_FrontFacing ? 0.0 : instance_marks.w;
    bool section = behind > 1.5;
    base = section ? vec4(0.2, 0.17, 0.15, section_material) : vec4(tint, material_damp_alpha_cutoff.x);
    facing = vec4(encode_normal(behind > 0.5 ? -normal_v.xyz : normal_v.xyz), material_damp_alpha_cutoff.y);
    vec2 pattern_texel = floor(fract(vec2(tint_u.w, normal_v.w) / 16.0) * 256.0);
    marks = vec4(pattern_texel / 255.0, instance_marks.x, section ? whole_play : instance_marks.y);
#endif
}
