#pragma once

#include <span>

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// One enemy's tick in progress: what the parts of its mind share.
struct Thinker {
    /// `live_hazards` are the actors that would kill it just now.
    Thinker(World& in_world, const Level& in_level, int enemy, std::span<const int> live_hazards, GameEvents& posted);

    World& world;
    const Level& level;
    GameEvents& events;
    std::span<const int> hazards;
    FighterId id;
    const EnemyPost& post;
    const Creature& creature;
    const Temper& temper;
    Body& body;
    Fighter& fighter;
    Mind& mind;
    Surroundings surroundings;
    Vec3 quarry;       // the Ferrier's feet, as it meets them
    Vec3 to_quarry;    // level
    float distance_m;  // the length of that

    [[nodiscard]] const Manner& manner() const { return temper.manner(body.fold.flat); }
    /// It has only just been roused, and does nothing yet.
    [[nodiscard]] bool is_startled() const { return mind.mood_ticks < temper.startle_ticks; }
    /// It has had its turn for long without finding a move, and stops being choosy.
    [[nodiscard]] bool is_impatient() const { return mind.has_turn && mind.ready_ticks >= temper.patience_ticks; }
    /// The level way to a place. Flat, only its part along the lane.
    [[nodiscard]] Vec3 offset_to(const Vec3& place) const;
};

}  // namespace tidefold
