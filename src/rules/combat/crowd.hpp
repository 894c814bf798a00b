// Fighters do not walk through each other. Flat, those in each other's run meet along the lane, whatever their depths.
#pragma once

#include <array>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// What those round a fighter do to its step.
class Jostle {
public:
    /// The Ferrier looks at every enemy. An enemy looks at the Ferrier and its `neighbours`.
    Jostle(const World& world, const Level& level, FighterId id);

    [[nodiscard]] bool touches() const { return count_ > 0; }
    /// The part of a level velocity that carries it into nobody during this tick.
    [[nodiscard]] Vec3 allow(Vec3 velocity) const;
    /// The velocity that parts it from those that it overlaps.
    [[nodiscard]] const Vec3& shove() const { return shove_; }

private:
    struct Touch {
        Vec3 towards;
        float gap_m;
    };

    void meet(const World& world, const Level& level, FighterId id, FighterId other);

    std::array<Touch, 8> touches_{};  // the nearest
    int count_ = 0;
    Vec3 shove_{0};
};

/// Renews the `neighbours` of enemies that are awake, each in its turn. Each looks at a bounded number of others.
void find_neighbours(World& world, const Level& level);

/// The level distance between two fighters' capsules, as the first meets the second. Negative where they overlap.
[[nodiscard]] float gap_between(const World& world, const Level& level, FighterId id, FighterId other);

}  // namespace tidefold
