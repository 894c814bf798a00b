#include "tidefold/view/figure/old_figure.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr std::string_view ferrier_text =
#include "ferrier_figure.inc"
    ;

constexpr std::array<Fields::Text, 10> colour_names{"coat",  "mantle", "trim",   "trousers", "leather",
                                                    "brass", "skin",   "shadow", "scarf",    "flame"};

void describe_colours(Fields& fields, FigureStyle& style) {
    for (const Fields::Text name : colour_names) {
        Vec3 colour(1);
        fields.colour(name, colour, "Replaces the paint of this name.");
        fields.require(name);
        style.skin.recolour(name, colour);
        if (name != "flame") continue;
        for (LampStyle& lamp : style.outfit.lamps) lamp.colour = colour;
    }
}

void describe_poses(Fields& fields, FigurePoses& poses) {
    const auto needed = [&fields](Fields::Text name, Posture& posture, bool on_ground) {
        std::fill_n(posture.parts.begin(), Posture::right_toe + 1, Vec3(0));
        fields.group(name, [&posture](Fields& inner) { posture.describe(inner); }, "A key pose.");
        fields.require(name);
        // A height did not lift a foot off the ground then.
        for (const Side side : left_and_right) posture[Posture::foot(side)].y *= on_ground ? 0 : 1;
    };
    needed("stand", poses.stand, true);
    needed("breath", poses.breath, true);
    needed("walk", poses.walk, true);
    needed("run", poses.run, true);
    needed("sprint", poses.sprint, true);
    needed("swing", poses.swing, true);
    needed("rise", poses.rise, false);
    needed("leap", poses.leap, false);
    needed("fall", poses.fall, false);
    needed("hang", poses.hang, false);
    needed("climb", poses.climb, false);
    needed("push", poses.push, true);
    needed("raise", poses.raise, true);
    needed("slump", poses.slump, true);
}

}  // namespace

TomlDocument built_in_ferrier() {
    return TomlDocument::parse(ferrier_text, "the built-in figures/ferrier.toml").value();
}

void describe_old_figure(Fields& fields, FigureStyle& style) {
    fields.require("colours");
    fields.require("poses");
    fields.group("colours", [&](Fields& inner) { describe_colours(inner, style); }, "Few, and far apart in tone.");
    style.physique = {};
    style.gait = {};
    fields.group("physique", [&](Fields& inner) { style.physique.describe(inner); }, "The lengths of the bones.");
    fields.group("gait", [&](Fields& inner) { style.gait.describe(inner); }, "How the feet step.");
    fields.group("poses", [&](Fields& inner) { describe_poses(inner, style.poses); }, "What springs move between.");

    OutfitStyle& outfit = style.outfit;
    float coat_length_m = 0.62f;
    float scarf_length_m = 1.45f;
    LampStyle lantern;
    outfit.breeze = OutfitStyle{}.breeze;
    fields.number("coat_length_m", coat_length_m, {0.1f, 1}, "From the belt to the tips of the tails.");
    fields.number("scarf_length_m", scarf_length_m, {0.2f, 5}, "The longer end.");
    fields.vector("breeze", outfit.breeze, {-20, 20}, "The air's velocity, which stirs the scarf and the coat.");
    fields.number("lantern_light", lantern.light, {0, 100}, "The lantern's strength at one metre.");
    fields.number("lantern_range_m", lantern.range_m, {0.1f, 50}, "How far its light reaches.");

    for (ClothStyle& cloth : outfit.cloths) cloth.length_m = coat_length_m;
    float longest_m = 0;
    for (const StrandStyle& strand : outfit.strands) longest_m = std::max(longest_m, strand.length_m);
    for (StrandStyle& strand : outfit.strands) strand.length_m *= scarf_length_m / longest_m;
    for (LampStyle& lamp : outfit.lamps) {
        lamp.light = lantern.light;
        lamp.range_m = lantern.range_m;
    }
}

}  // namespace tidefold
