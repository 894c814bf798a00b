#pragma once

#include <span>
#include <vector>

#include "tidefold/core/random.hpp"
#include "tidefold/core/viewpoint.hpp"

namespace tidefold {

/// Motes that drift out from the plane of a perspective camera, in air that the player stirs. Unlike particles they
/// keep state, since where one is depends on every move of the mouse since it was born.
class Dust {
public:
    struct Mote {
        Vec3 position{0};
        Vec3 drift{0};  // its own, in metres a second
        Vec3 blown{0};  // what it has taken from the air
        float age_s = 0;
        float life_s = 1;
        float lightness = 1;  // how readily the air takes it
        float rank = 0;       // it shows once the fog is deep enough for this share of them

        /// From 0, where the air is too clear for it, to 1.
        [[nodiscard]] float showing(float fog_per_m) const;
    };

    /// They start as if they had long been drifting.
    Dust(int count, const Viewpoint& camera, std::uint64_t seed);

    /// `stirred` is how far the player's hand has moved meanwhile, right and up, in half widths of the window.
    void advance(const Viewpoint& camera, Vec2 stirred, float elapsed_s);

    [[nodiscard]] std::span<const Mote> motes() const { return motes_; }

private:
    [[nodiscard]] Mote born(const Viewpoint& camera);

    Random random_;
    std::vector<Mote> motes_;
    Vec2 air_{0};  // right and up, in metres a second
};

}  // namespace tidefold
