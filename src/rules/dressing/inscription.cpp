#include "tidefold/rules/dressing/inscription.hpp"

#include <algorithm>

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {

void Inscription::describe(Fields& fields) {
    read_hint_text(fields, "words", words);
    fields.require("words");
    std::erase(words, '\r');
    if (words.find_first_not_of(" \t\n") == std::string::npos) fields.reject("words", "it is empty; fill it in");
    if (std::ranges::any_of(words, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }))
        fields.reject("words", "it holds a tab or another control character; use spaces and \\n");
    fields.number("height_m", height_m, {0.02f, 50}, "Of one line.");
    fields.colour("colour", colour, "Of the letters. Key caps keep their own.");
    fields.choice("style", style, {"paint", "luminous"}, "Paint takes the light of the surface under it.");
    fields.choice("align", align, {"left", "centre", "right"}, "Which part of each line is at the origin.");
    fields.flag("bold", bold, "Heavier letters, inside a dark edge.");
    fields.number("edge", edge, {0, 1}, "How opaque that edge is.");
    fields.flag("backed", backed, "Lays a dark stroke under each line, for a busy surface.");
    fields.number("wear", wear, {0, 0.6f}, "About the share of the paint that has worn thin.");
    fields.number("range_m", range_m, {1, 1000}, "It has faded away at this distance from what the camera looks at.");
    if (style == Style::luminous && fields.given("wear")) fields.reject("wear", "only paint wears; remove it");
}

}  // namespace tidefold
