#include "tidefold/view/fight_quarry.hpp"

#include <algorithm>

#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/targeting.hpp"
#include "tidefold/rules/combat/weapon.hpp"

namespace tidefold {
namespace {

constexpr float boss_range_m = 22;
constexpr float crowd_range_m = 12;
constexpr float near_range_m = 8;
/// The lens starts to make room this long before a weapon is raised.
constexpr int foreseen_ticks = 36;
constexpr int foresight_stride_ticks = 4;

std::vector<Vec3> raised_tips(const Creature& creature, const Fighter& fighter, float yaw) {
    std::vector<Vec3> tips;
    const Move* move = move_of(creature, fighter);
    if (move == nullptr) return tips;
    const int last_ticks = std::min(fighter.move_ticks + foreseen_ticks, move->total_ticks());
    for (int ticks = fighter.move_ticks; ticks <= last_ticks; ticks += foresight_stride_ticks) {
        for (int weapon = 0; weapon < std::ssize(creature.weapons); ++weapon) {
            const WeaponPose pose = weapon_pose(creature, weapon, fighter.move, static_cast<float>(ticks));
            const PlacedWeapon placed = place_weapon(creature.weapons[weapon], pose, Vec3(0), yaw);
            if (placed.to.y > creature.mover.capsule.height_m) tips.push_back(placed.to + world_up * placed.radius_m);
        }
    }
    return tips;
}

bool is_falling(const Creature& creature, const Fighter& fighter) {
    return !fighter.alive() && fighter.busy() && fighter.move_ticks < creature.moves[fighter.move].total_ticks();
}

}  // namespace

Quarry quarry_of(const BlendedWorld& worlds, FighterId id) {
    const Vec3& from = body_of(worlds.previous, id).feet;
    const Capsule& capsule = creature_of(worlds.level, id).mover.capsule;
    return {from + (body_of(worlds.current, id).feet - from) * worlds.blend, capsule.height_m, capsule.radius_m};
}

FighterId locked_target(const Level& level, const World& world) {
    return world.dying_ticks == 0 && can_target(world, level, world.fighter.target) ? world.fighter.target : 0;
}

std::optional<Quarry> fight_quarry(const BlendedWorld& worlds) {
    const World& world = worlds.current;
    const FoldState& fold = world.hero.fold;
    FighterId boss = 0;
    FighterId nearest = 0;
    float nearest_m = near_range_m;
    float crowd_m = 0;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        const Enemy& enemy = world.enemies[id - 1];
        const Creature& creature = creature_of(worlds.level, id);
        const bool fighting = is_in_play(world, id) && enemy.mind.mood == Mood::fighting;
        if (!fighting && !(creature.boss && is_falling(creature, enemy.fighter))) continue;
        const Vec3 offset = enemy.body.feet - world.hero.feet;
        const float distance_m = glm::length(fold.flat ? offset - fold.depth_axis * fold.depth_of(offset) : offset);
        if (creature.boss && boss == 0 && distance_m < boss_range_m) boss = id;
        if (distance_m < crowd_range_m) crowd_m = std::max(crowd_m, distance_m);
        if (distance_m < nearest_m) nearest = id;
        nearest_m = std::min(nearest_m, distance_m);
    }
    const FighterId target = locked_target(worlds.level, world);
    const FighterId unlocked = boss != 0 ? boss : nearest;
    const FighterId id = target != 0 ? target : unlocked;
    if (id == 0) return std::nullopt;
    Quarry quarry = quarry_of(worlds, id);
    quarry.raised = raised_tips(creature_of(worlds.level, id), fighter_of(world, id), body_of(world, id).yaw);
    quarry.crowd_m = crowd_m;
    if (target == 0) quarry.regard = boss != 0 ? Regard::boss : Regard::near;
    return quarry;
}

}  // namespace tidefold
