#pragma once

#include <optional>

#include "tidefold/core/spring.hpp"
#include "tidefold/simulation/camera/camera_tuning.hpp"
#include "tidefold/simulation/camera/framing.hpp"
#include "tidefold/simulation/camera/quarry.hpp"

namespace tidefold {

/// Moves and scales the flat view to hold a fight. Pixel art is redrawn while its scale changes, so the scale goes
/// between a few fixed steps, seldom, and rests exactly on each.
class FightLean {
public:
    /// `floor` is the point under the subject that the view stands on. While the flat view is not `shown`, and when
    /// this is new, it goes straight to its step.
    void advance(const Vec3& floor, const Vec3& right, const std::optional<Quarry>& quarry, bool shown, float elapsed_s,
                 const CameraTuning& tuning);

    [[nodiscard]] Framing leaned(Framing flat, const SideTuning& side) const;

private:
    bool placed_ = false;
    float step_ = 1;  // the scale that it makes for
    float unneeded_s_ = 0;
    Spring<float> scale_;
    Spring<Vec2> lean_m_;  // right and up
};

}  // namespace tidefold
