// What a bot means to do for the next second of a fight, and what it expects to come of that.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

struct Plan {
    enum class Kind : std::uint8_t { walk, jump, roll, guard, attack, jump_attack, heal, fold };

    Kind kind = Kind::walk;
    Vec3 way{0};           // for the stick: level, and at most 1 long
    FighterId target = 0;  // to lock on to
    int age_ticks = 0;

    /// Sets the stick, the buttons and the target for this tick, and grows a tick older.
    void give(const World& world, const Level& level, Command& command);
};

struct Forecast {
    static constexpr int never = 1000;

    int hurt_ticks = never;  // until the Ferrier is wounded, or goes over an edge
    int damage_dealt = 0;
    bool critical = false;
    int busy_ticks = 0;  // until they could next dodge

    [[nodiscard]] bool safe() const { return hurt_ticks == never; }
};

/// Whether a blow or a shot is on its way.
[[nodiscard]] bool is_threatened(const World& world, const Level& level);

/// Imagines a plan. An attack or a heal is followed until the Ferrier is free again; anything else, until every blow
/// that has begun is over. `looking` gives the camera's angles.
[[nodiscard]] Forecast rehearse(Plan plan, World world, const Level& level, const Command& looking);

}  // namespace tidefold
