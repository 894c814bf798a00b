// Reads a world for the camera.
#pragma once

#include <optional>

#include "tidefold/rules/world.hpp"
#include "tidefold/simulation/camera/quarry.hpp"

namespace tidefold {

/// The two ticks that a frame lies between.
struct BlendedWorld {
    const Level& level;
    const World& previous;
    const World& current;
    float blend;
};

/// A fighter's capsule, as it is drawn.
[[nodiscard]] Quarry quarry_of(const BlendedWorld& worlds, FighterId id);

/// What the Ferrier is locked on to, or 0.
[[nodiscard]] FighterId locked_target(const Level& level, const World& world);

/// What the Ferrier is locked on to; or else a boss that is fighting or falling; or else the nearest that fights them.
[[nodiscard]] std::optional<Quarry> fight_quarry(const BlendedWorld& worlds);

}  // namespace tidefold
