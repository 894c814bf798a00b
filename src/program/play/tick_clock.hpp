#pragma once

#include <algorithm>
#include <cmath>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Turns the time that frames take into whole ticks, and says how far through the last one to draw.
class TickClock {
public:
    /// A slower frame slows the game. Catching up instead would make the next frame slower still.
    static constexpr float longest_frame_s = 0.1f;

    /// How many ticks are now due. One is due as soon as any of it would be shown.
    [[nodiscard]] int advance(float game_s) {
        constexpr double rounding = 1e-4;  // so that a frame of exactly one tick never runs two
        shown_ += static_cast<double>(std::clamp(game_s, 0.0f, longest_frame_s)) * ticks_per_second;
        const int due = std::max(0, static_cast<int>(std::ceil(shown_ - 1 - rounding)));
        shown_ = std::min(shown_ - due, 1.0);
        return due;
    }

    [[nodiscard]] float blend() const { return static_cast<float>(shown_); }

private:
    double shown_ = 1;
};

}  // namespace tidefold
