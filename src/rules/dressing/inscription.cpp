#include "tidefold/rules/dressing/inscription.hpp"

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {

void Inscription::describe(Fields& fields) {
    read_hint_text(fields, "words", words);
    fields.require("words");
    if (words.find_first_not_of(" \t\r\n") == std::string::npos) fields.reject("words", "it is empty; fill it in");
    fields.number("height_m", height_m, {0.02f, 50}, "Of one line.");
    fields.colour("colour", colour, "Of the letters. Key caps keep their own.");
    fields.choice("style", style, {"paint", "luminous"}, "Paint takes the light of the surface under it.");
    fields.choice("align", align, {"left", "centre", "right"}, "Which part of each line is at the origin.");
    fields.flag("bold", bold, "Heavier letters, inside a dark edge.");
    fields.number("edge", edge, {0, 1}, "How opaque that edge is.");
    fields.number("wear", wear, {0, 0.6f}, "About the share of the paint that has worn thin.");
    fields.number("range_m", range_m, {1, 1000}, "It has faded away at this distance from what the camera looks at.");
    if (style == Style::luminous && fields.given("wear")) fields.reject("wear", "only paint wears; remove it");
}

}  // namespace tidefold
