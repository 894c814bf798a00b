#pragma once

#include <optional>

#include "tidefold/simulation/camera/fight_lens.hpp"
#include "tidefold/simulation/camera/swing.hpp"

namespace tidefold {

/// Bends the deep view towards a quarry. It only chooses a look, a boom and a lens, so the boom's own rig still keeps
/// the eye out of walls. A new one goes straight to where it should be.
class LockRig {
public:
    /// Gives the look to use: `held` itself, once the last lock has been let go for a moment.
    LookAngles advance(const Body& body, const Follower& follower, const LookAngles& held,
                       const std::optional<Quarry>& quarry, const Surroundings& surroundings, float elapsed_s,
                       const CameraTuning& tuning);

    /// After `advance`: sets the lens to hold the fight from wherever the boom has put the `eye`.
    BoomLens fit(const BoomLens& lens, const Vec3& eye, const Body& body, const std::optional<Quarry>& quarry,
                 float elapsed_s, const LockTuning& tuning);

    [[nodiscard]] std::optional<LookAngles> look() const;
    [[nodiscard]] float extra_length_m() const { return extra_length_m_.value; }
    [[nodiscard]] BoomLimits limits(const LockTuning& tuning) const;

private:
    [[nodiscard]] float wanted_yaw(const Vec3& offset, const SwingScene& scene, float elapsed_s,
                                   const LockTuning& tuning);
    void turn_to(const Vec2& wanted, float elapsed_s, const LockTuning& tuning);

    bool placed_ = false;
    bool locked_ = false;
    Swing swing_;
    float faced_ = 0;  // from 0 to 1: how nearly it has turned to this quarry, at its best
    Vec3 last_offset_{0};
    Spring<float> yaw_;
    Spring<float> pitch_;
    Spring<Vec2> leftover_;  // from the held look to the one that is shown
    Spring<float> extra_length_m_;
    FightLens lens_;
};

}  // namespace tidefold
