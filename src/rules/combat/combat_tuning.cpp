#include "tidefold/rules/combat/combat_tuning.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void CombatTuning::describe(Fields& fields) {
    constexpr Range ticks{0, 600};
    constexpr Range share{0, 1};
    constexpr Range arc{0, 180};
    constexpr Range reach{0, 100};

    fields.version(1);
    fields.integer("buffer_ticks", buffer_ticks, {0, 60}, "Ticks for which an early press is remembered.");
    fields.integer("least_windup_ticks", least_windup_ticks, {1, 600}, "The shortest wind-up of an enemy's attack.");
    fields.integer("tell_ticks", tell_ticks, {1, 600}, "Ticks from an enemy's tell to its strike.");

    fields.number("stamina_regain", stamina_regain, {1, 1000}, "Stamina regained in a second.");
    fields.number("guarding_regain", guarding_regain, share, "The share of that which is regained on guard.");
    fields.integer("stamina_pause_ticks", stamina_pause_ticks, ticks, "From the end of a strike until it returns.");
    fields.integer("exhausted_pause_ticks", exhausted_pause_ticks, ticks, "The same when none was left.");
    fields.integer("poise_pause_ticks", poise_pause_ticks, {1, 3600}, "Ticks unhit after which poise is whole.");
    fields.integer("mercy_ticks", mercy_ticks, ticks, "Ticks after a wound in which the Ferrier takes no other.");

    fields.angle("guard_arc", guard_arc, arc, "How far round from the front a guard or a shield covers.");
    fields.number("guard_walk", guard_walk, {0.05f, 1}, "The share of the Ferrier's speed that is kept on guard.");
    fields.number("guard_break_damage", guard_break_damage, share, "The share of a blow that a broken guard lets in.");
    fields.integer("parry_shrink_ticks", parry_shrink_ticks, ticks, "What each mashed parry takes off the next.");
    fields.integer("least_parry_ticks", least_parry_ticks, ticks, "The shortest that a parry gets.");
    fields.integer("mash_ticks", mash_ticks, ticks, "A parry sooner than this after a failed one is mashed.");
    fields.integer("parry_stop_ticks", parry_stop_ticks, {0, 60}, "The hit-stop of a parry.");
    fields.number("parry_poise_damage", parry_poise_damage, {0, 1e5f}, "To what has no move named parried.");

    fields.number("critical_reach_m", critical_reach_m, reach, "The widest gap for a riposte or a backstab.");
    fields.angle("backstab_arc", backstab_arc, arc, "How far round from its back an enemy can be stabbed.");
    fields.number("assist_reach_m", assist_reach_m, reach, "The widest gap over which an attack finds an enemy.");
    fields.angle("assist_arc", assist_arc, arc, "How far from the stick it looks for one.");
    fields.number("lock_reach_m", lock_reach_m, reach, "The furthest that a lock is taken.");
    fields.number("lock_keep_m", lock_keep_m, reach, "The furthest that a lock is kept.");
    fields.number("lock_walk", lock_walk, {0.05f, 1}, "The share of the Ferrier's speed that is kept in a strafe.");
    fields.number("parting_speed", parting_speed, {0.1f, 20}, "Metres a second at which overlapping fighters part.");

    if (tell_ticks > least_windup_ticks) {
        fields.reject("tell_ticks", "a tell comes within the wind-up; lower it, or raise least_windup_ticks");
    }
    if (lock_keep_m < lock_reach_m) {
        fields.reject("lock_keep_m", "a lock would break as it is taken; raise it, or lower lock_reach_m");
    }
    digest = fields.digest();
}

}  // namespace tidefold
