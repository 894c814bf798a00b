#include "common.glsl"

layout(location = 0) in vec4 seen_along;
layout(location = 1) in vec4 colour_across;
layout(location = 2) in vec4 worn;

layout(location = 0) out vec3 along_across_worn;
layout(location = 1) flat out vec3 paint;

void main() {
    gl_Position = vec4(seen_along.xy * view.right.w * view.target.zw, depth_of(seen_along.z, 0.0), shrink_at(seen_along.z));
    along_across_worn = vec3(seen_along.w, colour_across.w, worn.x);
    paint = encode_light(colour_across.rgb);
}
