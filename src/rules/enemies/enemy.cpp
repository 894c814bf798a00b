#include "tidefold/rules/enemies/enemy.hpp"

#include "tidefold/core/hash.hpp"

namespace tidefold {

void Mind::hash(Hasher& hasher) const {
    hasher.add(mood, phase, dormant);
}

void Enemy::hash(Hasher& hasher) const {
    body.each_field([&hasher](const auto& field) { hasher.add(field); });
    hasher.add(fighter, mind);
}

}  // namespace tidefold
