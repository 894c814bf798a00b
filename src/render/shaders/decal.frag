// Blends a picture into the G-buffer's colour, so that the shading pass lights it, and patterns it, as the surface.
#include "common.glsl"
#include "projector.glsl"

layout(binding = 3) uniform sampler2D sheet;

flat in vec4 sheet_area;
flat in vec4 tint_opacity;
flat in vec4 nearest_density_per_dot;

layout(location = 0) out vec4 base;

void main() {
    Projected projected = project_on(gl_FragCoord.xy, nearest_density_per_dot.x);
    // A coarser copy takes over just where a pattern's does: see surface.glsl.
    vec3 coarser = step(vec3(1.3, 2.6, 5.2), vec3(projected.texel_m * nearest_density_per_dot.y));
    float scale = 1.0 - dot(coarser, vec3(0.5, 0.25, 0.125));
    float left = dot(coarser, ceil(sheet_area.z * vec3(1.0, 0.5, 0.25)));
    vec2 on_sheet = sheet_area.xy + vec2(left, 0.0) + floor(saturate(projected.place) * sheet_area.zw * scale) + 0.5;
    vec4 painted = textureLod(sheet, on_sheet * nearest_density_per_dot.zw, 0.0) * tint_opacity;
    base = vec4(painted.rgb, projected.reached ? painted.a : 0.0);
}
