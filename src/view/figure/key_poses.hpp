#pragma once

#include <vector>

#include "tidefold/core/curve.hpp"
#include "tidefold/view/figure/posture.hpp"

namespace tidefold {

/// A move's phase at its end.
inline constexpr float last_phase = 3;

/// The key poses of one move. Each part runs smoothly through only the keys that name it, and never overshoots them:
/// that is left to the springs.
struct KeyPoses {
    std::array<std::vector<CurveKey>, Posture::part_count> keys;  // timed by phase, and in order
    float limp_from = infinity;                                   // the phase at which the body collapses

    [[nodiscard]] bool moves(Posture::Part part) const { return !keys[part].empty(); }
    /// For a part that it `moves`. The part leaves `first` at phase 0 and reaches `last` at the end, unless it has keys
    /// there.
    [[nodiscard]] Vec3 at(Posture::Part part, float phase, const Vec3& first, const Vec3& last) const;
};

}  // namespace tidefold
