#pragma once

#include <optional>

#include "tidefold/simulation/camera/rigs.hpp"

namespace tidefold {

/// What the camera keeps in the picture beside its subject.
struct Quarry {
    Vec3 feet{0};
    float height_m = 1.8f;
    float radius_m = 0.35f;
};

/// Bends both views towards a quarry. It only chooses a look, a boom's length, a lens and a lean, so the other rigs
/// still keep the eye out of walls. A new one goes straight to where it should be.
class LockRig {
public:
    /// The flat view holds both bodies in a window at least this many times as wide as it is tall.
    static constexpr float narrowest_aspect = 4.0f / 3;

    /// Gives the look to use: `held` itself, once the last quarry has been let go for a moment.
    LookAngles advance(const Body& body, const LookAngles& held, const std::optional<Quarry>& quarry, float elapsed_s,
                       const CameraTuning& tuning);

    /// After `advance`: tilts and widens the lens where a wall has left the eye too close or too high to see both.
    BoomLens fit(BoomLens lens, const Body& body, const std::optional<Quarry>& quarry, float elapsed_s,
                 const CameraTuning& tuning);

    [[nodiscard]] std::optional<LookAngles> look() const;
    [[nodiscard]] float extra_length_m() const { return extra_length_m_.value; }
    /// The flat view's framing, moved and widened to hold the quarry.
    [[nodiscard]] Framing leaned(Framing flat) const;

private:
    [[nodiscard]] float wanted_yaw(const Vec3& offset, float elapsed_s, const LockTuning& tuning);
    void turn_to(const Vec2& wanted, float elapsed_s, const LockTuning& tuning);

    bool placed_ = false;
    bool locked_ = false;
    float side_ = 1;  // 1 keeps the quarry to the subject's right, and -1 to their left
    Vec3 last_offset_{0};
    Spring<float> yaw_;
    Spring<float> pitch_;
    Spring<Vec2> leftover_;  // from the held look to the one that is shown
    Spring<float> extra_length_m_;
    std::optional<Spring<Vec2>> edges_;  // how far the bottom and the top of the deep picture are turned up
    Spring<Vec3> lean_m_;                // of the flat view: right, up, and added half height
};

}  // namespace tidefold
