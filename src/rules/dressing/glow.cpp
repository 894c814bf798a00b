#include "tidefold/rules/dressing/glow.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void Glow::describe(Fields& fields) {
    float strength = 1;
    fields.vector("size", size, {0.1f, 200}, "Of the box that glows.");
    fields.colour("colour", colour, "Of its light.");
    fields.number("strength", strength, {0, 1000}, "Multiplies the colour: the light just over a very wide one.");
    fields.number("flicker", flicker, {0, 1}, "The share of its light that comes and goes.");
    colour *= strength;
}

}  // namespace tidefold
