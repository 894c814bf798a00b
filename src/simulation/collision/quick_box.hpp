#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Four floats that GCC and Clang keep in one vector register. Each is rounded as it would be alone.
using Four = float __attribute__((vector_size(16)));

inline Four four_of(const Vec3& vector) {
    return Four{vector.x, vector.y, vector.z, 0};
}
inline Four least_of(Four left, Four right) {
    return left < right ? left : right;
}
inline Four most_of(Four left, Four right) {
    return left > right ? left : right;
}

/// A box for the inner loops, where most of a step's time goes on ruling faces out.
struct QuickBox {
    Four min;
    Four max;

    static QuickBox of(Four first, Four second, Four third) {
        return {least_of(first, least_of(second, third)), most_of(first, most_of(second, third))};
    }

    [[nodiscard]] bool is_within(float reach_m, const QuickBox& other) const {
        const Four gap = most_of(most_of(min - other.max, other.min - max), Four{});
        const Four squared = gap * gap;
        return squared[0] + squared[1] + squared[2] <= reach_m * reach_m;
    }
};

}  // namespace tidefold
