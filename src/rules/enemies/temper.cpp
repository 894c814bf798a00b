#include "tidefold/rules/enemies/temper.hpp"

#include <fmt/core.h>

#include <set>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/wording.hpp"
#include "tidefold/rules/combat/creature.hpp"

namespace tidefold {
namespace {

constexpr Range distance_range{0, 60};
constexpr Range ticks_range{0, 36'000};
constexpr Range share_range{0, 1};
constexpr int most_phases = 8;

void read_move(Fields& fields, std::string_view key, MoveName& move, std::string_view help) {
    fields.text(key, move.name, help);
    move.place = fields.place_of(key);
}

void read_span(Fields& fields, std::string_view key, Vec2& span, Range range, std::string_view help) {
    fields.vector(key, span, range, help);
    if (span.x > span.y) fields.reject(key, "the least is over the most; swap them");
}

void read_tactic(Fields& fields, Tactic& tactic) {
    read_move(fields, "move", tactic.move, "The name of one of its moves.");
    fields.require("move");
    fields.choice("state", tactic.state, {"both", "deep", "flat"}, "The state of the world in which it is used.");
    read_span(fields, "range_m", tactic.range_m, distance_range, "How far off the Ferrier may be, least and most.");
    read_span(fields, "height_m", tactic.height_m, {-60, 60}, "How far above it the Ferrier may be.");
    Vec2 angle{degrees(tactic.angle.x), degrees(tactic.angle.y)};
    read_span(fields, "angle", angle, {0, 180}, "How far to either side the Ferrier may be; 180 is behind it.");
    tactic.angle = {radians(angle.x), radians(angle.y)};
    fields.angle("flank", tactic.flank, {0, 180}, "Deep, how far round from the Ferrier's front it gets first.");
    fields.integer("from_phase", tactic.from_phase, {1, most_phases}, "The first phase of the fight that has it.");
    fields.number("weight", tactic.weight, {0.001f, 1000}, "How likely it is, beside the others that fit.");
    fields.integer("cooldown_ticks", tactic.cooldown_ticks, ticks_range, "From one use to the next, at least.");
    read_move(fields, "follows", tactic.follows, "Makes it a follow-up, used only straight after this move.");
    fields.number("chance", tactic.chance, share_range, "That a follow-up which fits is used.");
    if (fields.given("chance") && tactic.follows.name.empty()) {
        fields.reject("chance", "only a follow-up has it; add follows, or use weight");
    }
    fields.flag("blind", tactic.blind, "Whether it is used even while the Ferrier is out of sight.");
    fields.flag("reckless", tactic.reckless, "Its travel does not stop at a drop or a hazard.");
}

void read_manner(Fields& fields, Manner& manner) {
    fields.number("close_m", manner.close_m, distance_range, "How near it comes in its turn.");
    fields.number("wait_m", manner.wait_m, distance_range, "How far off it waits for a turn.");
    fields.number("circle", manner.circle, share_range, "The share of its speed at which it circles and backs away.");
    fields.flag("circles_alone", manner.circles_alone, "It keeps circling, and not only to spread out from others.");
    fields.flag("gives_ground", manner.gives_ground, "It backs away between turns even when alone.");
    fields.integer("attackers", manner.attackers, {1, 16}, "It waits while this many enemies have a turn.");
}

void read_phase(Fields& fields, FightPhase& phase, float last_below) {
    fields.number("below", phase.below, share_range, "The share of its health at which the phase begins.");
    if (phase.below >= last_below) fields.reject("below", "each phase begins at less health than the last; lower it");
    read_move(fields, "move", phase.move, "The move that opens it.");
    fields.number("haste", phase.haste, {0.1f, 10}, "Divides the pause between attacks.");
}

Result<> link(MoveName& move, const Creature& creature) {
    if (move.name.empty()) return {};
    move.index = creature.find_move(move.name);
    if (move.index != no_move) return {};
    std::vector<std::string_view> known;
    known.reserve(creature.moves.size());
    for (const Move& each : creature.moves) known.push_back(each.name);
    return fail(move.place.file, move.place.line, unknown_name("move", move.name, known));
}

/// A follow-up is only ever chosen after another tactic's move.
Result<> check_follow_ups(const std::vector<Tactic>& tactics) {
    std::set<int> used{no_move};
    for (std::size_t round = 0; round < tactics.size(); ++round) {
        for (const Tactic& tactic : tactics) {
            if (used.contains(tactic.follows.index)) used.insert(tactic.move.index);
        }
    }
    for (const Tactic& tactic : tactics) {
        if (used.contains(tactic.follows.index)) continue;
        return fail(tactic.follows.place.file, tactic.follows.place.line,
                    fmt::format("no tactic leads to {}, so nothing can follow it; give it a tactic with no follows",
                                in_quotes(tactic.follows.name)));
    }
    return {};
}

}  // namespace

void Temper::describe(Fields& fields) {
    fields.number("sight_m", sight_m, distance_range, "How far it sees.");
    fields.angle("sight_angle", sight_angle, {0, 180}, "How far to either side it sees until it is roused.");
    fields.number("hearing_m", hearing_m, distance_range, "How far off it hears a blow or a sprint.");
    fields.number("alarm_m", alarm_m, distance_range, "How far off it hears a neighbour that notices the Ferrier.");
    fields.number("leash_m", leash_m, distance_range, "How far from its post it follows the Ferrier.");
    fields.integer("startle_ticks", startle_ticks, ticks_range, "From noticing to its first step.");
    fields.integer("memory_ticks", memory_ticks, ticks_range, "From losing sight to searching.");
    fields.integer("search_ticks", search_ticks, ticks_range, "From searching to going home.");
    fields.number("amble", amble, {0.1f, 1}, "The share of its speed at which it searches and goes home.");
    read_span(fields, "pause_ticks", pause_ticks, ticks_range, "Between attacks, least and most.");
    fields.integer("patience_ticks", patience_ticks, ticks_range,
                   "How long in its turn before it takes any move that nearly fits.");
    fields.flag("takes_turns", takes_turns, "Otherwise it attacks whatever the others are doing.");
    fields.flag("perched", perched, "It turns but never walks.");
    fields.flag("guards", guards, "It holds its guard up between moves.");
    read_move(fields, "wake", wake, "A move that it makes as it is roused from its post.");
    read_move(fields, "peel", peel, "Makes it a picture that lives only while flat: the move that leaves the wall.");
    read_move(fields, "stick", stick, "The move that takes a picture back to its wall.");
    if (peel.name.empty() != stick.name.empty()) {
        fields.reject(peel.name.empty() ? "stick" : "peel", "a picture needs both peel and stick; name the other");
    }
    fields.group("deep", [this](Fields& inner) { read_manner(inner, deep); }, "How it carries itself when deep.");
    fields.group("flat", [this](Fields& inner) { read_manner(inner, flat); }, "How it carries itself when flat.");
    const auto read_next_tactic = [this](Fields& inner) {
        read_tactic(inner, tactics.emplace_back());
        if (tactics.back().move.name.empty()) inner.reject("move", "it is empty; name one of the creature's moves");
        if (std::ssize(tactics) > most_tactics)
            inner.reject("move", fmt::format("a mind has at most {} tactics; remove some", most_tactics));
    };
    fields.list("tactic", read_next_tactic, "When it may choose each move.");
    const auto read_next_phase = [this](Fields& inner) {
        const float last_below = phases.empty() ? 1 : phases.back().below;
        read_phase(inner, phases.emplace_back(), last_below);
        if (std::ssize(phases) >= most_phases)
            inner.reject("below", fmt::format("a fight has at most {} phases; remove some", most_phases));
    };
    fields.list("phase", read_next_phase, "The phases of its fight, from the second on.");
}

Result<> link_temper(Creature& creature) {
    Temper& temper = creature.temper;
    std::vector<MoveName*> named{&temper.wake, &temper.peel, &temper.stick};
    for (Tactic& tactic : temper.tactics) named.insert(named.end(), {&tactic.move, &tactic.follows});
    for (FightPhase& phase : temper.phases) named.push_back(&phase.move);
    for (MoveName* move : named) {
        if (Result<> linked = link(*move, creature); !linked) return linked;
    }
    for (const Tactic& tactic : temper.tactics) {
        if (tactic.from_phase <= 1 + std::ssize(temper.phases)) continue;
        return fail(tactic.move.place.file, tactic.move.place.line,
                    "this tactic waits for a phase that the fight never has; lower from_phase, or add a phase");
    }
    return check_follow_ups(temper.tactics);
}

}  // namespace tidefold
