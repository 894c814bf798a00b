#include "tidefold/rules/combat/fighter.hpp"

#include "tidefold/core/hash.hpp"

namespace tidefold {

void Fighter::hash(Hasher& hasher) const {
    hasher.add(health, most_health, stamina, most_stamina, poise, strength, flasks, move, move_ticks, move_count,
               charge, stop_ticks, guarding, target);
}

void Shot::hash(Hasher& hasher) const {
    hasher.add(serial, thrower, move, position, velocity);
}

}  // namespace tidefold
