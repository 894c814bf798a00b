#include "tidefold/rules/progress/saved_game.hpp"

#include <algorithm>

#include "tidefold/rules/breakables.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/rules/progress/levelling.hpp"
#include "tidefold/rules/progress/loop.hpp"
#include "tidefold/rules/progress/traps.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

/// Wires in a ring never settle, so a change is followed through this many at most.
constexpr int most_wire_rounds = 32;

bool is_return_point(const Actor& actor) {
    return actor.kind == ActorKind::mooring || actor.kind == ActorKind::checkpoint;
}

/// Whether its being on or off outlasts a run.
bool lasts(const Actor& actor) {
    switch (actor.kind) {
        case ActorKind::crate:
        case ActorKind::timer:
            return false;
        case ActorKind::plate:
        case ActorKind::trigger:
        case ActorKind::breakable:
        case ActorKind::enemy:
            return actor.once;
        default:
            return true;
    }
}

/// Lets every change that is on its way along a wire arrive, so that a save just after a lever has its gate open.
void finish_wires(World& world, const Level& level, GameEvents& events) {
    for (int round = 0; round < most_wire_rounds; ++round) {
        for (std::size_t index = 0; index < level.wires.size(); ++index) {
            WireState& wire = world.wires[index];
            if (wire.waited_ticks > 0) wire.waited_ticks = level.wires[index].delay_ticks;
        }
        const std::size_t told = events.pending().size();
        spend_lifted_traps(world, level);
        run_wires(world, level, events);
        const bool waiting =
            std::ranges::any_of(world.wires, [](const WireState& wire) { return wire.waited_ticks > 0; });
        if (!waiting && events.pending().size() == told) return;
    }
}

World put_to_rest(World world, const Level& level) {
    GameEvents unheard;
    finish_wires(world, level, unheard);
    renew_actors(world, level, unheard);
    for (std::size_t index = 0; index < level.actors.size(); ++index) {
        if (!lasts(level.actors[index])) world.actors[index].on = level.actors[index].starts_on;
    }
    finish_wires(world, level, unheard);
    return world;
}

/// Once the wires are finished, these feed a ring, which must go on when the game does.
std::set<std::string> still_sending(const World& world, const Level& level) {
    std::set<std::string> ids;
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        const Wire& wire = level.wires[index];
        if (world.wires[index].live || (world.wires[index].waited_ticks == 0 && !is_fed(wire, world))) continue;
        for (const int source : wire.sources) ids.insert(level.actors[source].id);
    }
    return ids;
}

/// Wires that were fed have had their effect, and must not have it again. A target that the save does not know is new
/// to the level, and gets it now.
void resume_wires(World& world, const Level& level, const SavedLevel& saved) {
    const auto is_sending = [&](int source) { return saved.sending.contains(level.actors[source].id); };
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        if (std::ranges::all_of(level.wires[index].sources, is_sending)) world.wires[index].waited_ticks = 1;
    }
    for (int round = 0; round < most_wire_rounds; ++round) {
        spend_lifted_traps(world, level);
        bool changed = false;
        for (std::size_t index = 0; index < level.wires.size(); ++index) {
            const Wire& wire = level.wires[index];
            if (world.wires[index].live || world.wires[index].waited_ticks > 0 || !is_fed(wire, world)) continue;
            world.wires[index].live = changed = true;
            for (const int target : wire.targets) {
                const Actor& actor = level.actors[target];
                if (!lasts(actor) || actor.kind == ActorKind::enemy || saved.actors.contains(actor.id)) continue;
                world.actors[target].on = wired_state(wire, true, world.actors[target].on);
            }
        }
        if (!changed) return;
    }
}

/// Coins are never left inside a wall, in a hazard or over a hole that an edit has made.
Vec3 still_reachable(const Vec3& place, const Level& level, World world) {
    const bool buried = overlap_capsule(surroundings_of(level, world), place + world_up * level.tuning.mover.step_m,
                                        level.tuning.mover.capsule)
                            .has_value() ||
                        !solids_around(surroundings_of(level, world), place + world_up).empty();
    world.hero = standing_body(level, world, {place});
    return !buried && world.hero.grounded() && is_clear_of_hazards(world, level) ? place : world.checkpoint.feet;
}

}  // namespace

SavedGame saved_from(SavedGame earlier, const Level& level, const World& world) {
    SavedGame saved = std::move(earlier);
    const Progress& progress = world.progress;
    saved.coins = std::min(world.coins, most_coins);
    saved.bought = progress.bought;
    saved.abilities.add(world.abilities);
    if (progress.lost_coins > 0) {
        saved.lost = {level.name, std::min(progress.lost_coins, most_coins), progress.lost_at};
    } else if (saved.lost.level == level.name || world.deaths > 0) {
        saved.lost = {};
    }

    const World rested = put_to_rest(world, level);
    std::vector<bool> wired(level.actors.size());
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        for (const int target : level.wires[index].targets) wired[target] = wired[target] || rested.wires[index].live;
    }
    SavedLevel& here = saved.levels[level.name];
    here.sending = still_sending(rested, level);
    for (std::size_t index = 0; index < level.actors.size(); ++index) {
        const Actor& actor = level.actors[index];
        const bool on = rested.actors[index].on;
        if (is_return_point(actor) && on && actor.returns_to.feet == world.checkpoint.feet) here.mooring = actor.id;
        if (!lasts(actor)) continue;
        // What play has not touched is left out, so that an edit to how it starts takes effect.
        if (on != actor.starts_on || wired[index]) {
            here.actors[actor.id] = on;
        } else {
            here.actors.erase(actor.id);
        }
    }
    return saved;
}

World resumed_world(const Level& level, const SavedGame& saved) {
    World world = make_world(level);
    world.coins = saved.coins;
    world.progress.bought = saved.bought;
    world.abilities = saved.abilities;
    if (const auto found = saved.levels.find(level.name); found != saved.levels.end()) {
        const SavedLevel& here = found->second;
        for (std::size_t index = 0; index < level.actors.size(); ++index) {
            const Actor& actor = level.actors[index];
            if (is_return_point(actor) && actor.id == here.mooring) world.checkpoint = actor.returns_to;
            const auto state = here.actors.find(actor.id);
            if (state == here.actors.end() || !lasts(actor)) continue;
            world.actors[index].on = state->second;
            if (state->second) world.abilities.add(actor.grants);
            world.finished = world.finished || (actor.kind == ActorKind::goal && state->second);
        }
        resume_wires(world, level, here);
        // An edit may have put a living enemy behind a trap that has sprung.
        GameEvents unheard;
        rearm_traps(world, level, unheard);
    }
    place_actors(world, level);
    keep_props(world, level);
    for (std::size_t index = 0; index < level.enemies.size(); ++index) {
        if (!world.actors[level.enemies[index].actor].on) continue;
        world.enemies[index].fighter.health = 0;
        world.enemies[index].mind.dormant = true;
    }
    world.hero = standing_body(level, world, world.checkpoint);
    refresh_ferrier(world, level);
    if (saved.lost.level == level.name) {
        world.progress.lost_coins = saved.lost.coins;
        world.progress.lost_at = still_reachable(saved.lost.at, level, world);
    }
    return world;
}

}  // namespace tidefold
