#include <array>

#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {
namespace {

constexpr Range duration_range{0.1f, 600};
constexpr Range wait_range{0, 600};

void read_reach(Fields& fields, Behaviour& behaviour) {
    Vec3 size{1};
    fields.vector("reach", size, size_range, "A box on its origin to be touched, in place of its own bounds.");
    if (fields.given("reach")) behaviour.reach = size;
    read_presence(fields, "active", behaviour.active, "The states in which it acts; by default, where it exists.");
}

/// Any faster, and a solid could pass right through a body within one tick.
void limit_speed(Fields& fields, const Travel& travel) {
    constexpr float most_mean_speed = 14;
    for (std::size_t stop = travel.loops ? 0 : 1; stop < travel.stops.size(); ++stop) {
        const Vec3 from = stop == 0 ? travel.stops.back() : travel.stops[stop - 1];
        if (glm::distance(from, travel.stops[stop]) <= most_mean_speed * static_cast<float>(travel.leg_ticks) * tick_s)
            continue;
        return fields.reject("travel_s", "over 14 m/s is too fast to collide with; give it longer");
    }
}

void read_mover(Fields& fields, Behaviour& behaviour) {
    Travel& travel = behaviour.actor.travel;
    fields.points("path", travel.stops, coordinate_range,
                  "Its stops after the first, as offsets from where it stands.");
    if (travel.stops.size() > 256) fields.reject("path", "it has over 256 stops; use fewer");
    travel.stops.insert(travel.stops.begin(), Vec3(0));
    read_seconds(fields, "travel_s", travel.leg_ticks, duration_range, "From one stop to the next.");
    read_seconds(fields, "wait_s", travel.wait_ticks, wait_range, "At each stop.");
    read_seconds(fields, "start_s", travel.start_ticks, wait_range, "How far into its round it starts.");
    fields.flag("loops", travel.loops, "From the last stop it goes to the first, not back through the others.");
    read_seconds(fields, "turn_s", travel.turn_ticks, {-600, 600}, "For one turn to the left; negative turns right.");
    if (travel.turn_ticks != 0 && std::abs(travel.turn_ticks) < ticks_per_second) {
        fields.reject("turn_s", "that spins too fast to collide with; take a second or more");
    }
    if (travel.stops.size() == 1 && travel.turn_ticks == 0)
        fields.reject("path", "it never moves; give path or turn_s");
    limit_speed(fields, travel);
    behaviour.actor.starts_on = true;
    fields.flag("on", behaviour.actor.starts_on, "Whether it runs from the start.");
}

void read_gate(Fields& fields, Behaviour& behaviour) {
    Travel& travel = behaviour.actor.travel;
    travel.stops.resize(2, Vec3(0));
    fields.vector("opens", travel.stops[1], coordinate_range, "How far it slides to open.");
    fields.require("opens");
    read_seconds(fields, "travel_s", travel.leg_ticks, duration_range, "From shut to open.");
    limit_speed(fields, travel);
    fields.flag("on", behaviour.actor.starts_on, "Whether it starts open.");
}

void read_crate(Fields& fields, Behaviour& behaviour) {
    behaviour.actor.starts_on = true;
    Bounds& range = behaviour.actor.reach;
    range = {Vec3(-1e4f), Vec3(1e4f)};
    fields.vector("least", range.min, {-1e4f, 0}, "The least offset from its place that it can be pushed to.");
    fields.vector("most", range.max, {0, 1e4f}, "The greatest such offset.");
}

void read_switch(Fields& fields, Behaviour& behaviour) {
    read_reach(fields, behaviour);
    fields.flag("once", behaviour.actor.once, "Once on, it stays on.");
}

void read_lever(Fields& fields, Behaviour& behaviour) {
    read_switch(fields, behaviour);
    behaviour.actor.hint = "{use} Pull";
    read_hint_text(fields, "hint", behaviour.actor.hint);
}

void read_pickup(Fields& fields, Behaviour& behaviour) {
    read_reach(fields, behaviour);
    behaviour.actor.grants.describe(fields, "grants", "The abilities that it teaches.");
    behaviour.actor.coins = behaviour.actor.grants.empty() ? 1 : 0;
    fields.integer("coins", behaviour.actor.coins, {0, 1000}, "What it is worth.");
}

void read_checkpoint(Fields& fields, Behaviour& behaviour) {
    read_reach(fields, behaviour);
    fields.vector("stand", behaviour.stand, coordinate_range, "Where the Ferrier returns, as an offset from it.");
    fields.angle("facing", behaviour.facing, turn_range, "The yaw that they return with.");
}

void read_mooring(Fields& fields, Behaviour& behaviour) {
    read_checkpoint(fields, behaviour);
    behaviour.actor.hint = "{use} Rest";
}

void read_breakable(Fields& fields, Behaviour& behaviour) {
    fields.integer("coins", behaviour.actor.coins, {0, 1000}, "What it holds.");
    fields.flag("once", behaviour.actor.once, "Once broken, it never comes back.");
}

void read_hazard(Fields& fields, Behaviour& behaviour) {
    read_reach(fields, behaviour);
    behaviour.actor.starts_on = true;
    fields.flag("on", behaviour.actor.starts_on, "Whether it is deadly from the start.");
    read_id(fields, "rides", behaviour.rides, "The id of a mover, a gate or a crate that its reach moves with.");
}

void read_timer(Fields& fields, Behaviour& behaviour) {
    // Any quicker, and what it drives could flash over three times a second.
    constexpr Range part_range{0.2f, 60};
    Beat& beat = behaviour.actor.beat;
    read_seconds(fields, "on_s", beat.on_ticks, part_range, "For how long it is on.");
    read_seconds(fields, "off_s", beat.off_ticks, part_range, "For how long it is off after that.");
    read_seconds(fields, "start_s", beat.start_ticks, wait_range, "How far into its round it starts.");
    behaviour.reach = Vec3(1);
}

struct BehaviourKind {
    std::string_view name;
    ActorKind kind;
    void (*read)(Fields& fields, Behaviour& behaviour);
    std::string_view help;
};

constexpr auto behaviour_kinds = std::to_array<BehaviourKind>({
    {"mover", ActorKind::mover, read_mover, "It travels or turns while it is on."},
    {"gate", ActorKind::gate, read_gate, "It slides open while it is on."},
    {"crate", ActorKind::crate, read_crate, "It can be pushed, and it falls."},
    {"lever", ActorKind::lever, read_lever, "Using it turns it on or off."},
    {"plate", ActorKind::plate, read_switch, "It is on under the Ferrier or a crate."},
    {"trigger", ActorKind::trigger, read_switch, "It is on while the Ferrier touches it."},
    {"pickup", ActorKind::pickup, read_pickup, "Touching it takes it."},
    {"checkpoint", ActorKind::checkpoint, read_checkpoint, "After a death, the Ferrier returns to the last touched."},
    {"goal", ActorKind::goal, read_reach, "Touching it finishes the level."},
    {"hazard", ActorKind::hazard, read_hazard, "Touching it kills while it is on."},
    {"timer", ActorKind::timer, read_timer, "It goes on and off by itself."},
    {"rest", ActorKind::mooring, read_mooring, "Using it heals, saves and brings enemies back."},
    {"breakable", ActorKind::breakable, read_breakable, "A blow or a roll breaks it."},
});

}  // namespace

std::optional<Behaviour> read_behaviour(Fields& fields) {
    std::optional<Behaviour> behaviour;
    for (const BehaviourKind& kind : behaviour_kinds) {
        if (behaviour && fields.given(kind.name)) {
            fields.reject(kind.name, "a thing has one behaviour; give this one to a thing of its own");
        }
        const auto read = [&](Fields& inner) {
            behaviour = Behaviour{.actor = {.kind = kind.kind}};
            kind.read(inner, *behaviour);
        };
        fields.group(kind.name, read, kind.help);
    }
    return behaviour;
}

}  // namespace tidefold
