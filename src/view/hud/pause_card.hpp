#pragma once

#include "tidefold/view/hud/hud_canvas.hpp"
#include "tidefold/view/hud/prompts.hpp"

namespace tidefold {

/// Lists the controls in as many columns as they need. In a window too narrow for them all, pages take turns.
void draw_pause_card(HudCanvas& canvas, Prompts prompts, float paused_s);

}  // namespace tidefold
