#include "tidefold/render/projection.hpp"

#include <algorithm>

namespace tidefold {
namespace {

using Exact2 = glm::dvec2;

/// A remainder is stored in four bits an axis.
constexpr int most_remainder_px = 7;
/// Matches the rounding of vertices in shaders/place.glsl.
constexpr double steps_per_texel = 64;

Exact2 nearest(Exact2 value) {
    return glm::floor(value + 0.5);
}

Int2 remainder_px(Exact2 texels, int scale) {
    return glm::clamp(Int2(nearest(texels * static_cast<double>(scale))), -most_remainder_px, most_remainder_px);
}

}  // namespace

TexelGrid TexelGrid::covering(Int2 window, int rows) {
    const int scale = std::max(1, (window.y + rows / 2) / rows);
    // Even, so that the picture's centre is a corner between texels and half-size targets divide it exactly.
    const Int2 pairs = (window + 2 * scale - 1) / (2 * scale);
    return {window, scale, 2 * pairs + 2};
}

Projection Projection::of(const Viewpoint& viewpoint, const TexelGrid& grid) {
    const float rows = static_cast<float>(grid.window.y) / static_cast<float>(grid.scale);
    return {viewpoint.focus,       viewpoint.axes(), grid.size,      grid.scale, rows / (2 * viewpoint.half_height_m),
            viewpoint.convergence, viewpoint.near_m, viewpoint.far_m};
}

bool Projection::may_see(const Bounds& seen) const {
    if (seen.max.z < near_m || seen.min.z > far_m) return false;
    // Snapping, and the least size of a leaf or line, each reach a little past an object's box.
    constexpr float slack_texels = 3;
    const Vec2 reach = (Vec2(size) * 0.5f + slack_texels) * (shrink_at(seen.max.z) / texels_per_m);
    return seen.min.x < reach.x && seen.max.x > -reach.x && seen.min.y < reach.y && seen.max.y > -reach.y;
}

Placement Projection::place_exactly(const Vec3& origin) const {
    const Vec3 seen = to_view(origin);
    return {.origin = {Vec2(seen) * texels_per_m, seen.z}};
}

Placement Projection::place_by_anchor(const Vec3& origin, const Vec3& anchor) const {
    const Vec4 clip = to_clip(to_view(anchor), 0);
    const Exact2 exact(Vec2(clip) / clip.w);
    Placement placement = place_exactly(origin);
    placement.shift = nearest(exact) - exact;
    placement.remainder = remainder_px(exact - nearest(exact), scale);
    return placement;
}

Placement Projection::place_on_pinned_grid(const Vec3& origin, bool moves) const {
    const auto on_grid = [this](const Vec3& point, double steps) {
        const Exact2 metres(glm::dvec3(point) * glm::dmat3(axes));
        return nearest(metres * (texels_per_m * steps)) / steps;
    };
    const Exact2 camera = on_grid(focus, scale);
    const Exact2 exact = on_grid(origin, moves ? scale : steps_per_texel) - camera;
    const Exact2 remainder = moves ? exact - nearest(exact) : nearest(camera) - camera;
    return {.origin = {Vec2(exact - remainder), to_view(origin).z}, .remainder = remainder_px(remainder, scale)};
}

}  // namespace tidefold
