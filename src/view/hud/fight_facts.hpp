// Reads a world and its events for the HUD.
#pragma once

#include "tidefold/core/viewpoint.hpp"
#include "tidefold/rules/world.hpp"
#include "tidefold/view/fight_quarry.hpp"
#include "tidefold/view/hud/hud.hpp"

namespace tidefold {

/// Whether a level has a use for health, stamina and the flask.
[[nodiscard]] bool has_fights(const Level& level);

/// Adds the vitals, the enemies, the mooring, and the prompt of a riposte or a rest.
void add_fight_facts(HudFacts& facts, const BlendedWorld& worlds, const Viewpoint& viewpoint, int menu_row);

/// The HUD and the level must outlive the last delivery of `events`.
void announce_fights(Hud& hud, const Level& level, GameEvents& events);

}  // namespace tidefold
