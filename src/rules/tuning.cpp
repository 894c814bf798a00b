#include "tidefold/rules/tuning.hpp"

#include "tidefold/core/fields.hpp"

namespace tidefold {

void RulesTuning::describe(Fields& fields) {
    fields.integer("death_ticks", death_ticks, {1, 180}, "From dying to standing at the checkpoint.");
    fields.angle("stick_turn", stick_turn, {1, 180}, "How far the stick turns before it takes its new meaning.");
    fields.number("use_reach_m", use_reach_m, {0, 3}, "How far beyond the capsule a lever can be pulled.");
    fields.number("pickup_reach_m", pickup_reach_m, {0, 3}, "How far beyond the capsule a pickup is taken.");
}

void Tuning::describe(Fields& fields) {
    fields.version(1);
    fields.group("mover", [this](Fields& inner) { mover.describe(inner); }, "How the Ferrier moves.");
    fields.group("crate", [this](Fields& inner) { crate.describe(inner); }, "How crates slide and fall.");
    fields.group("rules", [this](Fields& inner) { rules.describe(inner); }, "Death, reach, and the stick.");
}

}  // namespace tidefold
