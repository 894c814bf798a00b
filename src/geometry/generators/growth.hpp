// Leaves and grass, for plants and for whatever they have overgrown.
#pragma once

#include "tidefold/geometry/generators/workshop.hpp"

namespace tidefold {

/// A plant's colours, from its shaded underside to its sunlit top.
struct Greens {
    Vec3 dark = hex_colour(0x27503a);
    Vec3 middle = hex_colour(0x54823a);
    Vec3 light = hex_colour(0xa9b84c);

    /// One of five steps, so that neighbouring leaves merge into shapes. `height` is from 0 to 1.
    [[nodiscard]] Vec3 at(float height) const;
    void describe(Fields& fields);
};

/// A cloud of leaves. A large one has an opaque heart, so that fewer leaves still make a mass.
/// `sway` is the weight in the wind of its topmost leaves.
void grow_clump(const Site& site, const Vec3& centre, const Vec3& radii, float leaf_m, const Greens& greens = {},
                float sway = 0.45f, float root_m = -infinity);
/// A few clumps that stand on `foot` and together fill about `size`.
void grow_bush(const Site& site, const Vec3& foot, const Vec3& size, const Greens& greens = {});
void grow_tuft(const Site& site, const Vec3& foot, float height_m, int blades, const Greens& greens = {});
/// Ivy that climbs the plane z = 0 from `foot`, in tongues of uneven height.
void grow_ivy(const Site& site, Vec2 foot, Vec2 size, const Greens& greens = {});
/// Strands that hang from along an edge.
void hang_vines(const Site& site, const Vec3& from, const Vec3& to, float drop_m, const Greens& greens = {});
/// Tufts round the rim of a top, and a few strands over its sides.
void overgrow_top(const Site& site, const Bounds& box, float amount);

}  // namespace tidefold
