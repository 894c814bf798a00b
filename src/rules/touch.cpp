#include "tidefold/rules/touch.hpp"

#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

Bounds bounds_of(const Body& body, const Capsule& capsule) {
    // It reaches just under the feet, which hover, so that what is stood on is touched.
    constexpr float sole_m = 0.03f;
    return standing_box({2 * capsule.radius_m, capsule.height_m + sole_m, 2 * capsule.radius_m},
                        body.feet - world_up * sole_m);
}

/// The point of a box nearest to a body's middle, as it meets it, if that is within its reach.
std::optional<Vec3> point_met(const Level& level, const World& world, const Actor& actor, const Body& toucher,
                              const MoverTuning& tuning, float margin_m) {
    if (!exists_in(actor.presence, toucher.fold)) return std::nullopt;
    const Bounds reach = reach_of(level, world, actor);
    const Bounds body = bounds_of(toucher, tuning.capsule).padded(margin_m);
    const Vec3 middle = body.centre();
    if (!toucher.fold.flat) {
        if (!body.overlaps(reach)) return std::nullopt;
        return glm::clamp(middle, reach.min, reach.max);
    }
    // Slide along the line of sight to the box's own depth first, since the depth axis need not be a world axis.
    const Vec3 axis = toucher.fold.depth_axis;
    Vec3 nearest = glm::clamp(middle, reach.min, reach.max);
    if (!body.contains(nearest)) {
        nearest = glm::clamp(middle + axis * glm::dot(nearest - middle, axis), reach.min, reach.max);
    }
    if (body.contains(nearest)) return nearest;
    if (!body.contains(nearest - axis * glm::dot(nearest - middle, axis))) return std::nullopt;
    const Vec3 met = as_met_by(toucher, nearest, surroundings_of(level, world), tuning);
    return body.contains(met) ? std::optional(met) : std::nullopt;
}

std::optional<Vec3> point_met(const Level& level, const World& world, const Actor& actor, float margin_m) {
    return point_met(level, world, actor, world.hero, level.tuning.mover, margin_m);
}

}  // namespace

Bounds hero_bounds(const Level& level, const World& world) {
    return bounds_of(world.hero, level.tuning.mover.capsule);
}

Bounds reach_of(const Level& level, const World& world, const Actor& actor) {
    if (actor.rides < 0) return actor.reach;
    const Vec3 moved = world.actors[actor.rides].pose.position - level.actors[actor.rides].home;
    return {actor.reach.min + moved, actor.reach.max + moved};
}

Bounds reach_of_hero(const Level& level, const World& world, float margin_m) {
    constexpr float deepest_m = 1e5f;
    const Bounds body = hero_bounds(level, world).padded(margin_m);
    const Vec3 through = world.hero.fold.flat ? glm::abs(world.hero.fold.depth_axis) * deepest_m : Vec3(0);
    return {body.min - through, body.max + through};
}

bool touches(const Level& level, const World& world, const Actor& actor, const Body& body, const MoverTuning& tuning) {
    return point_met(level, world, actor, body, tuning, 0).has_value();
}

std::optional<float> distance_in_reach(const Level& level, const World& world, const Actor& actor, float margin_m) {
    const std::optional<Vec3> met = point_met(level, world, actor, margin_m);
    if (!met) return std::nullopt;
    const Vec3 middle = hero_bounds(level, world).centre();
    // Stopping short keeps a lever's own sides from hiding it.
    const Vec3 short_of = *met + normalize_or(middle - *met, Vec3(0)) * 0.05f;
    if (!has_clear_line(world.hero, middle, short_of, surroundings_of(level, world), level.tuning.mover)) return {};
    return glm::distance(*met, middle);
}

bool touches(const Level& level, const World& world, const Actor& actor, float margin_m) {
    return point_met(level, world, actor, margin_m).has_value();
}

const Actor* lever_in_reach(const Level& level, const World& world) {
    return usable_in_reach(level, world, ActorKind::lever);
}

const Actor* usable_in_reach(const Level& level, const World& world, ActorKind kind) {
    if (world.dying_ticks > 0) return nullptr;
    const Actor* best = nullptr;
    float best_m = infinity;
    for (const int index : level.actors_of(kind)) {
        const Actor& actor = level.actors[index];
        if (actor.once && world.actors[index].on) continue;
        const std::optional<float> distance_m = distance_in_reach(level, world, actor, level.tuning.rules.use_reach_m);
        if (!distance_m || *distance_m >= best_m) continue;
        best = &actor;
        best_m = *distance_m;
    }
    return best;
}

}  // namespace tidefold
