#include "tidefold/render/uniforms.hpp"

#include <algorithm>

#include "tidefold/geometry/patterns.hpp"
#include "tidefold/render/fog_uniforms.hpp"
#include "tidefold/render/shadow_cache.hpp"

namespace tidefold {
namespace {

glsl::GradeUniforms grade_uniforms(const Grade& grade) {
    const float warmth = grade.temperature / 400;
    return {.gain = {Vec3(1 + warmth, 1, 1 - warmth) * grade.exposure, grade.bloom},
            .shadows = {grade.shadows, 1 + grade.saturation / 100},
            .midtones = {grade.midtones, 1 + grade.contrast / 100},
            .highlights = {grade.highlights, grade.vignette},
            .extras = {grade.grain, grade.bloom_threshold, 0, 0}};
}

glsl::SkyUniforms sky_uniforms(const Sky& sky) {
    return {{sky.zenith, sky.afterglow.r}, {sky.cloud_lit, sky.afterglow.g}, {sky.cloud_shade, sky.afterglow.b}};
}

/// `centre` is the texel at which the sun's focus lies.
glsl::ShadowUniforms shadow_uniforms(const Projection& sun, const Projection& camera, Vec2 centre) {
    const Vec4 focus = sun.to_clip(sun.to_view(camera.focus), 0);
    const auto row = [&](int axis, float scale, float offset) {
        return Vec4(sun.axes[axis] * camera.axes * scale, offset);
    };
    return {.across = row(0, sun.texels_per_m, focus.x + centre.x),
            .along = row(1, sun.texels_per_m, focus.y + centre.y),
            .depth = row(2, -sun.depth_per_m(), focus.z),
            .extent = {centre, centre.x - 1, 1 / static_cast<float>(sun.size.x)}};
}

Vec4 drain_uniform(const RenderFrame& frame, const Projection& camera) {
    const Vec2 size(camera.size);
    const Vec4 clip = camera.to_clip(camera.to_view(frame.drain_centre), 0);
    const Vec2 centre = glm::clamp(Vec2(clip) / std::max(clip.w, 0.01f) + size * 0.5f, Vec2(0), size);
    const float edge = size.y * 0.14f;
    const float furthest = glm::length(glm::max(centre, size - centre));
    return {centre, frame.drain * (furthest + edge), 1 / edge};
}

glsl::DeepUniforms deep_uniforms(const DeepLook& look) {
    return {.to_sun = {-sun_axes(look)[2], look.sun_bands},
            .sun = {look.sun_colour, 0},
            .ambient_below = {look.ambient_below, look.occlusion.radius_m},
            .ambient_above = {look.ambient_above, look.occlusion.strength},
            .haze_away = {look.haze_away, look.haze_start_m},
            .haze_sunward = {look.haze_sunward, look.haze_per_m},
            .moss = {look.moss, look.cloud_cover},
            .fog_colour = {look.fog.colour, 0},
            .lines = {look.outline, look.crease, look.figure_fill, 0},
            .sky = sky_uniforms(look.sky)};
}

glsl::FlatUniforms flat_uniforms(const RenderFrame& frame) {
    const FlatLook& look = frame.looks->flat;
    return {.play = {look.play, frame.play_far_m},
            .play_edge = {look.play_edge, look.outline},
            .section = {look.section, look.detail},
            .backdrop = {look.backdrop, frame.backdrop_near_m},
            .fog = {look.fog, look.fog_per_m},
            .figure = {look.figure, look.occlusion.radius_m},
            .figure_outline = {look.figure_outline, look.occlusion.strength},
            .sky = sky_uniforms(look.sky)};
}

glsl::ScreenUniforms screen_uniforms(const RenderFrame& frame, const TexelGrid& grid, const Projection& camera) {
    // With no spread at all, the sky would be a single colour.
    const float least_sky_slope = 0.5f / static_cast<float>(camera.size.y);
    const float sky_slope = camera.convergence / camera.texels_per_m;
    const float sky_raised = 0.2f * std::max(1 - sky_slope / least_sky_slope, 0.0f);
    constexpr float period_m = static_cast<float>(pattern_size) / pattern_texels_per_m;
    // As place_on_pinned_grid rounds it, so that cut ground holds still among the things round it.
    const float pixels_per_m = camera.texels_per_m * static_cast<float>(grid.scale);
    const Vec2 pinned = glm::floor(Vec2(camera.focus * camera.axes) * pixels_per_m + 0.5f) / pixels_per_m;

    return {.grid = {1.0f / Vec2(grid.size), 1 / static_cast<float>(grid.scale), std::max(sky_slope, least_sky_slope)},
            .window = {grid.window, grid.margin()},
            .drain = drain_uniform(frame, camera),
            .spot = {camera.to_view(frame.spot_shadow.position), frame.spot_shadow.radius_m},
            .moment = {glm::mod(pinned, period_m), frame.time_s, sky_raised}};
}

}  // namespace

Mat3 sun_axes(const DeepLook& look) {
    return Viewpoint{.yaw = look.sun_yaw + pi, .pitch = -look.sun_height}.axes();
}

glsl::ViewUniforms view_uniforms(const Projection& projection, Int2 corner, int guard_band, const Vec3& cut_axis,
                                 float cut_m) {
    const Vec2 half = Vec2(projection.size) * 0.5f;
    return {.right = {projection.axes[0], projection.texels_per_m},
            .up = {projection.axes[1], projection.convergence},
            .ahead = {projection.axes[2], projection.orthographic() ? 1 : 0},
            .depth = {projection.far_m, projection.depth_per_m(), projection.near_m, 1 / projection.texels_per_m},
            .target = {Vec2(corner) + half, 1.0f / (half + static_cast<float>(guard_band))},
            .cut = {cut_axis * projection.axes, std::min(glm::dot(projection.focus, cut_axis) - cut_m, 1e9f)}};
}

glsl::FrameUniforms frame_uniforms(const RenderFrame& frame, const TexelGrid& grid, const Projection& camera,
                                   const ShadowViews& shadows) {
    glsl::ShadowUniforms cached = shadow_uniforms(shadows.cached, camera, Vec2(0));
    cached.extent = {cached.across.w, cached.along.w, ShadowCache::reach_m * shadows.cached.texels_per_m - 1,
                     cached.extent.w};
    glsl::FrameUniforms uniforms{
        .screen = screen_uniforms(frame, grid, camera),
        .cached_map = cached,
        .moving_map = shadow_uniforms(shadows.moving, camera, Vec2(shadows.moving.size) * 0.5f),
        .deep = deep_uniforms(frame.looks->deep),
        .folded = flat_uniforms(frame),
        .deep_grade = grade_uniforms(frame.drain < 1 ? frame.looks->deep.grade : frame.looks->flat.grade),
        .flat_grade = grade_uniforms(frame.looks->flat.grade),
        .vapour = {},
        .banks = {},
        .rooms = {},
        .mist = {}};
    set_fog_uniforms(uniforms, frame, camera);
    return uniforms;
}

}  // namespace tidefold
