#include "tidefold/geometry/generators/palette.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

namespace tidefold {
namespace {

constexpr auto members = std::to_array<std::pair<std::string_view, Paint Palette::*>>({
    {"brick", &Palette::brick},
    {"stone", &Palette::stone},
    {"concrete", &Palette::concrete},
    {"trim", &Palette::trim},
    {"tiles", &Palette::tiles},
    {"interior", &Palette::interior},
    {"glass", &Palette::glass},
    {"tower", &Palette::tower},
    {"mural", &Palette::mural},
    {"asphalt", &Palette::asphalt},
    {"road_paint", &Palette::road_paint},
    {"paving", &Palette::paving},
    {"earth", &Palette::earth},
    {"soil", &Palette::soil},
    {"water", &Palette::water},
    {"live_water", &Palette::live_water},
    {"spray", &Palette::spray},
    {"paint", &Palette::paint},
    {"sheet_metal", &Palette::sheet_metal},
    {"iron", &Palette::iron},
    {"steel", &Palette::steel},
    {"rust", &Palette::rust},
    {"rubber", &Palette::rubber},
    {"wood", &Palette::wood},
    {"cloth", &Palette::cloth},
    {"plain", &Palette::plain},
    {"hazard", &Palette::hazard},
    {"bark", &Palette::bark},
    {"foliage", &Palette::foliage},
    {"thicket", &Palette::thicket},
    {"guide", &Palette::guide},
    {"soul", &Palette::soul},
    {"danger", &Palette::danger},
    {"forbidden", &Palette::forbidden},
});

constexpr int missing = -1;

int index_of(std::string_view name, std::span<const Material> materials) {
    const auto found = std::ranges::find(materials, name, &Material::name);
    return found == materials.end() ? missing : static_cast<int>(found - materials.begin());
}

std::string lacks(std::string_view name) {
    return "this needs a material named \"" + std::string(name) + "\"; add a [[material]] with that name";
}

}  // namespace

Palette Palette::find(Fields& fields, std::span<const Material> materials) {
    Palette palette;
    for (const auto& [name, member] : members) {
        const int index = index_of(name, materials);
        if (index == missing) {
            fields.reject("kind", lacks(name));
            break;
        }
        (palette.*member).material = static_cast<MaterialId>(index);
    }
    return palette;
}

void MaterialChoice::describe(Fields& fields, std::span<const Material> materials, Fields::Text name,
                              Fields::Text help) {
    std::vector<Fields::Text> names;
    names.reserve(materials.size());
    for (const Material& material : materials) names.emplace_back(material.name);
    int index = index_of(usual, materials);
    fields.option(name, index, names, help);
    if (index == missing) {
        fields.reject(name, lacks(usual));
        return;
    }
    paint.material = static_cast<MaterialId>(index);
    surface = materials[index].surface;
}

}  // namespace tidefold
