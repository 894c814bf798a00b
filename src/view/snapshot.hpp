#pragma once

#include <vector>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// The world as it is drawn, between two ticks. The camera and the figures read the same one, so they cannot jitter
/// against each other.
struct Snapshot {
    Snapshot(const World& previous, const World& current, float share);

    /// It refers to the level and to this snapshot.
    [[nodiscard]] Surroundings surroundings(const Level& level, const World& current) const;
    /// How what the Ferrier stands on or hangs from has moved since an earlier snapshot.
    [[nodiscard]] Mat4 carried_since(const Snapshot& earlier) const;
    [[nodiscard]] float seconds_since(const Snapshot& earlier) const;

    int tick;
    float blend;  // 1 is `tick` itself
    Body hero;
    std::vector<MovingSolid> solids;
};

}  // namespace tidefold
