#include "tidefold/rules/combat/fighter.hpp"

#include "tidefold/core/hash.hpp"

namespace tidefold {

void Fighter::hash(Hasher& hasher) const {
    hasher.add(health, most_health, stamina, most_stamina, poise, strength, flasks, move, move_ticks, move_count,
               charge, stop_ticks, guarding, target);
    hasher.add(stamina_pause_ticks, poise_pause_ticks, mercy_ticks, mash_ticks, parry_ticks, charged_ticks,
               buffered.button, buffered.ticks, drift, knocked, aim, victim, met, clashed, neighbours);
}

void Shot::hash(Hasher& hasher) const {
    hasher.add(serial, thrower, move, position, velocity, shock, ticks);
}

}  // namespace tidefold
