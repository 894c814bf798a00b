// Shake, rumble and flashes. Each is a function of the time since its causes, so frame rate plays no part.
#pragma once

#include <array>
#include <vector>

#include "tidefold/view/effects/feedback.hpp"

namespace tidefold {

/// Trauma adds up to 1 and ebbs steadily. The camera moves by its square, so small knocks stay small.
class Shake {
public:
    explicit Shake(const ShakeStyle& style) : style_(style) {}

    void add(float trauma, double now_s);
    /// In half heights of the picture.
    [[nodiscard]] Vec2 offset(double now_s) const;

private:
    [[nodiscard]] float trauma_at(double now_s) const;

    ShakeStyle style_;
    float trauma_ = 0;
    double since_s_ = 0;
};

/// Each motor runs at the strongest of the pulses that are dying away.
class Rumble {
public:
    void add(Vec2 motors, float lasts_s, double now_s);
    [[nodiscard]] Vec2 motors(double now_s) const;

private:
    struct Pulse {
        Vec2 motors;
        float lasts_s;
        double since_s;
    };

    std::vector<Pulse> pulses_;
};

/// Lets no more than three flashes begin in any second. Those of one moment count as one.
class FlashLimit {
public:
    [[nodiscard]] bool admit(double now_s);

private:
    std::array<double, 3> latest_s_{-infinity, -infinity, -infinity};  // oldest first
};

}  // namespace tidefold
