#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/rules/command.hpp"
#include "tidefold/rules/events.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/rules/progress/progress.hpp"
#include "tidefold/rules/stick.hpp"

namespace tidefold {

/// Everything that changes, as a plain value: copy it to branch, keep it to rewind.
struct World {
    int tick = 0;  // how many have been stepped
    Body hero;
    Fighter fighter;       // the Ferrier's
    bool pushing = false;  // against a crate
    SolidId pushed = no_solid;
    Vec3 push{0};
    int dying_ticks = 0;  // left until the Ferrier returns; 0 while alive
    Spawn checkpoint;
    Buttons held;
    StickMemory stick;

    std::vector<ActorState> actors;  // these four match the level's, index for index
    std::vector<WireState> wires;
    std::vector<MovingSolid> solids;
    std::vector<Enemy> enemies;
    std::vector<Shot> shots;

    Progress progress;
    Abilities abilities;
    bool peaceful = false;  // there are no enemies, and each counts as slain once the Ferrier comes to its post
    int coins = 0;
    int folds = 0;  // from deep to flat
    int deaths = 0;
    bool finished = false;  // the goal has been reached; play may go on
};

/// The level's start, with the Ferrier standing at its spawn point.
[[nodiscard]] World make_world(const Level& level);
/// The same with the Ferrier elsewhere, as a named view has them.
[[nodiscard]] World make_world(const Level& level, const Spawn& hero);

/// A body at rest on the floor at a place, or falling from it if there is no floor just below.
[[nodiscard]] Body standing_body(const Level& level, const World& world, const Spawn& place);

/// It refers to both arguments.
[[nodiscard]] Surroundings surroundings_of(const Level& level, const World& world);

[[nodiscard]] std::uint64_t state_hash(const World& world);

/// The mover's own part of a tick, for checking it against the fold's rules.
struct HeroStep {
    bool stepped = false;  // not while dying
    Body before;
    Body after;
    Intent intent;
    StepReport report;
};

/// Exactly one tick. It only posts events: the caller delivers them, and must, or they pile up.
HeroStep step(World& world, const Level& level, const Command& command, GameEvents& events);

}  // namespace tidefold
