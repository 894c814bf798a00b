#pragma once

#include <optional>

#include "tidefold/simulation/camera/crane.hpp"
#include "tidefold/simulation/camera/framing.hpp"

namespace tidefold {

/// Where the deep view's eye is, and how its lens is set.
struct BoomLens {
    Vec3 eye_to_root{0, 0, -1};
    float yaw = 0;
    float pitch = 0;
    float half_view = 0.5f;  // the angle from the middle of the picture to its top

    /// Of the root. Its near plane stays inside the room that is kept round the eye.
    [[nodiscard]] Framing framing(const BoomTuning& tuning) const;
};

/// The third-person view. The eye slides along the line from the head to where it would like to be, so pulling in
/// neither loses sight of the head nor moves it on the screen.
class BoomRig {
public:
    /// The near plane clears walls in a window up to this many times as wide as it is tall.
    static constexpr float widest_aspect = 4;

    /// Frames the follower's head, moved by `nudge`. A new rig goes straight to where it should be.
    BoomLens advance(const Follower& follower, const LookAngles& look, const Surroundings& surroundings,
                     const Filter& filter, const BoomLimits& limits, float elapsed_s, const BoomTuning& tuning);

    /// What brings the head clear of solids: nearly always zero.
    [[nodiscard]] const Vec3& nudge() const { return nudge_; }

private:
    struct Reach {
        float share = 1;  // of the boom that is out
        float hold_s = 0;

        /// In at once to the `free` share of the boom, or a little further out towards it.
        [[nodiscard]] Reach extended(float free, float length_m, float elapsed_s, const BoomTuning& tuning) const;
    };

    Crane crane_;
    Reach reach_;
    std::optional<float> dip_;
    Vec3 nudge_{0};
    std::optional<Vec3> eye_;
    float screened_s_ = 0;
};

/// The flat view.
class SideRig {
public:
    /// Looks along `depth_axis`. `heading` is the way that it looks ahead: 1 is right, -1 left and 0 neither.
    SideRig(const Vec3& depth_axis, float heading, const SideTuning& tuning);

    Framing advance(const Follower& follower, const Vec3& depth_axis, float head_height_m, float elapsed_s,
                    const SideTuning& tuning);

    /// Forgets a run's lead, as while a target is framed instead.
    void rest_lead() { wanted_lead_m_ = 0; }

private:
    Spring<float> yaw_;
    float wanted_lead_m_;
    Spring<float> lead_m_;
};

}  // namespace tidefold
