#pragma once

#include <array>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// A cubic with a given slope at each end.
inline Vec3 curve_between(const Vec3& from, const Vec3& leaving, const Vec3& to, const Vec3& arriving, float share) {
    const float rest = 1 - share;
    return glm::mix(from, to, square(share) * (3 - 2 * share)) + (leaving * rest - arriving * share) * (share * rest);
}

struct CurveKey {
    float time = 0;
    Vec3 value{0};
};

/// The slope at the middle of three keys. It is level wherever they turn back, so that no key is overshot.
inline Vec3 slope_between(const CurveKey& before, const CurveKey& key, const CurveKey& after) {
    Vec3 slope(0);
    if (key.time <= before.time || after.time <= key.time) return slope;
    const Vec3 in = (key.value - before.value) / (key.time - before.time);
    const Vec3 out = (after.value - key.value) / (after.time - key.time);
    for (int axis = 0; axis < 3; ++axis) {
        if (in[axis] * out[axis] > 0) slope[axis] = 2 * in[axis] * out[axis] / (in[axis] + out[axis]);
    }
    return slope;
}

/// A smooth curve between the middle two of four keys, which stays within them.
inline Vec3 curve_through(const std::array<CurveKey, 4>& keys, float time) {
    const auto& [first, from, to, last] = keys;
    const float span = to.time - from.time;
    if (span <= 0) return to.value;
    return curve_between(from.value, slope_between(first, from, to) * span, to.value,
                         slope_between(from, to, last) * span, ramp(from.time, to.time, time));
}

}  // namespace tidefold
