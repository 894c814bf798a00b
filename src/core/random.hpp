#pragma once

#include <cstdint>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// A seeded stream (SplitMix64). Draw once per statement: function arguments are evaluated in no fixed order.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : state_(seed) {}

    std::uint64_t bits() {
        state_ += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 up to, but not including, 1.
    float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24f; }
    float between(float least, float most) { return least + (most - least) * unit(); }
    float spread(float reach) { return between(-reach, reach); }
    /// From 0 to `count - 1`.
    int below(int count) { return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }
    bool chance(float probability) { return unit() < probability; }

    Vec3 in_box(const Vec3& reach) {
        const float x = spread(reach.x);
        const float y = spread(reach.y);
        const float z = spread(reach.z);
        return {x, y, z};
    }

    Vec3 in_ball() {
        for (;;) {
            const Vec3 point = in_box(Vec3(1));
            if (length_squared(point) <= 1) return point;
        }
    }

    /// A stream of its own, so that what is drawn from it does not shift what is drawn from this one.
    Random split() { return Random(bits()); }

private:
    std::uint64_t state_;
};

}  // namespace tidefold
