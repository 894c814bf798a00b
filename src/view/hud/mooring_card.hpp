#pragma once

#include "tidefold/view/hud/hud_art.hpp"
#include "tidefold/view/hud/hud_canvas.hpp"
#include "tidefold/view/hud/hud_facts.hpp"
#include "tidefold/view/hud/prompts.hpp"

namespace tidefold {

/// The levelling menu, beside the Ferrier. `glow` lights the chosen row, from 1 as a level is bought down to 0.
void draw_mooring_card(HudCanvas& canvas, const HudArt& art, const MooringFacts& facts, int coins, float glow,
                       const Prompts& prompts);

}  // namespace tidefold
