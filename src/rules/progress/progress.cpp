#include "tidefold/rules/progress/progress.hpp"

#include "tidefold/core/fields.hpp"
#include "tidefold/core/hash.hpp"

namespace tidefold {

void ProgressTuning::describe(Fields& fields) {
    fields.integer("first_price", first_price, {1, 1e5f}, "What the first level costs.");
    fields.integer("price_step", price_step, {0, 1e4f}, "What each level already bought adds to the price.");
    fields.integer("price_growth", price_growth, {0, 1000}, "What the square of their number adds.");
    fields.integer("most_levels", most_levels, {0, 99}, "How many levels of one trait can be bought.");
    fields.integer("health_per_level", health_per_level, {1, 1000}, "What a level of vigour gives.");
    fields.integer("stamina_per_level", stamina_per_level, {1, 1000}, "What a level of stamina gives.");
    fields.integer("damage_percent_per_level", damage_percent_per_level, {1, 100}, "What a level of strength gives.");
    fields.integer("slain_ticks", slain_ticks, {1, 600}, "From a killing blow to standing at the mooring.");
    fields.number("recover_reach_m", recover_reach_m, {0, 5}, "From how far lost coins are taken back.");
    fields.number("hazard_margin_m", hazard_margin_m, {0, 5}, "How far from a hazard coins are left.");
}

void Progress::hash(Hasher& hasher) const {
    hasher.add(bought, lost_coins, lost_at, safe_ground, resting_at);
}

}  // namespace tidefold
