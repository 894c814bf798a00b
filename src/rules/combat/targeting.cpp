#include "tidefold/rules/combat/targeting.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr float turned_cost_m = 6;  // for each radian that an enemy is from the way ahead

/// From the Ferrier's feet to an enemy's. Flat, depth is no distance on the screen.
Vec3 offset_of(const World& world, FighterId id) {
    const FoldState& fold = world.hero.fold;
    const Vec3 offset = body_of(world, id).feet - world.hero.feet;
    return fold.flat ? offset - fold.depth_axis * fold.depth_of(offset) : offset;
}

/// The enemy in sight that costs least; of two alike, the first.
template <typename Cost>
FighterId cheapest(const World& world, const Level& level, const Cost& cost_of) {
    FighterId best = 0;
    float least = infinity;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        if (!is_in_play(world, id) || glm::length(offset_of(world, id)) > level.combat.lock_reach_m) continue;
        const float cost = cost_of(id);
        if (cost >= least || !is_in_the_open(world, level, id)) continue;
        best = id;
        least = cost;
    }
    return best;
}

}  // namespace

bool can_target(const World& world, const Level& level, std::int64_t id) {
    if (id <= 0 || id >= fighter_count(world) || !is_in_play(world, the_ferrier)) return false;
    const auto enemy = static_cast<FighterId>(id);
    return is_in_play(world, enemy) && glm::length(offset_of(world, enemy)) <= level.combat.lock_keep_m;
}

FighterId choose_target(const World& world, const Level& level, float view_yaw) {
    const float ahead = world.hero.fold.flat ? world.hero.yaw : view_yaw;
    return cheapest(world, level, [&](FighterId id) {
        const Vec3 offset = offset_of(world, id);
        const float turned = std::abs(wrap_angle(yaw_of(offset) - ahead));
        return glm::length(offset) + turned * turned_cost_m * (world.hero.fold.flat ? 0.2f : 1);
    });
}

FighterId switch_target(const World& world, const Level& level, FighterId current, int side) {
    if (!can_target(world, level, current)) return current;
    const Vec3 from = offset_of(world, current);
    const FighterId next = cheapest(world, level, [&](FighterId id) {
        const Vec3 to = offset_of(world, id);
        const float right =
            world.hero.fold.flat ? glm::dot(to - from, world.hero.fold.lane()) : wrap_angle(yaw_of(from) - yaw_of(to));
        const float onwards = side < 0 ? -right : right;
        // Those in one line are taken in order of id, so that each can be reached.
        return onwards > 0 || (onwards == 0 && (side < 0 ? id < current : id > current)) ? onwards : infinity;
    });
    return next != 0 ? next : current;
}

Vec3 target_point(const World& world, const Level& level, FighterId id) {
    const Body& body = body_of(world, id);
    return middle_of(world, level, id) + (as_met_by(world.hero, body) - body.feet);
}

bool is_in_the_open(const World& world, const Level& level, FighterId id) {
    const MoverTuning& tuning = level.tuning.mover;
    const Vec3 eye = world.hero.feet + world_up * (tuning.capsule.height_m * 0.9f);
    const Vec3 middle = target_point(world, level, id);
    const Vec3 head = middle + world_up * (creature_of(level, id).mover.capsule.height_m * 0.4f);
    const Surroundings surroundings = surroundings_of(level, world);
    return has_clear_line(world.hero, eye, middle, surroundings, tuning) ||
           has_clear_line(world.hero, eye, head, surroundings, tuning);
}

}  // namespace tidefold
