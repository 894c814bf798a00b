// Light that is cast through a box. It is added to the lamps', at a quarter of its strength as theirs is.
#include "common.glsl"
#include "gbuffer.glsl"

layout(binding = 0) uniform sampler2D depths;
layout(binding = 1) uniform sampler2D facings;

flat in vec4 depth_finish;
flat in RowUniforms into_box;
flat in vec4 settings[5];

layout(location = 0) out vec4 light;

// From -1 to 1.
vec3 in_box(vec3 seen) {
    vec4 point = vec4(seen, 1.0);
    return vec3(dot(into_box.x, point), dot(into_box.y, point), dot(into_box.z, point));
}
