#include "tidefold/rules/dressing/title_menu.hpp"

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {

void TitleMenu::describe(Fields& fields) {
    read_required(fields, "starts", starts,
                  "The level that a game is played in: a name, or a path from this file's folder.");
    fields.number("height_m", height_m, {0.02f, 20}, "Of a line's letters.");
    spacing_m = height_m * 1.6f;
    fields.number("spacing_m", spacing_m, {0.02f, 50}, "From each line down to the next; by default, 1.6 heights.");
    fields.colour("colour", colour, "Of a line that is not chosen.");
    fields.colour("chosen_colour", chosen_colour, "Of the line that is.");
    fields.angle("turn", turn, {0, 30}, "How far the mouse or a stick turns the camera, either way.");
    fields.text("dust", dust, "One mote of the dust before the camera: the name of a file in content/effects.");
    fields.integer("motes", motes, {0, 2000}, "How many there are where the fog is deepest.");
    fields.text("veil", veil, "The look that hides the change of level: the name of a file in content/looks.");
}

}  // namespace tidefold
