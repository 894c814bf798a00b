#pragma once

#include <string_view>

#include "tidefold/view/hud/hud_art.hpp"
#include "tidefold/view/hud/hud_canvas.hpp"
#include "tidefold/view/hud/prompts.hpp"

namespace tidefold {

/// Draws words on a dark plate whose bottom is centred on `foot`, or as near as the window allows. Lines wrap.
/// An action's name in braces, such as {jump}, is shown as its key caps.
void draw_caption(HudCanvas& canvas, std::string_view words, const Prompts& prompts, Int2 foot, Rgba ink = hud_ink);

/// The same words on one line, with no plate. `position` is its top left.
void draw_line(HudCanvas& canvas, std::string_view words, const Prompts& prompts, Int2 position, Rgba ink, bool bold);
[[nodiscard]] int line_width(HudCanvas& canvas, std::string_view words, const Prompts& prompts, bool bold);

/// Draws a prompt's key caps side by side.
void draw_keys(HudCanvas& canvas, const Prompt& prompt, Int2 position);
[[nodiscard]] int keys_width(HudCanvas& canvas, const Prompt& prompt);

}  // namespace tidefold
