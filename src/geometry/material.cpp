#include "tidefold/geometry/material.hpp"

#include "tidefold/core/fields.hpp"
#include "tidefold/geometry/patterns.hpp"

namespace tidefold {

void Material::describe(Fields& fields) {
    constexpr Range share{0, 1};
    fields.require("name");
    fields.text("name", name, "What levels and generators call it.");
    fields.colour("colour", colour, "Multiplies the colour of each vertex.");
    fields.number("metallic", metallic, share, "1 for bare metal, whose highlights take its colour.");
    fields.number("smoothness", smoothness, share, "How tight and bright its highlights are.");
    fields.number("emission", emission, {0, 16}, "The share of its own colour that it gives off.");
    fields.vector("occlusion_remap", occlusion_remap, share,
                  "The ambient light left where it is wholly occluded, and where it is open.");
    fields.option("pattern", pattern, pattern_names(), "The tile that shades it and shapes its patches.");
    fields.colour("accent", accent, "What worn patches show: rust, bare brick, the road under its paint.");
    fields.number("wear", wear, share, "The share of it that shows the accent.");
    fields.number("moss", moss, share, "The share that moss covers where it is wholly damp.");
    fields.number("puddles", puddles, share, "The share of its upward faces that is under water.");
    fields.flag("foliage", foliage, "Light wraps round it, and it has no outlines.");
    fields.flag("reserved", reserved, "It keeps its colour when the world is flat.");
    fields.flag("double_sided", double_sided, "Its faces are drawn from behind too.");
    fields.choice("surface", surface, {"stone", "asphalt", "earth", "grass", "metal", "wood", "glass", "water"},
                  "What a body standing on it feels underfoot.");
}

}  // namespace tidefold
