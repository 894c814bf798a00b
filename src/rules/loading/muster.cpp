#include "tidefold/rules/loading/muster.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "tidefold/core/files.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/loading/settle.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float wall_reach_m = 0.8f;     // either way, from where a picture is put to its wall
constexpr float haunt_margin_m = 4;      // past its leash
constexpr float haunt_height_m = 10;     // up and down
constexpr float hazard_margin_m = 0.5f;  // a path's outline is only roughly that of what it avoids

/// Its index among the level's creatures, which it joins if it is new to them.
Result<int> enlist(const Assembly::Posting& posting, const std::filesystem::path& content, Level& level) {
    const auto found =
        std::ranges::find(level.creatures.begin() + 1, level.creatures.end(), posting.creature, &Creature::name);
    const auto index = static_cast<int>(found - level.creatures.begin());
    if (found != level.creatures.end()) return index;

    std::vector<std::string> known = toml_names_in(content / "creatures");
    std::erase(known, ferrier_creature);
    if (!std::ranges::binary_search(known, posting.creature)) {
        return fail_at(posting.place, unknown_name("creature", posting.creature, known));
    }
    Result<Creature> creature = load_creature(posting.creature, content);
    if (!creature) return fail(creature.error());
    level.creatures.push_back(std::move(*creature));
    return index;
}

/// Backs a picture up against the wall behind it, if there is one, so that it can be placed by the wall's own face.
Vec3 against_wall(const Level& level, const Spawn& place, const Capsule& capsule) {
    constexpr float skin_m = 0.02f;
    const Vec3 out = direction_of(place.yaw);
    const Vec3 start = place.feet + out * wall_reach_m;
    const std::optional<Hit> wall =
        sweep_capsule(at_rest(level), start + world_up * 0.2f, capsule, out * (-2 * wall_reach_m));
    return wall ? start - out * (2 * wall_reach_m * wall->share - skin_m) : place.feet;
}

Result<Spawn> find_home(const Level& level, const Assembly::Posting& posting, const Creature& creature) {
    const Actor& actor = level.actors[posting.actor];
    Spawn home{actor.home, actor.yaw};
    const bool hangs = creature.temper.is_picture();
    if (hangs) home.feet = against_wall(level, home, creature.mover.capsule);
    return settle(level, home, creature.mover, "the " + creature.name, posting.place).transform([&](Spawn settled) {
        if (hangs) settled.feet.y = std::max(settled.feet.y, home.feet.y);
        return settled;
    });
}

/// Lists in the level what is in a path's way only at times, and gives the box of each.
std::vector<Bounds> find_barriers(Level& level) {
    std::vector<Bounds> boxes;
    for (int index = 0; index < std::ssize(level.actors); ++index) {
        const Actor& actor = level.actors[index];
        Bounds box;
        if (actor.kind == ActorKind::hazard && actor.presence != Presence::flat_only) {
            const Vec3 margin = horizontal(Vec3(hazard_margin_m));
            box = {actor.reach.min - margin, actor.reach.max + margin};
        } else if (actor.kind == ActorKind::gate || actor.kind == ActorKind::breakable) {
            box = solid_bounds(level, actor, actor.home);
        }
        if (box.empty()) continue;
        boxes.push_back(box);
        level.barriers.push_back(index);
    }
    return boxes;
}

/// Enemies of about one width share a mesh, made for the most awkward of them.
Result<> lay_paths(const Assembly& assembly, Level& level) {
    struct Width {
        MoverTuning walker;
        Error place;
        std::vector<Bounds> haunts;
        std::vector<EnemyPost*> posts;
    };
    std::map<int, Width> widths;
    for (std::size_t index = 0; index < level.enemies.size(); ++index) {
        EnemyPost& post = level.enemies[index];
        const Temper& temper = level.creatures[post.creature].temper;
        const MoverTuning& mover = level.creatures[post.creature].mover;
        if (temper.perched || temper.is_picture()) continue;
        const auto cells = static_cast<int>(std::ceil(mover.capsule.radius_m / navigation_cell_m));
        Width& width = widths.try_emplace(cells, Width{mover, assembly.postings[index].place}).first->second;
        MoverTuning& walker = width.walker;
        walker.capsule = {std::max(walker.capsule.radius_m, mover.capsule.radius_m),
                          std::max(walker.capsule.height_m, mover.capsule.height_m)};
        walker.step_m = std::min(walker.step_m, mover.step_m);
        walker.steepest_slope = std::min(walker.steepest_slope, mover.steepest_slope);
        const Vec3 reach{temper.leash_m + haunt_margin_m, haunt_height_m, temper.leash_m + haunt_margin_m};
        width.haunts.push_back({post.home.feet - reach, post.home.feet + reach});
        width.posts.push_back(&post);
    }
    if (widths.empty()) return {};
    const std::vector<Bounds> barriers = find_barriers(level);
    for (const auto& [cells, width] : widths) {
        Result<NavigationMesh> mesh =
            NavigationMesh::build({.fixed = level.fixed}, width.walker, width.haunts, barriers);
        if (!mesh) return fail_at(width.place, mesh.error().message);
        for (EnemyPost* post : width.posts) post->paths = static_cast<int>(level.navigation.size());
        level.navigation.push_back(std::move(*mesh));
    }
    return {};
}

}  // namespace

Result<> arm_ferrier(const std::filesystem::path& content, Level& level) {
    const Result<CombatTuning> combat = load_combat_tuning(content);
    if (!combat) return fail(combat.error());
    level.combat = *combat;
    Result<Creature> ferrier = Creature{.name = std::string(ferrier_creature)};
    if (std::ranges::binary_search(toml_names_in(content / "creatures"), ferrier->name)) {
        ferrier = load_creature(std::string(ferrier_creature), content);
    }
    if (!ferrier) return fail(ferrier.error());
    ferrier->mover = level.tuning.mover;
    level.creatures.push_back(std::move(*ferrier));
    return {};
}

Result<> post_enemies(const Assembly& assembly, const std::filesystem::path& content, Level& level) {
    for (const Assembly::Posting& posting : assembly.postings) {
        const Result<int> creature = enlist(posting, content, level);
        if (!creature) return fail(creature.error());
        Actor& actor = level.actors[posting.actor];
        actor.once = actor.once || level.creatures[*creature].boss;
        const Result<Spawn> home = find_home(level, posting, level.creatures[*creature]);
        if (!home) return fail(home.error());
        level.enemies.push_back({posting.actor, *creature, *home});
    }
    for (std::size_t index = 0; index < level.enemies.size(); ++index) {
        const Creature& creature = level.creatures[level.enemies[index].creature];
        const auto shorts_it = [&](const Wire& wire) {
            return std::ranges::count(wire.targets, level.enemies[index].actor) > 0;
        };
        if (std::ranges::none_of(level.wires, shorts_it) || std::ranges::any_of(creature.moves, &Move::shorts))
            continue;
        return fail_at(assembly.postings[index].place, "a wire leads to this " + creature.name +
                                                           ", which takes no orders, since none of its moves shorts");
    }
    return lay_paths(assembly, level);
}

}  // namespace tidefold
