#include "tidefold/rules/touch.hpp"

#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

/// The point of a box nearest to the Ferrier's middle, as they meet it, if that is within their reach.
std::optional<Vec3> point_met(const Level& level, const World& world, const Actor& actor, float margin_m) {
    const Body& hero = world.hero;
    if (!exists_in(actor.presence, hero.fold)) return std::nullopt;
    const Bounds body = hero_bounds(level, world).padded(margin_m);
    const Vec3 middle = body.centre();
    if (!hero.fold.flat) {
        if (!body.overlaps(actor.reach)) return std::nullopt;
        return glm::clamp(middle, actor.reach.min, actor.reach.max);
    }
    // Slide along the line of sight to the box's own depth first, since the depth axis need not be a world axis.
    const Vec3 axis = hero.fold.depth_axis;
    Vec3 nearest = glm::clamp(middle, actor.reach.min, actor.reach.max);
    if (!body.contains(nearest)) {
        nearest = glm::clamp(middle + axis * glm::dot(nearest - middle, axis), actor.reach.min, actor.reach.max);
    }
    if (body.contains(nearest)) return nearest;
    if (!body.contains(nearest - axis * glm::dot(nearest - middle, axis))) return std::nullopt;
    const Vec3 met = as_met_by(hero, nearest, surroundings_of(level, world), level.tuning.mover);
    return body.contains(met) ? std::optional(met) : std::nullopt;
}

}  // namespace

Bounds hero_bounds(const Level& level, const World& world) {
    const Capsule& capsule = level.tuning.mover.capsule;
    // It reaches just under the feet, which hover, so that what is stood on is touched.
    constexpr float sole_m = 0.03f;
    return standing_box({2 * capsule.radius_m, capsule.height_m + sole_m, 2 * capsule.radius_m},
                        world.hero.feet - world_up * sole_m);
}

bool touches(const Level& level, const World& world, const Actor& actor, float margin_m) {
    return point_met(level, world, actor, margin_m).has_value();
}

const Actor* lever_in_reach(const Level& level, const World& world) {
    return usable_in_reach(level, world, ActorKind::lever);
}

const Actor* usable_in_reach(const Level& level, const World& world, ActorKind kind) {
    if (world.dying_ticks > 0) return nullptr;
    const Vec3 middle = hero_bounds(level, world).centre();
    const Actor* best = nullptr;
    float best_m = infinity;
    for (int index = 0; index < std::ssize(level.actors); ++index) {
        const Actor& actor = level.actors[index];
        if (actor.kind != kind || (actor.once && world.actors[index].on)) continue;
        const std::optional<Vec3> met = point_met(level, world, actor, level.tuning.rules.use_reach_m);
        if (!met || glm::distance(*met, middle) >= best_m) continue;
        // Stopping short keeps the lever's own sides from hiding it.
        const Vec3 short_of = *met + normalize_or(middle - *met, Vec3(0)) * 0.05f;
        if (!has_clear_line(world.hero, middle, short_of, surroundings_of(level, world), level.tuning.mover)) continue;
        best = &actor;
        best_m = glm::distance(*met, middle);
    }
    return best;
}

}  // namespace tidefold
