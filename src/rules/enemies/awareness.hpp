// What an enemy knows of the Ferrier, and the mood that follows from it.
#pragma once

#include "tidefold/rules/enemies/thinker.hpp"

namespace tidefold {

/// Looks, listens and feels its wounds, then notices, searches or gives up.
void perceive(Thinker& thinker);

/// Whether a picture, from its wall, sees a flat Ferrier.
[[nodiscard]] bool sees_from_wall(const Thinker& thinker);

/// Starts its fight, and later tells its neighbours.
void rouse(Thinker& thinker);

void set_mood(Thinker& thinker, Mood mood);

}  // namespace tidefold
