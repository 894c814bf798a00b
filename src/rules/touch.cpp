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
std::optional<Vec3> point_met(const Actor& actor, const Body& toucher, const MoverTuning& tuning,
                              const Surroundings& surroundings, float margin_m) {
    if (!exists_in(actor.presence, toucher.fold)) return std::nullopt;
    const Bounds body = bounds_of(toucher, tuning.capsule).padded(margin_m);
    const Vec3 middle = body.centre();
    if (!toucher.fold.flat) {
        if (!body.overlaps(actor.reach)) return std::nullopt;
        return glm::clamp(middle, actor.reach.min, actor.reach.max);
    }
    // Slide along the line of sight to the box's own depth first, since the depth axis need not be a world axis.
    const Vec3 axis = toucher.fold.depth_axis;
    Vec3 nearest = glm::clamp(middle, actor.reach.min, actor.reach.max);
    if (!body.contains(nearest)) {
        nearest = glm::clamp(middle + axis * glm::dot(nearest - middle, axis), actor.reach.min, actor.reach.max);
    }
    if (body.contains(nearest)) return nearest;
    if (!body.contains(nearest - axis * glm::dot(nearest - middle, axis))) return std::nullopt;
    const Vec3 met = as_met_by(toucher, nearest, surroundings, tuning);
    return body.contains(met) ? std::optional(met) : std::nullopt;
}

std::optional<Vec3> point_met(const Level& level, const World& world, const Actor& actor, float margin_m) {
    return point_met(actor, world.hero, level.tuning.mover, surroundings_of(level, world), margin_m);
}

}  // namespace

Bounds hero_bounds(const Level& level, const World& world) {
    return bounds_of(world.hero, level.tuning.mover.capsule);
}

bool touches(const Actor& actor, const Body& body, const MoverTuning& tuning, const Surroundings& surroundings) {
    return point_met(actor, body, tuning, surroundings, 0).has_value();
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
