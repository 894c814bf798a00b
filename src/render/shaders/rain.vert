// Lines of water and of light: see stroke_list.cpp.
#include "common.glsl"
#include "air.glsl"
#include "shadow.glsl"

layout(binding = 0) uniform sampler2D roofs;
layout(binding = 1) uniform sampler2D cached_shadows;

#include "roofs.glsl"

layout(location = 0) in vec4 place_kind;
layout(location = 1) in vec4 anchor_push;
layout(location = 2) in vec4 colour_opacity;

out vec4 paint;

const float lit_kind = 0.0, falling_kind = 1.0, splash_kind = 2.0, arc_kind = 3.0;

void main() {
    float kind = place_kind.w;
    vec3 place = place_kind.xyz;
    vec3 anchor = anchor_push.xyz;
    float roof = roof_over(anchor);
    bool hidden = kind == falling_kind && anchor.y < roof;
    if (kind == splash_kind) {
        anchor.y = max(anchor.y, roof);
        place += anchor;
        hidden = abs(anchor.y) > 12.0;
    }

    vec3 anchor_seen = to_view(anchor);
    vec2 texel = texel_of(anchor_seen);
    vec3 ray = sky_ray(texel);
    float glare = glare_along(ray);
    float sun = step(0.5, sun_reaches(cached_shadows, cached_map, anchor_seen + to_view(vec3(0.0, 0.2, 0.0))));
    // Drops pass light onwards, so they are brightest against the sun.
    vec3 falling = deep.ambient_above.rgb * 1.3 + deep.sun.rgb * (sun * (0.25 + 0.6 * glare));
    vec3 light = kind == lit_kind ? colour_opacity.rgb * falling : falling + colour_opacity.rgb;
    float tone = folded.play_edge.g * (kind == lit_kind ? colour_opacity.g : 1.0);
    float clear = clear_of_haze(anchor_seen.z, ray, false);
    vec4 painted = mix(vec4(light, clear), vec4(vec3(tone), clear_of_fog(anchor_seen.z + anchor_push.w)), drained(texel));
    // An arc's alpha says that its colour is reserved.
    paint = kind == arc_kind ? vec4(encode_light(colour_opacity.rgb), 15.0 / 255.0) : vec4(encode_light(painted.rgb), painted.a * colour_opacity.a);

    vec3 seen = to_view(place);
    gl_Position = vec4(seen.xy * view.right.w * view.target.zw, depth_of(seen.z, anchor_push.w), shrink_at(seen.z));
    if (hidden) gl_Position = vec4(0.0, 0.0, 0.5, 1.0);
}
