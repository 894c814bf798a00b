#include "tidefold/rules/command.hpp"

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

constexpr float full_stick = 127;
constexpr float steps_per_radian = 32768 / pi;

Vec2 within_circle(Vec2 stick) {
    return stick / glm::max(glm::length(stick), 1.0f);
}

}  // namespace

void Command::set_stick(Vec2 stick) {
    const Vec2 steps = glm::round(within_circle(stick) * full_stick);
    move_right = static_cast<std::int8_t>(steps.x);
    move_ahead = static_cast<std::int8_t>(steps.y);
}

Vec2 Command::stick() const {
    return within_circle(Vec2(move_right, move_ahead) / full_stick);
}

std::int16_t quantise_angle(float angle) {
    return static_cast<std::int16_t>(static_cast<int>(std::round(wrap_angle(angle) * steps_per_radian)));
}

float angle_of(std::int16_t quantised) {
    return static_cast<float>(quantised) / steps_per_radian;
}

}  // namespace tidefold
