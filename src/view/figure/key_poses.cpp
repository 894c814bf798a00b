#include "tidefold/view/figure/key_poses.hpp"

#include <algorithm>

namespace tidefold {
namespace {

using Key = KeyPoses::Key;

/// The harmonic mean of the slopes on either side, or level at a turning point, so that the curve stays within its
/// keys.
Vec3 slope_at(const Key& before, const Key& key, const Key& after) {
    Vec3 slope(0);
    if (before.phase >= key.phase || after.phase <= key.phase) return slope;
    const Vec3 arriving = (key.value - before.value) / (key.phase - before.phase);
    const Vec3 leaving = (after.value - key.value) / (after.phase - key.phase);
    for (int axis = 0; axis < 3; ++axis) {
        const float product = arriving[axis] * leaving[axis];
        if (product > 0) slope[axis] = 2 * product / (arriving[axis] + leaving[axis]);
    }
    return slope;
}

}  // namespace

Vec3 KeyPoses::at(Posture::Part part, float phase, const Vec3& first, const Vec3& last) const {
    const std::vector<Key>& own = keys[part];
    Key end{last_phase, last};
    // A body that has turned over once is upright again, and must not turn back.
    if (part == Posture::tumble) end.value += glm::round((own.back().value - last) / (2 * pi)) * (2 * pi);
    const auto key = [&](std::ptrdiff_t index) {
        return index < 0 ? Key{0, first} : (index < std::ssize(own) ? own[index] : end);
    };
    const std::ptrdiff_t next = std::ranges::upper_bound(own, phase, {}, &Key::phase) - own.begin();
    const Key from = key(next - 1);
    const Key to = key(next);
    const float span = to.phase - from.phase;
    if (span <= 0) return from.value;
    return curve_between(from.value, slope_at(key(next - 2), from, to) * span, to.value,
                         slope_at(from, to, key(next + 1)) * span, ramp(from.phase, to.phase, phase));
}

}  // namespace tidefold
