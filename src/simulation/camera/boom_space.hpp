#pragma once

#include "tidefold/simulation/camera/camera_tuning.hpp"
#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

/// Where the player looks. Pitch 0 is the resting view.
struct LookAngles {
    float yaw = 0;
    float pitch = 0;
};

/// The room that there is for the eye. It owns nothing, so make one each frame.
struct BoomSpace {
    const Surroundings* surroundings;
    Filter filter;
    const BoomTuning* tuning;

    /// The nearest place to `centre` where the eye has room, and `spare_m` more.
    [[nodiscard]] Vec3 clear_of_solids(Vec3 centre, float spare_m = 0) const;
    /// The share of `boom` along which the eye can slide.
    [[nodiscard]] float free_share(const Vec3& root, const Vec3& boom) const;
    /// The same, but slender backdrop that can be seen round is not in the way.
    [[nodiscard]] float open_share(const Vec3& root, const Vec3& boom) const;
    /// Whether the eye has room, and whatever is in the way is slender enough to see past on both sides.
    [[nodiscard]] bool sees_round(const Vec3& root, const Vec3& boom) const;
    /// Whether the eye could slide all the way on both sides of what is in the way, as it can of a thin post.
    [[nodiscard]] bool slides_past(const Vec3& root, const Vec3& boom) const;
    [[nodiscard]] BoomSpace without_backdrop() const;
};

}  // namespace tidefold
