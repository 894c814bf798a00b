#include "tidefold/rules/progress/traps.hpp"

#include <algorithm>
#include <utility>

#include "tidefold/rules/machinery.hpp"

namespace tidefold {
namespace {

bool toggles(const Wire& wire) {
    return wire.action == Wire::Action::toggle;
}

bool does_the_opposite(const Wire& wire, const Wire& other) {
    const bool opposed =
        toggles(wire) || toggles(other) || (wire.action == Wire::Action::off) != (other.action == Wire::Action::off);
    return opposed && std::ranges::find_first_of(wire.targets, other.targets) != wire.targets.end();
}

/// The indices of the wires that lift it. With none it is no trap.
std::vector<std::size_t> lifts_of(const Wire& trap, const Level& level) {
    const auto is_enemy = [&level](int source) { return level.actors[source].kind == ActorKind::enemy; };
    const auto is_trodden = [&level](int source) {
        return level.actors[source].kind == ActorKind::trigger || level.actors[source].kind == ActorKind::plate;
    };
    std::vector<std::size_t> lifts;
    if (level.enemies.empty() || !std::ranges::all_of(trap.sources, is_trodden)) return lifts;
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        const Wire& wire = level.wires[index];
        if (std::ranges::any_of(wire.sources, is_enemy) && does_the_opposite(wire, trap)) lifts.push_back(index);
    }
    return lifts;
}

/// Lets a lift whose enemies have returned fall now, so that it cannot spring the trap again after it is undone.
void drop_lift(World& world, const Level& level, std::size_t index, GameEvents& events) {
    const Wire& wire = level.wires[index];
    if (!std::exchange(world.wires[index], {}).live || wire.action != Wire::Action::follow) return;
    for (const int target : wire.targets) switch_actor(world, target, false, events);
}

}  // namespace

void spend_lifted_traps(World& world, const Level& level) {
    // One that toggles counts on the trap having sprung.
    const auto has_lifted = [&](std::size_t lift) {
        return is_fed(level.wires[lift], world) && !toggles(level.wires[lift]);
    };
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        WireState& state = world.wires[index];
        if (state.live || (state.waited_ticks == 0 && !is_fed(level.wires[index], world))) continue;
        const std::vector<std::size_t> lifts = lifts_of(level.wires[index], level);
        if (!lifts.empty() && std::ranges::all_of(lifts, has_lifted)) state = {.live = true};
    }
}

void rearm_traps(World& world, const Level& level, GameEvents& events) {
    const auto was_trodden = [&world](int source) {
        return world.actors[source].on || world.actors[source].changed_tick > 0;
    };
    // Traps may share a lift or a trigger, so each is judged by how things stood before any was undone.
    const std::vector<WireState> before = world.wires;
    std::vector<int> triggers;
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        const Wire& trap = level.wires[index];
        std::vector<std::size_t> lifts = lifts_of(trap, level);
        const bool lifted = std::ranges::any_of(lifts, [&before](std::size_t lift) { return before[lift].live; });
        std::erase_if(lifts, [&](std::size_t lift) { return is_fed(level.wires[lift], world); });
        if (lifts.empty() || !(lifted || std::ranges::all_of(trap.sources, was_trodden))) continue;

        for (const std::size_t lift : lifts) drop_lift(world, level, lift, events);
        world.wires[index] = {};
        triggers.insert(triggers.end(), trap.sources.begin(), trap.sources.end());
        if (toggles(trap) && (lifted || !before[index].live)) continue;
        for (const int target : trap.targets) {
            const bool undone = toggles(trap) ? !world.actors[target].on : trap.action == Wire::Action::off;
            switch_actor(world, target, undone, events);
        }
    }
    for (const int trigger : triggers) switch_actor(world, trigger, false, events);
}

}  // namespace tidefold
