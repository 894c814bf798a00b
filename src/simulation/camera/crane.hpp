#pragma once

#include "tidefold/simulation/camera/boom_space.hpp"
#include "tidefold/simulation/camera/follower.hpp"

namespace tidefold {

/// Neither the boom nor the lens comes nearer to upright than this.
inline constexpr float steepest_boom = radians(89);

/// What a fight asks of the boom.
struct BoomLimits {
    float most_rise = steepest_boom;
    /// For how long something close to the subject may pass in front, rather than pull the eye in to their head.
    float screened_s = 0;
};

/// Raises the boom up and over whatever is behind the subject, or is about to be. It never turns it sideways, so the
/// way that the player steers stays theirs.
class Crane {
public:
    /// `root` is the follower's head, clear of solids. A new crane goes straight to where it should be.
    void advance(const Follower& follower, const Vec3& root, const LookAngles& look, const BoomSpace& space,
                 float most_rise, float elapsed_s);

    /// How far the boom is raised, as an angle.
    [[nodiscard]] float lift() const { return lift_; }
    /// From the root to where the eye would like to be.
    [[nodiscard]] const Vec3& boom() const { return boom_; }
    /// The share of the boom that will still be free in a moment, but never less than the distance that is kept.
    [[nodiscard]] float foreseen_share() const { return foreseen_share_; }

private:
    void watch(const Follower& follower, float yaw, float elapsed_s);

    bool placed_ = false;
    float last_yaw_ = 0;
    float turn_speed_ = 0;
    Vec3 velocity_{0};
    Spring<float> raised_;  // 0 is where the player holds the boom, and 1 is upright

    float lift_ = 0;
    Vec3 boom_{0};
    float foreseen_share_ = 1;
};

}  // namespace tidefold
