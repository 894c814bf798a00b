#include "tidefold/view/figure/outfit_style.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/wording.hpp"

namespace tidefold {
namespace {

void describe_paint(Fields& fields, Fields::Text key, std::string& paint, const Skin& skin, Fields::Text help) {
    fields.text(key, paint, help);
    if (!fields.given(key) || skin.paint(paint)) return;
    std::vector<std::string> names;
    for (const Material& material : skin.materials()) names.push_back(material.name);
    fields.reject(key, unknown_name("paint", paint, names));
}

template <typename Style, typename... Context>
void describe_each(Fields& fields, Fields::Text key, std::vector<Style>& styles, Fields::Text help,
                   const Context&... context) {
    fields.list(
        key,
        [&](Fields& inner) {
            styles.emplace_back().describe(inner, context...);
            if (styles.size() <= OutfitStyle::most_of_each) return;
            fields.reject(key, "it has more than " + std::to_string(OutfitStyle::most_of_each) + "; remove some");
        },
        help);
}

}  // namespace

void PlaceOnBone::describe(Fields& fields) {
    fields.require("bone");
    auto index = static_cast<int>(bone);
    fields.option("bone", index, bone_names, "What it is fixed to.");
    bone = static_cast<BoneName>(index);
    fields.vector("at", at, {-20, 20}, "Metres right, up and ahead on that bone.");
}

std::vector<Vec3> ClothStyle::cut() const {
    constexpr std::array<float, 5> rags{0.2f, 1, 0, 0.7f, 0.1f};
    std::vector<Vec3> points;
    for (int row = 0; row <= rows; ++row) {
        const float down = static_cast<float>(row) / static_cast<float>(rows);
        for (int column = 0; column < columns; ++column) {
            const float round = glm::mix(from, to, static_cast<float>(column) / static_cast<float>(columns - 1));
            const Vec3 outward(sine(round), 0, -cosine(round));
            const float own_m = length_m * glm::mix(1.0f, front, (1 - outward.z) / 2) *
                                (1 - ragged * rags[static_cast<std::size_t>(column) % rags.size()]);
            // It stands out over the hips at once, and hangs straighter below.
            const float out = sine(flare) * glm::mix(down, std::sqrt(down), 0.5f);
            points.push_back(place.at * Vec3(1, 1, -1) + outward * Vec3(radii.x, 0, radii.y) +
                             (outward * out - world_up * (cosine(flare) * down)) * own_m);
        }
    }
    return points;
}

void ClothStyle::describe(Fields& fields, const Skin& skin) {
    place.describe(fields);
    fields.vector("radii", radii, {0.01f, 5}, "Half the width and half the depth of the ellipse that it hangs from.");
    fields.angle("from", from, {-360, 360}, "Where it starts, round to the right from straight ahead.");
    fields.angle("to", to, {-360, 720}, "Where it ends.");
    if (to <= from) fields.reject("to", "it is not past \"from\"; make it more");
    fields.number("length_m", length_m, {0.05f, 10}, "At the back.");
    fields.number("front", front, {0.1f, 2}, "The share of that length that it has at the front.");
    fields.angle("flare", flare, {0, 80}, "How far it stands out from hanging straight.");
    fields.number("ragged", ragged, {0, 0.8f}, "The share by which some columns are shorter.");
    fields.number("hem_m", hem_m, {0, 2}, "The width of the hem.");
    fields.integer("columns", columns, {2, most_columns}, "Points across.");
    fields.integer("rows", rows, {1, 16}, "Points down, below the row that is fixed.");
    fields.number("stretch_compliance", settings.stretch_compliance, {0, 1}, "0 does not stretch.");
    fields.number("bend_compliance", settings.bend_compliance, {0, 10}, "More folds and gathers more easily.");
    fields.number("cut_compliance", settings.cut_compliance, {0, 10}, "More strays further from its shape.");
    fields.number("stray", settings.stray, {0, 2},
                  "The furthest that it gets from its shape, as a share of its length.");
    describe_paint(fields, "paint", paint, skin, "One of the skin's paints.");
    fields.require("paint");
    hem_paint = lining_paint = paint;
    describe_paint(fields, "hem_paint", hem_paint, skin, "For the hem.");
    describe_paint(fields, "lining_paint", lining_paint, skin, "For the inside, which is drawn darker.");
}

void StrandStyle::describe(Fields& fields, const Skin& skin) {
    place.describe(fields);
    fields.number("length_m", length_m, {0.05f, 10}, "From its knot to its end.");
    fields.number("width_m", width_m, {0.005f, 2}, "Across it.");
    fields.angle("twist", twist, {-45, 45}, "From each of its nodes to the next.");
    describe_paint(fields, "paint", paint, skin, "One of the skin's paints.");
    fields.require("paint");
}

void LampStyle::describe(Fields& fields) {
    place.describe(fields);
    fields.colour("colour", colour, "Of its light.");
    fields.number("light", light, {0, 100}, "Its strength at one metre.");
    fields.number("range_m", range_m, {0.1f, 50}, "How far it reaches.");
    fields.integer("glow", glow, {0, 3}, "Which of a pose's three levels of glow multiplies it; 0 is none.");
}

void OutfitStyle::describe(Fields& fields, const Skin& skin) {
    describe_each(fields, "cloths", cloths, "Skirts and capes.", skin);
    describe_each(fields, "strands", strands, "Scarves and ribbons.", skin);
    describe_each(fields, "lamps", lamps, "What it lights its surroundings with.");
    fields.vector("breeze", breeze, {-20, 20}, "The air's velocity, which stirs cloths and strands.");
    fields.vector("lantern_hook", lantern_hook, {-20, 20},
                  "Where on the hips the lantern hangs while its hand is busy.");
}

}  // namespace tidefold
