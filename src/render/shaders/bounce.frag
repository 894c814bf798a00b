// Blends the eight probes round a point just off the surface. Those inside walls do not count.
#include "cast_light.glsl"

layout(binding = 3) uniform sampler2D sheet;

// Far enough that no probe behind the surface is among the eight.
const float lift_m = 0.8;

vec4 layer_at(float layer, vec2 across, vec3 size) {
    float columns = settings[0].w;
    float row = floor((layer + 0.5) / columns);
    return textureLod(sheet, (settings[1].xy + vec2(layer - row * columns, row) * size.xz + across) * settings[1].zw, 0.0);
}

void main() {
    vec2 at = gl_FragCoord.xy;
    vec3 normal = to_view(fetch(facings, at).xyz - 128.0 / 255.0) * (2.0 * lift_m);
    vec3 boxed = in_box(seen_at(at, ahead_of(fetch(depths, at).r)) + normal);
    vec3 size = 2.0 * settings[0].xyz;
    // The outermost probes are dark, so whatever lies outside is too.
    vec3 cell = clamp((boxed + 1.0) * settings[0].xyz, vec3(0.5), size - 0.501);
    float layer = floor(cell.y - 0.5);
    vec4 probes = mix(layer_at(layer, cell.xz, size), layer_at(layer + 1.0, cell.xz, size), cell.y - 0.5 - layer);
    vec3 root = probes.rgb / max(probes.a, 0.25);
    light = vec4(root * root * settings[2].rgb * 0.25, 0.0);
}
