#include "tidefold/rules/enemies/enemy.hpp"

#include "tidefold/core/hash.hpp"

namespace tidefold {

void Mind::hash(Hasher& hasher) const {
    hasher.add(mood, phase, dormant, sees, last_known, Random(random).bits(), mood_ticks, unseen_ticks, provoked_ticks,
               felt_health, alarming, waypoint, path_ticks, side, stuck_ticks, pause_ticks, ready_ticks, has_turn,
               tactic, last_tactic, usable_at_tick);
}

void Enemy::hash(Hasher& hasher) const {
    body.each_field([&hasher](const auto& field) { hasher.add(field); });
    hasher.add(fighter, mind);
}

}  // namespace tidefold
