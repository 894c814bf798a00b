#pragma once

#include "tidefold/simulation/camera/fight_lean.hpp"
#include "tidefold/simulation/camera/fold_move.hpp"
#include "tidefold/simulation/camera/lock_rig.hpp"
#include "tidefold/simulation/camera/rigs.hpp"

namespace tidefold {

/// Follows a body deep and flat, and moves between the two views as it folds. It only reads the world.
class Camera {
public:
    /// Already settled, in whichever state the body is. To cut, as after a respawn, make a new one.
    Camera(const Body& body, const LookAngles& look, const Surroundings& surroundings, const CameraTuning& tuning,
           const std::optional<Quarry>& quarry = {});

    /// Give it the body as it is drawn, blended between ticks. `elapsed_s` is real time, not slowed.
    /// With a `quarry` that is locked on to, it frames both, and chooses the look for itself.
    void advance(const Body& body, const LookAngles& look, const Surroundings& surroundings, float elapsed_s,
                 const std::optional<Quarry>& quarry = {});

    /// The deep view's look while it is the camera's own choice. Whoever steers by the view should take it up.
    [[nodiscard]] std::optional<LookAngles> locked_look() const { return lock_.look(); }

    [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
    /// 0 when deep, 1 when flat.
    [[nodiscard]] float fold_amount() const { return move_.amount(); }
    /// Game seconds for each real one.
    [[nodiscard]] float pace() const { return move_.pace(); }
    /// Under 1 when the eye is so close that the body should dither away.
    [[nodiscard]] float subject_visibility() const;

private:
    CameraTuning tuning_;
    Follower follower_;
    LockRig lock_;
    BoomRig boom_;
    SideRig side_;
    FightLean lean_;
    FoldMove move_;
    float swing_ = 0;  // from the deep yaw to the flat one; it may pass a half turn rather than flip in mid-move
    Viewpoint viewpoint_;
};

}  // namespace tidefold
