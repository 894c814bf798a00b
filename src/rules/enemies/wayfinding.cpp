#include "tidefold/rules/enemies/wayfinding.hpp"

#include <algorithm>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/enemies/tactics.hpp"
#include "tidefold/rules/touch.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold {
namespace {

constexpr int path_period_ticks = 20;
constexpr int path_spread_ticks = 8;  // so that a crowd's searches do not fall in one tick
constexpr float reached_m = 0.2f;
constexpr float slowing_m = 0.6f;
constexpr float crowded_m = 0.4f;  // this far inside its station, it backs away
constexpr float elbow_room_m = 0.15f;
constexpr float least_pace = 0.15f;
constexpr int blocked_ticks = 15;
constexpr int sidestep_ticks = 40;
constexpr float look_ahead_m = 0.25f;
constexpr float widest_crack_m = 0.12f;
constexpr float longest_drop_m = 0.7f;

/// To the left of one that faces this way.
Vec3 left_of(const Vec3& way) {
    return -lane_of(way);
}

bool is_in_the_way(const World& world, const Level& level, int index) {
    const bool on = world.actors[index].on;
    return level.actors[index].kind == ActorKind::hazard ? on : !on;
}

Vec3 find_waypoint(const Thinker& thinker, const Vec3& goal) {
    if (thinker.post.paths < 0) return goal;
    const Level& level = thinker.level;
    const WalkingPath path =
        level.navigation[thinker.post.paths].find_path(thinker.body.feet, goal, [&thinker](int barrier) {
            return is_in_the_way(thinker.world, thinker.level, thinker.level.barriers[barrier]);
        });
    // Off the mesh, as on a lift or a narrow ledge, it has only its eyes to go by.
    if (path.corners.empty()) return goal;
    // The mesh keeps further from walls than a body has to, so the goal itself may lie just beyond its end.
    const std::size_t turns = path.corners.size() - (path.arrives ? 1 : 0);
    for (const Vec3& corner : std::span(path.corners).first(turns)) {
        if (glm::length(thinker.offset_to(corner)) > reached_m) return corner;
    }
    return path.arrives ? goal : thinker.body.feet;
}

bool has_floor_at(const Thinker& thinker, const Vec3& offset) {
    const MoverTuning& tuning = thinker.creature.mover;
    const float rise_m = std::min(tuning.step_m + glm::length(offset), tuning.capsule.height_m);
    return probe_ground_precisely(thinker.body, thinker.body.feet + offset + world_up * rise_m,
                                  rise_m + std::max(longest_drop_m, glm::length(offset)), thinker.surroundings, tuning)
        .has_value();
}

bool is_safe(const Thinker& thinker, const Vec3& heading) {
    const MoverTuning& tuning = thinker.creature.mover;
    const float braking_s = std::max(tuning.start_s, tuning.stop_s) / 2 + tick_s;
    const Vec3 ahead = heading * look_ahead_m + horizontal(thinker.body.velocity) * braking_s;
    return !meets_hazard(thinker, ahead) &&
           (has_floor_at(thinker, ahead) || has_floor_at(thinker, ahead + heading * widest_crack_m));
}

/// Whether another that is also after the Ferrier stands just ahead. Those at the rear wait, and do not shove.
bool is_held_up(const Thinker& thinker) {
    return std::ranges::any_of(thinker.fighter.neighbours, [&thinker](FighterId id) {
        if (id == 0 || thinker.world.enemies[id - 1].mind.mood != Mood::fighting) return false;
        const Vec3 apart = horizontal(body_of(thinker.world, id).feet - thinker.body.feet);
        const float reach_m = thinker.creature.mover.capsule.radius_m +
                              creature_of(thinker.level, id).mover.capsule.radius_m + elbow_room_m;
        return length_squared(apart) < square(reach_m) &&
               glm::dot(apart, thinker.to_quarry) > 0.7f * glm::length(apart) * thinker.distance_m;
    });
}

/// `stuck_ticks` counts up while it gets nowhere, then up from below zero while it steps aside.
void note_progress(Thinker& thinker, float pace) {
    Mind& mind = thinker.mind;
    const float moved_m = glm::length(horizontal(thinker.body.feet - thinker.fighter.last.feet));
    const bool blocked = moved_m < 0.25f * pace * thinker.creature.mover.run_speed * tick_s;
    mind.stuck_ticks = blocked || mind.stuck_ticks < 0 ? mind.stuck_ticks + 1 : 0;
    if (mind.stuck_ticks < blocked_ticks) return;
    mind.stuck_ticks = -sidestep_ticks;
    mind.side = -mind.side;
}

}  // namespace

Vec3 way_to(Thinker& thinker, const Vec3& goal) {
    Mind& mind = thinker.mind;
    if (thinker.temper.perched) return Vec3(0);
    if (thinker.body.fold.flat) {
        mind.waypoint = goal;
        mind.path_ticks = 0;
    } else {
        const bool at_corner =
            glm::length(thinker.offset_to(mind.waypoint)) <= reached_m && horizontal(thinker.body.velocity) != Vec3(0);
        if (--mind.path_ticks <= 0 || at_corner) {
            mind.waypoint = find_waypoint(thinker, goal);
            mind.path_ticks = path_period_ticks + thinker.id % path_spread_ticks;
        }
    }
    const Vec3 offset = thinker.offset_to(mind.waypoint);
    const float distance_m = glm::length(offset);
    return distance_m > reached_m ? offset / distance_m : Vec3(0);
}

Vec3 way_to_station(Thinker& thinker, const Station& station) {
    Mind& mind = thinker.mind;
    if (station.rear && is_held_up(thinker)) return Vec3(0);
    if (!mind.sees) return way_to(thinker, mind.last_known);
    if (thinker.temper.perched) return Vec3(0);
    const Manner& manner = thinker.manner();
    const Vec3 offset = thinker.offset_to(thinker.quarry);
    const Vec3 towards = normalize_or(offset, Vec3(0));
    // Above or below, the Ferrier may be a long walk away however near they look.
    const float storeys_m = thinker.body.fold.flat || !thinker.world.hero.grounded()
                                ? 0
                                : std::max(0.0f, std::abs(thinker.quarry.y - thinker.body.feet.y) - 1);
    const bool impatient = thinker.is_impatient();
    const float attack_m = impatient ? opening_distance_m(thinker) : manner.close_m;
    const float beyond_m =
        glm::length(offset) + storeys_m * manner.wait_m - (mind.has_turn ? attack_m : station.distance_m);

    Vec3 way(0);
    if (beyond_m > 0) {
        way = way_to(thinker, mind.last_known) * std::min(1.0f, beyond_m / slowing_m + (mind.has_turn ? 0.5f : 0));
    } else {
        mind.path_ticks = 0;
        const bool backs = mind.has_turn ? manner.circles_alone || impatient : station.makes_way;
        if (backs) way = -towards * (manner.circle * ramp(crowded_m, crowded_m + slowing_m, -beyond_m));
    }
    if (!thinker.body.fold.flat && !impatient && beyond_m < 2 * slowing_m) {
        const float spreading = mind.has_turn ? 0 : station.round;
        way += left_of(towards) * (manner.circle * (manner.circles_alone ? static_cast<float>(mind.side) : spreading));
    }
    return no_longer_than(way, 1);
}

Vec3 watch_step(Thinker& thinker, Vec3 way) {
    const float pace = glm::length(way);
    if (pace < least_pace) {
        thinker.mind.stuck_ticks = 0;
        return Vec3(0);
    }
    if (!thinker.body.grounded()) return Vec3(0);
    if (!thinker.body.fold.flat) {
        note_progress(thinker, pace);
        const bool circling = thinker.mind.mood == Mood::fighting && thinker.manner().circles_alone && pace < 0.9f;
        if (thinker.mind.stuck_ticks < 0 && !circling) {
            way = glm::normalize(way + left_of(way) * static_cast<float>(3 * thinker.mind.side)) * pace;
        }
    }
    return is_safe(thinker, way / pace) ? way : Vec3(0);
}

bool meets_hazard(const Thinker& thinker, const Vec3& motion) {
    if (thinker.hazards.empty()) return false;
    Body moved = thinker.body;
    moved.feet += motion;
    return std::ranges::any_of(thinker.hazards, [&](int hazard) {
        return touches(thinker.level, thinker.world, thinker.level.actors[hazard], moved, thinker.creature.mover);
    });
}

}  // namespace tidefold
