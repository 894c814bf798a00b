#pragma once

#include <vector>

#include "tidefold/rules/world.hpp"

namespace tidefold {

struct ShownFighter {
    Body body;
    int move = no_move;
    float move_ticks = 0;
};

/// The world as it is drawn, between two ticks. The camera and the figures read the same one, so they cannot jitter
/// against each other.
struct Snapshot {
    Snapshot(const World& previous, const World& current, float share);

    /// It refers to the level and to this snapshot.
    [[nodiscard]] Surroundings surroundings(const Level& level, const World& current) const;
    /// How what a body stands on or hangs from has moved since an earlier snapshot.
    [[nodiscard]] Mat4 carried_since(const Snapshot& earlier, const Body& body) const;
    [[nodiscard]] float seconds_since(const Snapshot& earlier) const;

    int tick;
    float blend;  // 1 is `tick` itself
    Body hero;
    std::vector<ShownFighter> fighters;  // by id, so the first is the Ferrier
    std::vector<MovingSolid> solids;
    std::vector<SolidPose> poses;  // of the actors
};

}  // namespace tidefold
