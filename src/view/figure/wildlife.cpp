#include "tidefold/view/figure/wildlife.hpp"

#include <algorithm>

#include "tidefold/core/files.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/dressing/dressing.hpp"

namespace tidefold {
namespace {

constexpr float fade_s = 0.3f;
constexpr float near_ground_m = 0.5f;
/// Even the smallest is seen from as far off as a person.
constexpr float least_height_m = 1.8f;

bool is_upright_and_unscaled(const Mat4& transform) {
    constexpr float slack = 1e-3f;
    const Mat3 frame(transform);
    const Mat3 level = rotation(yaw_of(-frame[2]));
    return std::ranges::all_of(std::array{0, 1, 2},
                               [&](int axis) { return glm::distance(frame[axis], level[axis]) < slack; });
}

bool is_there(const Placed<Animal>& placed, const World& world, const FoldState& fold) {
    if (!placed.showing.is_switched_on(world.actors)) return false;
    if (!fold.flat) return placed.showing.presence != Presence::flat_only;
    // Flat, one outside the zone would seem to stand in the lane.
    return placed.showing.presence != Presence::deep_only &&
           fold.zone_depths.contains(fold.depth_of(Vec3(placed.transform[3])));
}

}  // namespace

Result<const Wildlife::Species*> Wildlife::species_of(const Placed<Animal>& placed,
                                                      const std::filesystem::path& content) {
    const std::string& name = placed.what.figure;
    if (const auto known = species_.find(name); known != species_.end()) return known->second.get();
    const std::vector<std::string> drawn = toml_names_in(content / "figures");
    if (!std::ranges::binary_search(drawn, name)) {
        return fail(placed.place.file, placed.place.line, unknown_name("figure", name, drawn));
    }
    auto species = std::make_unique<Species>();
    Result<FigureStyle> style = load_figure_style(content / "figures" / (name + ".toml"), species->creature);
    if (!style) return fail(style.error());
    if (!style->grazing) {
        return fail(placed.place.file, placed.place.line,
                    "the figure " + in_quotes(name) + " cannot graze; give it a [grazing] table, or choose another");
    }
    const Physique& physique = style->physique;
    species->creature.mover.capsule.height_m = physique.ankle_m + physique.leg_m() + physique.neck_m;
    species->style = std::move(*style);
    return species_.emplace(name, std::move(species)).first->second.get();
}

Result<Wildlife> Wildlife::create(const Level& level, const std::filesystem::path& content) {
    Wildlife wildlife;
    for (const Placed<Animal>& placed : level.dressing->all<Animal>()) {
        if (!is_upright_and_unscaled(placed.transform)) {
            return fail(placed.place.file, placed.place.line,
                        "an animal cannot be scaled or tilted; give it only a place and a yaw");
        }
        const Vec3 above = Vec3(placed.transform[3]) + world_up * near_ground_m;
        if (!cast_ray({.fixed = level.fixed}, above, world_up * (-2 * near_ground_m))) {
            return fail(placed.place.file, placed.place.line,
                        "this animal has no ground within half a metre of its feet; move it up or down");
        }
        const auto species = wildlife.species_of(placed, content);
        if (!species) return fail(species.error());
        wildlife.members_.push_back({.placed = placed, .species = *species});
    }
    return wildlife;
}

void Wildlife::restart() {
    for (Member& member : members_) {
        member.grazer.reset();
        member.presence.reset();
    }
}

void Wildlife::advance(const World& world, const Snapshot& now, const Surroundings& surroundings,
                       const Audience& audience, float elapsed_s) {
    for (Member& member : members_) {
        const float there = is_there(member.placed, world, now.hero.fold) ? 1 : 0;
        member.presence = move_towards(member.presence.value_or(there), there, elapsed_s / fade_s);
        const Vec3 feet = member.grazer ? member.grazer->performer().position() : Vec3(member.placed.transform[3]);
        const Species& species = *member.species;
        const float height_m = std::max(species.creature.mover.capsule.height_m, least_height_m);
        member.visibility =
            audience.sees(feet, height_m) ? *member.presence * audience.visibility_of(feet, height_m) : 0;
        if (member.visibility == 0) continue;
        if (!member.grazer) {
            member.grazer = std::make_unique<Grazer>(member.placed, species.style, species.creature, surroundings);
        }
        member.grazer->advance(now.hero.feet, surroundings, elapsed_s);
    }
}

void Wildlife::build(std::vector<Figure>& figures) {
    for (Member& member : members_) {
        if (member.visibility == 0) continue;
        const Performer& performer = member.grazer->performer();
        performer.build(member.mesh);
        figures.push_back({&member.mesh, performer.style().skin.materials(), performer.position()});
        figures.back().appearance.visibility = member.visibility;
        figures.back().aside = 1;
    }
}

}  // namespace tidefold
