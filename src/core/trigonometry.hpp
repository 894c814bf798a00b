// Built from additions, products, quotients and square roots alone, which IEEE 754 fixes to the bit.
// The standard library's versions differ between platforms, so rules and generators use these.
#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

float sine(float angle);
float cosine(float angle);
/// The angle of (x, y), from -pi to pi.
float arc_tangent(float y, float x);
float exponential(float power);
/// The natural logarithm of a positive value.
float logarithm(float value);
/// Zero for a base of zero or less.
float raise(float base, float power);

/// The same direction, from -pi to pi.
float wrap_angle(float angle);

/// Yaw 0 faces -Z and grows to the left, so yaw -pi/2 faces +X. Pitch grows upwards.
Vec3 direction_of(float yaw, float pitch = 0);
float yaw_of(const Vec3& direction);

/// Rolls about Z, then pitches about X, then yaws about Y. Its columns are right, up and back.
Mat3 rotation(float yaw, float pitch = 0, float roll = 0);
Mat4 make_transform(const Vec3& position, const Mat3& turn = Mat3(1), const Vec3& scale = Vec3(1));

/// The share of a gap that closes in `elapsed_s`, when half of it closes every `half_life_s`.
float approach_share(float elapsed_s, float half_life_s);

}  // namespace tidefold
