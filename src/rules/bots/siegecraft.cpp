#include "tidefold/rules/bots/siegecraft.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/surges.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float kept_gap_m = 4;
constexpr float on_circuit_m = 0.6f;

/// Towards a place, and round whatever is just in the way.
Vec3 next_stop(const Vec3& place, const World& world, const Level& level) {
    constexpr float stride_m = 1.2f;
    const Vec3& feet = world.hero.feet;
    const Vec3 way = no_longer_than(horizontal(place - feet), stride_m);
    for (const float turn : {0.0f, 0.6f, -0.6f, 1.2f, -1.2f, 1.7f, -1.7f}) {
        const Vec3 turned = rotation(turn) * way;
        const bool blocked = sweep_capsule(surroundings_of(level, world), feet + world_up * level.tuning.mover.step_m,
                                           level.tuning.mover.capsule, turned)
                                 .has_value();
        if (!blocked) return feet + turned;
    }
    return place;
}

}  // namespace

std::optional<Vec3> Siegecraft::find_cover(const World& world, FighterId target) const {
    constexpr int looks = 120;
    constexpr float behind_m = 3;
    constexpr float furthest_m = 24;
    const Surroundings surroundings = surroundings_of(level_, world);
    const Vec3 source = body_of(world, target).feet;
    const Vec3 lift = world_up * discharge_height_m;
    std::optional<Vec3> nearest;
    for (int look = 0; look < looks; ++look) {
        const Vec3 way = direction_of(2 * pi * static_cast<float>(look) / looks);
        const std::optional<Hit> hit = cast_ray(surroundings, source + lift, way * furthest_m);
        if (!hit) continue;
        const Vec3 place = hit->point - lift + way * behind_m;
        if (nearest && glm::distance(place, world.hero.feet) >= glm::distance(*nearest, world.hero.feet)) continue;
        // Well inside the shadow of a pillar, and not outside the room: there is a way round it at the side.
        const Vec3 side = lane_of(way);
        const auto is_open = [&](float aside_m) {
            return !cast_ray(surroundings, source + lift, place + side * aside_m - source);
        };
        if (is_open(0.5f) || is_open(-0.5f) || !(is_open(behind_m) || is_open(-behind_m))) continue;
        if (!overlap_capsule(surroundings, place + lift, level_.tuning.mover.capsule)) nearest = place;
    }
    return nearest;
}

std::optional<Vec3> Siegecraft::find_circuit(const World& world, FighterId target) const {
    std::optional<Vec3> nearest;
    for (const Wire& wire : level_.wires) {
        if (!std::ranges::contains(wire.targets, level_.enemies[target - 1].actor)) continue;
        const Actor& circuit = level_.actors[wire.sources.front()];
        // Flat, it is touched from any depth.
        const int zone = zone_at(level_.zones, circuit.reach.centre());
        const Vec3 axis = zone == no_zone ? Vec3(0) : level_.zones[zone].depth_axis;
        const Vec3 place = circuit.home - axis * glm::dot(circuit.home - world.hero.feet, axis);
        if (!nearest || glm::distance(place, world.hero.feet) < glm::distance(*nearest, world.hero.feet))
            nearest = place;
    }
    return nearest;
}

std::optional<Siegecraft::Orders> Siegecraft::orders_for(const World& world, FighterId target) {
    if (target != 0 && !creature_of(level_, target).armoured) return std::nullopt;
    const Fighter* enemy = target == 0 ? nullptr : &fighter_of(world, target);
    if (enemy != nullptr && enemy->move_count != move_count_) {
        move_count_ = enemy->move_count;
        const Move* move = move_of(creature_of(level_, target), *enemy);
        const bool hides = move != nullptr && move->discharge_m > 0;
        std::optional<Vec3> place;
        if (hides) place = find_cover(world, target);
        if (move != nullptr && move->shorts) place = find_circuit(world, target);
        orders_ = place.transform([hides](const Vec3& found) { return Orders{found, false, hides}; });
        if (place) until_tick_ = world.tick + move->strike_end_ticks() - enemy->move_ticks;
    }
    if (orders_ && world.tick < until_tick_) {
        const bool closes = !orders_->hides && glm::length(offset_to(orders_->place, world.hero)) < on_circuit_m;
        if (closes && world.hero.fold.flat) until_tick_ = std::min(until_tick_, world.tick + ticks_per_second / 2);
        return Orders{next_stop(orders_->place, world, level_), closes, orders_->hides};
    }
    if (enemy == nullptr || !is_armour_shut(world, level_, target)) return std::nullopt;
    const Vec3 from = body_of(world, target).feet;
    const Vec3 out = normalize_or(horizontal(world.hero.feet - from), direction_of(0));
    return Orders{next_stop(from + out * kept_gap_m, world, level_)};
}

}  // namespace tidefold
