#include "tidefold/rules/machinery.hpp"

#include <algorithm>

#include "tidefold/rules/breakables.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

float eased(int ticks, int out_of) {
    return glm::smoothstep(0.0f, 1.0f, static_cast<float>(ticks) / static_cast<float>(out_of));
}

int leg_count(const Travel& travel) {
    const int stops = static_cast<int>(travel.stops.size());
    return travel.loops ? stops : std::max(2 * (stops - 1), 1);
}

Vec3 offset_in_cycle(const Travel& travel, int clock) {
    const int legs = leg_count(travel);
    const auto stop = [&](int leg) {
        leg %= legs;
        return travel.stops[leg < std::ssize(travel.stops) ? leg : legs - leg];
    };
    const int each = travel.wait_ticks + travel.leg_ticks;
    const int ticks = clock + travel.start_ticks;
    const Vec3 from = stop(ticks / each);
    return from + (stop(ticks / each + 1) - from) * eased(ticks % each - travel.wait_ticks, travel.leg_ticks);
}

void run_clocks(const Actor& actor, ActorState& state) {
    const Travel& travel = actor.travel;
    if (actor.kind == ActorKind::gate) {
        state.clock = std::clamp(state.clock + (state.on ? 1 : -1), 0, travel.leg_ticks);
    } else if (state.on) {
        state.clock = (state.clock + 1) % cycle_ticks(travel);
        if (travel.turn_ticks != 0) state.turn_clock = (state.turn_clock + 1) % std::abs(travel.turn_ticks);
    }
}

void move_crate(World& world, const Level& level, int index, GameEvents& events) {
    const Actor& actor = level.actors[index];
    ActorState& state = world.actors[index];
    MovingSolid& solid = world.solids[actor.first_solid];
    if (solid.pose.position.y < level.kill_height_m) switch_actor(world, index, false, events);

    if (state.on) {
        const Vec3 push = world.pushed == solid.traits.id ? world.push : Vec3(0);
        const CrateReport report = step_crate(state.crate, solid, push, world.hero.fold.flat,
                                              surroundings_of(level, world), level.tuning.crate);
        const Vec3 kept = glm::clamp(solid.pose.position, actor.reach.min, actor.reach.max);
        solid.pose.position = {kept.x, solid.pose.position.y, kept.z};
        if (report.landed) events.post(event::CrateLanded{index, report.landing_speed});
    } else {
        // It waits out of the world until it can come home without closing round the Ferrier.
        solid.enabled = !solid_bounds(level, actor, actor.home).padded(0.1f).overlaps(hero_bounds(level, world));
        solid.place({actor.home});
        state.crate = {};
        switch_actor(world, index, solid.enabled, events);
    }
    state.pose = solid.pose;
}

}  // namespace

int cycle_ticks(const Travel& travel) {
    return leg_count(travel) * (travel.wait_ticks + travel.leg_ticks);
}

SolidPose pose_by_clock(const Actor& actor, const ActorState& state) {
    const Travel& travel = actor.travel;
    if (actor.kind == ActorKind::gate) return {actor.home + travel.stops[1] * eased(state.clock, travel.leg_ticks)};
    if (actor.kind != ActorKind::mover) return {actor.home};
    const float turns =
        travel.turn_ticks == 0 ? 0 : static_cast<float>(state.turn_clock) / static_cast<float>(travel.turn_ticks);
    return {actor.home + offset_in_cycle(travel, state.clock), 2 * pi * turns};
}

Bounds solid_bounds(const Level& level, const Actor& actor, const Vec3& position) {
    Bounds bounds;
    for (int solid = actor.first_solid; solid < actor.first_solid + actor.solid_count; ++solid) {
        bounds.include(level.solid_shapes[level.solids[solid].shape].bounds());
    }
    return {bounds.min + position, bounds.max + position};
}

void move_actors(World& world, const Level& level, GameEvents& events) {
    keep_props(world, level);
    for (const int index : level.actors_of(ActorKind::timer)) {
        const Beat& beat = level.actors[index].beat;
        switch_actor(world, index, beat.clock_at(world.tick) < beat.on_ticks, events);
    }
    for (const ActorKind kind : {ActorKind::mover, ActorKind::gate}) {
        for (const int index : level.actors_of(kind)) {
            const Actor& actor = level.actors[index];
            ActorState& state = world.actors[index];
            run_clocks(actor, state);
            state.pose = pose_by_clock(actor, state);
            for (MovingSolid& solid : std::span(world.solids).subspan(actor.first_solid, actor.solid_count)) {
                solid.move_to(state.pose);
            }
        }
    }
    for (const int index : level.actors_of(ActorKind::crate)) move_crate(world, level, index, events);
}

void switch_actor(World& world, int actor, bool on, GameEvents& events) {
    ActorState& state = world.actors[actor];
    if (state.on == on) return;
    state.on = on;
    state.changed_tick = world.tick;
    events.post(event::Switched{actor, on});
}

bool is_fed(const Wire& wire, const World& world) {
    return std::ranges::all_of(wire.sources, [&world](int source) { return world.actors[source].on; });
}

bool wired_state(const Wire& wire, bool live, bool on) {
    return wire.action == Wire::Action::toggle ? !on : live && wire.action != Wire::Action::off;
}

void place_actors(World& world, const Level& level) {
    for (std::size_t index = 0; index < level.actors.size(); ++index) {
        const Actor& actor = level.actors[index];
        ActorState& state = world.actors[index];
        if (actor.kind == ActorKind::gate) state.clock = state.on ? actor.travel.leg_ticks : 0;
        state.pose = pose_by_clock(actor, state);
        for (MovingSolid& solid : std::span(world.solids).subspan(actor.first_solid, actor.solid_count)) {
            solid.place(state.pose);
        }
    }
}

void run_wires(World& world, const Level& level, GameEvents& events) {
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        const Wire& wire = level.wires[index];
        WireState& state = world.wires[index];
        if (is_fed(wire, world) == state.live && state.waited_ticks == 0) continue;
        // Once a change has set off it arrives, so that a short press is not lost in a long delay.
        if (state.waited_ticks++ < wire.delay_ticks) continue;
        state = {.live = !state.live};
        if (!state.live && wire.action != Wire::Action::follow) continue;
        for (const int target : wire.targets) {
            // Only its death turns an enemy on: see `suffer_short_circuit`.
            if (level.actors[target].kind == ActorKind::enemy) continue;
            switch_actor(world, target, wired_state(wire, state.live, world.actors[target].on), events);
        }
    }
}

}  // namespace tidefold
