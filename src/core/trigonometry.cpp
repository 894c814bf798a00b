#include "tidefold/core/trigonometry.hpp"

#include <algorithm>
#include <cmath>

namespace tidefold {
namespace {

constexpr double half_turn = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;

double wrapped(double angle) {
    return angle - std::floor(angle / (2 * half_turn) + 0.5) * (2 * half_turn);
}

float sine_series(double angle) {
    double x = wrapped(angle);
    if (std::abs(x) > half_turn / 2) x = std::copysign(half_turn, x) - x;
    const double xx = x * x;
    double sum = 1;
    for (const double step : {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6}) sum = 1 - sum * xx * step;
    return static_cast<float>(x * sum);
}

/// x + sign x^3/3 + x^5/5 + sign x^7/7 ...: the arc tangent for sign -1, the hyperbolic one for +1.
double odd_series(double x, double sign) {
    double sum = 0;
    for (int term = 17; term > 0; term -= 2) sum = 1.0 / term + sign * x * x * sum;
    return x * sum;
}

}  // namespace

float sine(float angle) {
    return sine_series(angle);
}
float cosine(float angle) {
    return sine_series(angle + half_turn / 2);
}

float arc_tangent(float y, float x) {
    const double across = std::abs(x);
    const double rise = std::abs(y);
    if (across == 0 && rise == 0) return 0;
    const double ratio = std::min(across, rise) / std::max(across, rise);
    // Halving the angle keeps the series short.
    double angle = 2 * odd_series(ratio / (1 + std::sqrt(1 + ratio * ratio)), -1);
    if (rise > across) angle = half_turn / 2 - angle;
    if (x < 0) angle = half_turn - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

float exponential(float power) {
    const double bounded = std::clamp(static_cast<double>(power), -110.0, 88.0);
    const double doublings = std::floor(bounded / log_of_two + 0.5);
    const double rest = bounded - doublings * log_of_two;
    double sum = 1;
    for (int term = 8; term > 0; --term) sum = 1 + sum * rest / term;
    return static_cast<float>(std::ldexp(sum, static_cast<int>(doublings)));
}

float logarithm(float value) {
    int doublings = 0;
    const double fraction = std::frexp(static_cast<double>(value), &doublings);
    return static_cast<float>(2 * odd_series((fraction - 1) / (fraction + 1), 1) + doublings * log_of_two);
}

float raise(float base, float power) {
    return base > 0 ? exponential(logarithm(base) * power) : 0;
}

float wrap_angle(float angle) {
    return static_cast<float>(wrapped(angle));
}

Vec3 direction_of(float yaw, float pitch) {
    const float level = cosine(pitch);
    return {-sine(yaw) * level, sine(pitch), -cosine(yaw) * level};
}

float yaw_of(const Vec3& direction) {
    return arc_tangent(-direction.x, -direction.z);
}

Mat3 rotation(float yaw, float pitch, float roll) {
    const Vec3 right{cosine(yaw), 0, -sine(yaw)};
    const Vec3 back = -direction_of(yaw, pitch);
    const Vec3 up = glm::cross(back, right);
    const float level = cosine(roll);
    const float lean = sine(roll);
    return {right * level + up * lean, up * level - right * lean, back};
}

Mat4 make_transform(const Vec3& position, const Mat3& turn, const Vec3& scale) {
    return {Vec4(turn[0] * scale.x, 0), Vec4(turn[1] * scale.y, 0), Vec4(turn[2] * scale.z, 0), Vec4(position, 1)};
}

float approach_share(float elapsed_s, float half_life_s) {
    return 1 - exponential(-elapsed_s / half_life_s * static_cast<float>(log_of_two));
}

}  // namespace tidefold
