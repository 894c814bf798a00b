#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// What a person is locked on to. Input comes once a frame, and is acted on at the next tick.
class LockOn {
public:
    void toggle() { toggled_ = !toggled_; }
    /// `mouse_turn` is how far the mouse would have turned the view to the right, and `stick` the look stick's lean.
    void feel_for_flicks(float mouse_turn, float stick, float elapsed_s);
    /// Before each tick: picks, switches, passes on or drops.
    void update(const Level& level, const World& world, float view_yaw);

    [[nodiscard]] FighterId target() const { return target_; }

private:
    FighterId target_ = 0;
    bool toggled_ = false;
    int flick_ = 0;       // 1 to the right, -1 to the left
    float swept_ = 0;     // by the mouse, fading
    bool armed_ = false;  // both have been at rest since the lock or the last flick
    int hidden_ticks_ = 0;
};

}  // namespace tidefold
