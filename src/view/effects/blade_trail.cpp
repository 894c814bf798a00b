#include "tidefold/view/effects/blade_trail.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/weapon.hpp"

namespace tidefold {

std::optional<Ribbon> blade_trail(const Creature& creature, int move, float ticks, const Vec3& feet, float yaw,
                                  const TrailStyle& style) {
    constexpr int rungs = 20;
    if (move == no_move) return std::nullopt;
    const Move& attack = creature.moves[move];
    if (!attack.is_attack() || attack.thrown.speed > 0) return std::nullopt;
    const auto strike_end = static_cast<float>(attack.strike_end_ticks());
    const float newest = std::min(ticks, strike_end);
    const float oldest = std::max(ticks - style.ticks, static_cast<float>(attack.windup_ticks));
    if (oldest >= newest) return std::nullopt;

    const Weapon& weapon = creature.weapons[attack.weapon];
    // A lunge carries the weapon along, so its trail is left behind the body.
    const Vec3 travel_per_tick = direction_of(yaw) * (attack.travel_m.y / static_cast<float>(attack.strike_ticks));
    Ribbon ribbon{.colour = style.colour,
                  .width_m = std::max(style.width_m, weapon.radius_m),
                  .worn = 0.7f * (ticks - newest) / style.ticks};
    for (int rung = 0; rung < rungs; ++rung) {
        const float then = glm::mix(newest, oldest, static_cast<float>(rung) / (rungs - 1));
        const PlacedWeapon placed = place_weapon(weapon, weapon_pose(creature, attack.weapon, move, then),
                                                 feet - travel_per_tick * (newest - then), yaw);
        // Out to the very end of the capsule: the trail shows all that the blow could reach.
        ribbon.rungs.push_back(
            {glm::mix(placed.from, placed.to, style.inner), placed.to - placed.turn[2] * placed.radius_m});
    }
    return ribbon;
}

}  // namespace tidefold
