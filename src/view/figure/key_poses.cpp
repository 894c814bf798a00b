#include "tidefold/view/figure/key_poses.hpp"

#include <algorithm>

namespace tidefold {

Vec3 KeyPoses::at(Posture::Part part, float phase, const Vec3& first, const Vec3& last) const {
    const std::vector<CurveKey>& own = keys[part];
    CurveKey end = own.back().time == last_phase ? own.back() : CurveKey{last_phase, last};
    // A body that has turned over once is upright again, and must not turn back.
    if (part == Posture::tumble) end.value += glm::round((own.back().value - end.value) / (2 * pi)) * (2 * pi);
    const auto key = [&](std::ptrdiff_t index) {
        return index < 0 ? CurveKey{0, first} : (index < std::ssize(own) ? own[index] : end);
    };
    const std::ptrdiff_t next = std::ranges::upper_bound(own, phase, {}, &CurveKey::time) - own.begin();
    return curve_through({key(next - 2), key(next - 1), key(next), key(next + 1)}, phase);
}

}  // namespace tidefold
