#include "tidefold/rules/breakables.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/rules/progress/levelling.hpp"
#include "tidefold/rules/touch.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

/// The middle of the stretch of a segment that lies in a box, if any does.
std::optional<Vec3> point_within(const Bounds& box, const Vec3& from, const Vec3& to) {
    float enter = 0;
    float leave = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const float run = to[axis] - from[axis];
        if (run == 0) {
            if (from[axis] < box.min[axis] || from[axis] > box.max[axis]) return std::nullopt;
            continue;
        }
        const float low = (box.min[axis] - from[axis]) / run;
        const float high = (box.max[axis] - from[axis]) / run;
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    if (enter > leave) return std::nullopt;
    return glm::mix(from, to, (enter + leave) / 2);
}

/// Where on a prop a capsule lands, at the prop's own depth.
std::optional<Vec3> point_struck(const World& world, const Level& level, const Body& wielder, const Smasher& smasher,
                                 const Bounds& prop) {
    const auto struck = [&](const Vec3& shift) -> std::optional<Vec3> {
        const auto point = point_within(prop.padded(smasher.radius_m), smasher.from + shift, smasher.to + shift);
        if (!point) return std::nullopt;
        return glm::clamp(*point, prop.min, prop.max);
    };
    if (const auto own = struck(Vec3(0)); own || !wielder.fold.flat) return own;

    const Vec3 shift = wielder.fold.depth_axis * wielder.fold.depth_of(prop.centre() - wielder.feet);
    const std::optional<Vec3> far = struck(shift);
    if (!far) return std::nullopt;
    // The near side is asked about, since the prop may itself be what ends the run.
    const Vec3 near_side = glm::clamp(*far - shift, prop.min, prop.max);
    const Vec3 met = as_met_by(wielder, near_side, surroundings_of(level, world), level.tuning.mover);
    constexpr float same_depth_m = 0.01f;
    return std::abs(wielder.fold.depth_of(met - wielder.feet)) < same_depth_m ? far : std::nullopt;
}

void set_solid(World& world, const Actor& prop, bool solid) {
    for (MovingSolid& each : std::span(world.solids).subspan(prop.first_solid, prop.solid_count)) each.enabled = solid;
}

bool holds_a_fighter(const World& world, const Level& level, const Actor& prop) {
    for (FighterId id = 0; id < fighter_count(world); ++id) {
        // A slain boss lies there for good.
        if (id != the_ferrier && !fighter_of(world, id).alive()) continue;
        const Capsule& capsule = creature_of(level, id).mover.capsule;
        const Vec3 size{2 * capsule.radius_m, capsule.height_m, 2 * capsule.radius_m};
        if (standing_box(size, body_of(world, id).feet).overlaps(prop.reach)) return true;
    }
    return false;
}

}  // namespace

int smash_props(World& world, const Level& level, const Body& wielder, const Smasher& smasher, GameEvents& events) {
    int broken = 0;
    for (const int index : level.actors_of(ActorKind::breakable)) {
        const Actor& prop = level.actors[index];
        if (world.actors[index].on || !exists_in(prop.presence, wielder.fold)) continue;
        const std::optional<Vec3> point = point_struck(world, level, wielder, smasher, prop.reach);
        if (!point) continue;
        switch_actor(world, index, true, events);
        set_solid(world, prop, false);
        events.post(event::Smashed{index, *point, smasher.velocity});
        world.coins = std::min(world.coins + prop.coins, most_coins);
        if (prop.coins > 0) events.post(event::CoinsWon{prop.reach.centre(), prop.coins});
        ++broken;
    }
    return broken;
}

int roll_into_props(World& world, const Level& level, const Body& roller, GameEvents& events) {
    // It leads the body, which would otherwise be stopped for a tick, and it clears what is rolled over.
    constexpr float radius_m = 0.42f;
    constexpr float lead_m = 0.2f;
    constexpr float speed = 6;
    const Vec3 ahead = normalize_or(horizontal(roller.velocity), direction_of(roller.yaw));
    const Vec3 middle = roller.feet + world_up * 0.55f;
    return smash_props(world, level, roller, {middle, middle + ahead * lead_m, radius_m, ahead * speed}, events);
}

void keep_props(World& world, const Level& level) {
    for (const int index : level.actors_of(ActorKind::breakable)) {
        const Actor& prop = level.actors[index];
        if (prop.solid_count == 0) continue;
        const bool whole = !world.actors[index].on;
        if (world.solids[prop.first_solid].enabled == whole) continue;
        set_solid(world, prop, whole && !holds_a_fighter(world, level, prop));
    }
}

}  // namespace tidefold
