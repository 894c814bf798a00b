#include "common.glsl"
#include "shadow.glsl"

layout(binding = 0) uniform sampler2D depths;

layout(location = 0) in vec4 seen_push;
layout(location = 1) in vec4 in_kind_waves_live_rain;
layout(location = 2) in vec4 in_colour_clarity;
layout(location = 3) in vec4 in_waves_ripples;
layout(location = 4) in vec4 in_top_visibility_beat;
layout(location = 5) in vec4 in_lamps[3];

out vec4 in_shadow_ahead;
flat out vec4 kind_waves_live_rain;
flat out vec4 colour_clarity;
flat out vec4 waves_ripples;
flat out vec4 top_visibility_beat;
flat out vec4 lamps[3];

void main() {
    vec3 seen = seen_push.xyz;
    gl_Position = vec4(seen.xy * view.right.w * view.target.zw, depth_of(seen.z, seen_push.w), shrink_at(seen.z));
    // The puddles' triangle covers all that is below the horizon.
    float horizon = -view.ahead.y * view.right.w * view.target.w / max(view.up.y * view.up.w, 1e-6);
    vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? -3.0 : clamp(horizon + 0.08, -1.0, 1.0));
    if (in_kind_waves_live_rain.x == 0.0) gl_Position = vec4(corner, 0.5, 1.0);
    in_shadow_ahead = vec4(in_shadow_map(cached_map, seen + to_view(deep.to_sun.xyz * 0.1)), seen.z);
    kind_waves_live_rain = in_kind_waves_live_rain;
    colour_clarity = in_colour_clarity;
    waves_ripples = in_waves_ripples;
    top_visibility_beat = in_top_visibility_beat;
    for (int index = 0; index < 3; ++index) {
        // A lamp behind a wall leaves no streak. One inside its own glass does.
        vec4 lamp = in_lamps[index];
        bool hidden = ahead_of(fetch(depths, texel_of(lamp.xyz)).r) < lamp.z - 1.5;
        lamps[index] = vec4(lamp.xyz, hidden ? 0.0 : lamp.w);
    }
    RELAY_UNIFORMS
}
