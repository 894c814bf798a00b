// Springs are solved in closed form, so they move the same however time is cut into frames.
#pragma once

#include <cmath>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

/// What a stretch of time does to any spring of one stiffness. Make it once and use it for many.
struct SpringStep {
    /// `damping` is above 0 and at most 1. At 1 the spring settles with no overshoot; at 0.5 it overshoots by a sixth.
    SpringStep(float frequency_hz, float damping, float elapsed) : elapsed_s(elapsed) {
        const float rate = 2 * pi * frequency_hz;
        const float decay_rate = rate * damping;
        const float swing_rate = rate * std::sqrt(1 - square(damping));
        const float decay = exponential(-decay_rate * elapsed);
        const float level = decay * cosine(swing_rate * elapsed);
        gap_from_speed = decay * (swing_rate > 0 ? sine(swing_rate * elapsed) / swing_rate : elapsed);
        gap_from_gap = level + decay_rate * gap_from_speed;
        speed_from_gap = -square(rate) * gap_from_speed;
        speed_from_speed = level - decay_rate * gap_from_speed;
        lag_s = 2 * damping / rate;
    }

    float elapsed_s;
    float lag_s;  // how far it trails a target that moves steadily
    float gap_from_gap;
    float gap_from_speed;
    float speed_from_gap;
    float speed_from_speed;
};

template <typename Value>
struct Spring {
    Value value{};
    Value velocity{};

    /// Pulls towards a target that holds still meanwhile.
    void follow(const Value& target, const SpringStep& step) {
        const Value gap = value - target;
        value = target + gap * step.gap_from_gap + velocity * step.gap_from_speed;
        velocity = gap * step.speed_from_gap + velocity * step.speed_from_speed;
    }

    /// For a spring that holds its offset from something: that thing moved steadily by `moved` meanwhile.
    /// Offsets stay small, so a follower far from the origin loses no precision.
    void trail(const Value& moved, const SpringStep& step) {
        if (step.elapsed_s <= 0) return;
        const Value pace = moved / step.elapsed_s;
        velocity -= pace;
        follow(pace * -step.lag_s, step);
        velocity += pace;
    }
};

/// From 0 at `from` to 1 at `to`, starting and ending at rest. `from` may be the greater.
constexpr float ease_between(float from, float to, float value) {
    const float share = saturate((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

}  // namespace tidefold
