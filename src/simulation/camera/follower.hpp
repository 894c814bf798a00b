#pragma once

#include "tidefold/core/spring.hpp"
#include "tidefold/simulation/camera/camera_tuning.hpp"
#include "tidefold/simulation/mover/body.hpp"

namespace tidefold {

/// The part of a body's move between two frames that was a change of depth while flat, which is not seen as a move.
Vec3 depth_slip(const Body& before, const Body& after);

/// Smooths a body's path into one that a camera can follow. Both rigs read the same one, so they agree in a fold.
class Follower {
public:
    Follower(const Body& body, const FollowTuning& tuning);

    void advance(const Body& body, float elapsed_s, const FollowTuning& tuning);

    /// The body's head, but easing into a change of depth.
    [[nodiscard]] const Vec3& head() const { return head_; }
    [[nodiscard]] float head_height_m() const { return head_.y - last_.feet.y; }
    /// How far the head went in the last advance.
    [[nodiscard]] const Vec3& moved() const { return moved_; }
    /// From the head to what the camera frames.
    [[nodiscard]] Vec3 lag() const { return level_lag_.value + world_up * height_lag_m_; }

private:
    void follow_height(const Body& body, float elapsed_s, const FollowTuning& tuning);

    Body last_;
    Vec3 head_;
    Vec3 moved_{0};
    Spring<Vec3> depth_lag_;
    Spring<Vec3> level_lag_;
    float floor_y_;  // the height that the camera makes for: a jump leaves it alone
    Spring<float> above_floor_;
    float height_lag_m_ = 0;
};

}  // namespace tidefold
