#include "tidefold/view/effects/jolts.hpp"

#include <algorithm>

#include "tidefold/core/noise.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

float Shake::trauma_at(double now_s) const {
    return std::max(trauma_ - static_cast<float>(now_s - since_s_) / style_.fade_s, 0.0f);
}

void Shake::add(float trauma, double now_s) {
    if (trauma <= 0) return;
    // The sum of the squares, so that two knocks together are a little more than either.
    trauma_ = std::min(std::sqrt(square(trauma_at(now_s)) + square(trauma)), 1.0f);
    since_s_ = now_s;
}

Vec2 Shake::offset(double now_s) const {
    const float trauma = trauma_at(now_s);
    if (trauma == 0) return Vec2(0);
    // It starts with a kick, which plain noise would often lack.
    const float turns = static_cast<float>(now_s - since_s_) * style_.rate;
    const float sway = 2 * value_noise({turns, static_cast<float>(std::fmod(since_s_ * 7, 64))}, 1) - 1;
    return Vec2(sway, cosine(turns * pi)) * (square(trauma) * style_.reach);
}

void Rumble::add(Vec2 motors, float lasts_s, double now_s) {
    std::erase_if(pulses_, [now_s](const Pulse& pulse) { return now_s > pulse.since_s + pulse.lasts_s; });
    if (motors != Vec2(0)) pulses_.push_back({motors, lasts_s, now_s});
}

Vec2 Rumble::motors(double now_s) const {
    Vec2 strongest(0);
    for (const Pulse& pulse : pulses_) {
        // A motor needs tens of milliseconds to spin up, so the first half is at full speed.
        const float left = ramp(pulse.lasts_s, pulse.lasts_s / 2, static_cast<float>(now_s - pulse.since_s));
        strongest = glm::max(strongest, pulse.motors * left);
    }
    return strongest;
}

bool FlashLimit::admit(double now_s) {
    if (latest_s_.back() == now_s) return true;
    if (now_s - latest_s_.front() <= 1) return false;
    latest_s_ = {latest_s_[1], latest_s_[2], now_s};
    return true;
}

}  // namespace tidefold
