// Within the Ferrier's reach, what is dark is what they collide with. Each part is sorted as a whole.
#pragma once

#include "tidefold/render/frame.hpp"

namespace tidefold {

/// The fold as it is shown. Depths are `dot(point, axis)`. While unfolding, keep what they last were when flat.
struct FoldView {
    float amount = 0;     // 0 deep, 1 flat
    Vec3 axis{0, 0, -1};  // the way the side camera looks
    bool zoned = true;    // false in a level with no zones, such as a bare model
    float zone_near_m = -8;
    float zone_far_m = 8;
    float run_near_m = -8;  // the free run of the capsule's centre
    float run_far_m = 8;
    float body_radius_m = 0.35f;
};

/// Where a part goes when the world is flat, from front to back.
enum class FlatPlace : std::uint8_t { section, play, passing, backdrop, cut_away };

/// An interval along one direction.
struct Extent {
    float least_m = 0;
    float most_m = 0;

    static Extent of(const Bounds& local, const Mat4& transform, const Vec3& direction);

    [[nodiscard]] float middle_m() const { return (least_m + most_m) / 2; }
    [[nodiscard]] bool overlaps(float from_m, float to_m) const { return most_m > from_m && least_m < to_m; }
};

/// How much of a thing is there, partway through a fold.
float presence_share(Presence presence, float fold_amount);

/// How much is shown of a body that stands at `feet`. Flat, one in another street or room would float in this one.
float body_share(const Vec3& feet, const FoldView& fold);

/// `local` is the box round the part's collider, or round its shape if it has none.
FlatPlace flat_place_of(Role role, const Bounds& local, const Mat4& transform, const FoldView& fold,
                        const Vec3& hero_feet);

}  // namespace tidefold
