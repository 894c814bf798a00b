#pragma once

#include <cstdint>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// content/combat.toml: the numbers that all fights share. Arcs are measured from straight ahead, either way.
struct CombatTuning {
    int buffer_ticks = 9;
    int least_windup_ticks = 30;
    int tell_ticks = 21;

    float stamina_regain = 45;  // a second
    float guarding_regain = 0.2f;
    int stamina_pause_ticks = 20;
    int exhausted_pause_ticks = 50;
    int poise_pause_ticks = 300;
    int mercy_ticks = 20;

    float guard_arc = radians(75);
    float guard_walk = 0.45f;
    float guard_break_damage = 0.5f;
    int parry_shrink_ticks = 4;
    int least_parry_ticks = 2;
    int mash_ticks = 30;
    int parry_stop_ticks = 8;
    float parry_poise_damage = 40;

    float critical_reach_m = 1.2f;
    float backstab_arc = radians(45);
    float assist_reach_m = 2.2f;
    float assist_arc = radians(40);
    float lock_reach_m = 16;
    float lock_keep_m = 22;
    float lock_walk = 0.75f;
    float parting_speed = 2.5f;

    std::uint64_t digest = 0;  // of the values in its file

    void describe(Fields& fields);
};

}  // namespace tidefold
