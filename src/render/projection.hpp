// Pixel art holds still when each object moves across the texel grid by whole texels. What is rounded away, the
// remainder, is kept in whole window pixels and given back when the picture is scaled up.
#pragma once

#include "tidefold/core/viewpoint.hpp"

namespace tidefold {

/// How a window is covered by texels, each the same whole number of pixels wide and tall.
struct TexelGrid {
    Int2 window{1};
    int scale = 1;  // pixels to a texel
    Int2 size{1};   // with a margin, since giving the remainder back reads past the window's edge

    static TexelGrid covering(Int2 window, int rows);

    /// Where the window's corner lies on the grid, in pixels.
    [[nodiscard]] Int2 margin() const { return (size * scale - window) / 2; }
};

/// Where the vertex shader puts an object.
struct Placement {
    Vec3 origin{0};     // across and up in texels at the focus; ahead in metres
    Vec2 shift{0};      // texels, added after the perspective divide
    Int2 remainder{0};  // pixels
};

/// A viewpoint laid on a grid of texels.
struct Projection {
    Vec3 focus{0};
    Mat3 axes{1};
    Int2 size{1};
    int scale = 1;
    float texels_per_m = 1;  // at the focus
    float convergence = 0;
    float near_m = 0;
    float far_m = 1;

    static Projection of(const Viewpoint& viewpoint, const TexelGrid& grid);

    [[nodiscard]] bool orthographic() const { return convergence == 0; }
    [[nodiscard]] Vec3 to_view(const Vec3& point) const { return (point - focus) * axes; }
    [[nodiscard]] float shrink_at(float ahead_m) const { return 1 + ahead_m * convergence; }
    [[nodiscard]] float depth_per_m() const { return shrink_at(near_m) / (far_m - near_m); }

    /// Before the divide by w: x and y in texels from the centre, z as depth.
    [[nodiscard]] Vec4 to_clip(const Vec3& seen, float push_m) const {
        const float shrink = shrink_at(seen.z);
        const float pushed_m = seen.z + push_m;
        const float depth = (far_m - pushed_m) * depth_per_m() * (push_m > 0 ? shrink / shrink_at(pushed_m) : 1);
        return {Vec2(seen) * texels_per_m, depth, shrink};
    }

    /// Whether a box in view space may reach a texel.
    [[nodiscard]] bool may_see(const Bounds& seen) const;

    [[nodiscard]] Placement place_exactly(const Vec3& origin) const;
    /// Perspective: rounds the screen position of `anchor`.
    [[nodiscard]] Placement place_by_anchor(const Vec3& origin, const Vec3& anchor) const;
    /// Orthographic: the grid is pinned to the world, so all still things share one remainder and never part.
    [[nodiscard]] Placement place_on_pinned_grid(const Vec3& origin, bool moves) const;
};

}  // namespace tidefold
