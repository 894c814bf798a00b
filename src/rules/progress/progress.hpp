#pragma once

#include "tidefold/core/math.hpp"

namespace tidefold {

class Hasher;

/// What coins have bought, and those that lie where the Ferrier fell.
struct Progress {
    int vigour = 0;
    int stamina = 0;
    int strength = 0;
    int lost_coins = 0;
    Vec3 lost_at{0};
    int resting_at = -1;  // a mooring's actor

    void hash(Hasher& hasher) const;
    bool operator==(const Progress&) const = default;
};

}  // namespace tidefold
