#include "tidefold/geometry/caustic.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void Caustic::describe(Fields& fields) {
    constexpr Range share{0, 1};
    fields.vector("size", size, {0.1f, 200}, "Of the box that it is cast down through.");
    fields.require("size");
    fields.number("fade_m", fade_m, {0.01f, 100}, "How far inside the box it is whole.");
    fields.vector("tiling", tiling, {0.05f, 8}, "Cells to a metre, along its x and z.");
    fields.vector("offset", offset, {-1000, 1000}, "Shifts the pattern, in cells.");
    fields.vector("drift", drift, {-8, 8}, "Cells a second that the pattern slides.");
    fields.number("speed", speed, {0, 4}, "How quickly the cells change; 0 holds them still.");
    fields.number("power", power, {0.1f, 40}, "Higher makes the lines thinner and sharper.");
    fields.colour("tint", tint, "Of its light.");
    fields.number("alpha", alpha, share, "How much of it shows.");
    fields.number("emission", emission, {0, 16}, "The light in its brightest lines.");
    fields.number("smoothness", smoothness, share, "How tight and bright a sheen it has, seen towards its source.");
    fields.number("metallic", metallic, share, "At 1 it is all sheen, in its tint; at 0 the sheen is faint and white.");
    fields.number("occlusion", occlusion, share, "How far it is kept out of corners.");
}

}  // namespace tidefold
