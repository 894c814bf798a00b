#include "tidefold/rules/combat/sweep.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

constexpr float longest_step_m = 0.08f;  // of any point of the weapon; the thinnest fighter is 0.2 m across
constexpr int gauging_steps = 4;         // a weapon can go out and come back within one tick
constexpr float most_steps = 512;

/// The shares along two segments at which they are nearest.
Vec2 nearest_shares(const Vec3& between, const Vec3& first, const Vec3& second) {
    constexpr float tiny = 1e-10f;
    const float first_squared = std::max(length_squared(first), tiny);
    const float second_squared = std::max(length_squared(second), tiny);
    const float alike = glm::dot(first, second);
    const float along_first = glm::dot(first, between);
    const float along_second = glm::dot(second, between);
    const float skew = first_squared * second_squared - square(alike);
    const float guess = skew > tiny ? saturate((along_first * second_squared - along_second * alike) / skew) : 0.5f;
    const float on_second = saturate((guess * alike - along_second) / second_squared);
    return {saturate((on_second * alike + along_first) / first_squared), on_second};
}

}  // namespace

PlacedWeapon weapon_of(const World& world, const Level& level, FighterId id, int weapon) {
    const Creature& creature = creature_of(level, id);
    const Fighter& fighter = fighter_of(world, id);
    const Weapon& carried = creature.weapons[weapon];
    const WeaponPose pose = fighter.guarding && !fighter.busy()
                                ? carried.guard
                                : weapon_pose(creature, weapon, fighter.move, static_cast<float>(fighter.move_ticks));
    return place_weapon(carried, pose, body_of(world, id).feet, body_of(world, id).yaw);
}

std::vector<PlacedWeapon> sweep_of(const World& world, const Level& level, FighterId id) {
    const Fighter& fighter = fighter_of(world, id);
    const LastStance& last = fighter.last;
    if (last.tick != world.tick || last.stopped || !fighter.busy()) return {};
    const Creature& creature = creature_of(level, id);
    const Move& move = creature.moves[fighter.move];
    if (!move.is_swung() || !move.is_striking(fighter.move_ticks)) return {};

    const Body& body = body_of(world, id);
    Vec3 back = last.feet - body.feet;
    // A change of depth is a leap, and cuts nothing on the way.
    if (body.fold.flat) back -= body.fold.depth_axis * body.fold.depth_of(back);
    const Weapon& weapon = creature.weapons[move.weapon];
    const auto pose_at = [&](float share) {
        const float ticks =
            glm::mix(static_cast<float>(last.move_ticks), static_cast<float>(fighter.move_ticks), share);
        return weapon_pose(creature, move.weapon, fighter.move, ticks);
    };

    const float length_m = std::max(std::abs(weapon.from_m), std::abs(weapon.to_m));
    float longest_m = 0;
    WeaponPose before = pose_at(0);
    for (int step = 1; step <= gauging_steps; ++step) {
        const WeaponPose after = pose_at(static_cast<float>(step) / gauging_steps);
        const float turned = glm::length(Vec2(after.turn - before.turn));
        longest_m = std::max(longest_m, glm::distance(after.grip, before.grip) + turned * length_m);
        before = after;
    }
    const float steps =
        std::clamp(std::ceil((longest_m * gauging_steps + glm::length(back)) / longest_step_m), 1.0f, most_steps);

    std::vector<PlacedWeapon> sweep(static_cast<std::size_t>(steps) + 1);
    for (std::size_t step = 0; step < sweep.size(); ++step) {
        const float share = static_cast<float>(step) / steps;
        sweep[step] = place_weapon(weapon, pose_at(share), body.feet + back * (1 - share), body.yaw);
    }
    return sweep;
}

Rod rod_of(const Vec3& feet, const Capsule& capsule) {
    return {feet + world_up * capsule.radius_m, feet + world_up * (capsule.height_m - capsule.radius_m),
            capsule.radius_m};
}

std::optional<Vec3> touch_point(const Rod& rod, const Rod& target, const Vec3& ignored_axis) {
    const auto seen = [&ignored_axis](const Vec3& vector) {
        return vector - ignored_axis * glm::dot(vector, ignored_axis);
    };
    const Vec2 shares =
        nearest_shares(seen(target.from - rod.from), seen(rod.to - rod.from), seen(target.to - target.from));
    const Vec3 core = glm::mix(target.from, target.to, shares.y);
    const Vec3 offset = seen(glm::mix(rod.from, rod.to, shares.x) - core);
    if (length_squared(offset) > square(rod.radius_m + target.radius_m)) return std::nullopt;
    return core + no_longer_than(offset, target.radius_m);
}

}  // namespace tidefold
