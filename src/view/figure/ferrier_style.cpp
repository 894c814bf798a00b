#include "tidefold/view/figure/ferrier_style.hpp"

#include "tidefold/core/toml_document.hpp"

namespace tidefold {

void FerrierColours::describe(Fields& fields) {
    const auto needed = [&fields](Fields::Text name, Vec3& colour, Fields::Text help) {
        fields.require(name);
        fields.colour(name, colour, help);
    };
    needed("coat", coat, "The coat and its sleeves.");
    needed("mantle", mantle, "The hood, and the cape over the shoulders.");
    needed("trim", trim, "Hems, cuffs and the lining.");
    needed("trousers", trousers, "Also the lantern's iron.");
    needed("leather", leather, "The boots, the belt and the purse.");
    needed("brass", brass, "The buckle and the clasp.");
    needed("skin", skin, "The face and hands.");
    needed("shadow", shadow, "The inside of the hood.");
    needed("scarf", scarf, "It keeps its colour when the world is flat.");
    needed("flame", flame, "The lantern, its light and the eyes. It too keeps its colour.");
}

void FerrierPoses::describe(Fields& fields) {
    const auto needed = [&fields](Fields::Text name, Posture& posture, Fields::Text help) {
        fields.require(name);
        fields.group(name, [&posture](Fields& inner) { posture.describe(inner); }, help);
    };
    needed("stand", stand, "At rest.");
    needed("breath", breath, "What a breath in adds to a stand.");
    needed("walk", walk, "The middle of a walk.");
    needed("run", run, "The middle of a run.");
    needed("sprint", sprint, "The middle of a sprint.");
    needed("swing", swing, "What a run adds as the left foot lands, and takes away as the right does.");
    needed("rise", rise, "Going up, with the left leg leading.");
    needed("leap", leap, "The top of a jump.");
    needed("fall", fall, "Coming down.");
    needed("hang", hang, "From a ledge, which places the hands.");
    needed("climb", climb, "Half way over a ledge.");
    needed("push", push, "Against a crate, which places the hands.");
    needed("raise", raise,
           "Holding up the lantern to fold. Its left hand and head replace the pose's, and its torso is added.");
    needed("slump", slump, "Dying.");
}

void FerrierStyle::describe(Fields& fields) {
    fields.require("colours");
    fields.require("poses");
    fields.group("colours", [this](Fields& inner) { colours.describe(inner); }, "Few, and far apart in tone.");
    fields.group("physique", [this](Fields& inner) { physique.describe(inner); }, "The lengths of the bones.");
    fields.group("gait", [this](Fields& inner) { gait.describe(inner); }, "How the feet step.");
    fields.group("poses", [this](Fields& inner) { poses.describe(inner); }, "The key poses that springs move between.");
    fields.number("coat_length_m", coat_length_m, {0.1f, 1}, "From the belt to the tips of the tails.");
    fields.number("scarf_length_m", scarf_length_m, {0.2f, 5}, "The longer end.");
    fields.vector("breeze", breeze, {-20, 20}, "The air's velocity, which stirs the scarf and the coat.");
    fields.number("lantern_light", lantern_light, {0, 100}, "The lantern's strength at one metre.");
    fields.number("lantern_range_m", lantern_range_m, {0.1f, 50}, "How far its light reaches.");
}

Result<FerrierStyle> load_ferrier_style(const std::filesystem::path& file) {
    FerrierStyle style;
    return read_toml_file(file,
                          [&style](Fields& fields) {
                              fields.version(1);
                              style.describe(fields);
                          })
        .map([&style] { return style; });
}

}  // namespace tidefold
