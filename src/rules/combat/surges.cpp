#include "tidefold/rules/combat/surges.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {

bool is_open_to_discharge(const World& world, const Level& level, FighterId id, const Body& body) {
    const Vec3 source = as_met_by(body, body_of(world, id)) + world_up * discharge_height_m;
    return has_clear_line(body, {body.feet.x, source.y, body.feet.z}, source, surroundings_of(level, world),
                          level.tuning.mover);
}

void discharge(World& world, const Level& level, FighterId id, std::vector<Blow>& blows) {
    constexpr float highest_m = 1;  // a jump clears it, but not for as long as it lasts
    Fighter& fighter = fighter_of(world, id);
    const Move& move = creature_of(level, id).moves[fighter.move];
    if (id == the_ferrier || move.discharge_m == 0 || !move.is_striking(fighter.move_ticks)) return;
    const Vec3 out = world.hero.feet - as_met_by(world.hero, body_of(world, id));
    if (glm::length(horizontal(out)) > move.discharge_m || std::abs(out.y) > highest_m || !fighter.met.empty()) return;
    if (!can_be_hit(world, level, the_ferrier) || !is_open_to_discharge(world, level, id, world.hero)) return;
    const Vec3 away = normalize_or(horizontal(out), -direction_of(world.hero.yaw));
    fighter.met.push_back(the_ferrier);
    blows.push_back({.attacker = id,
                     .victim = the_ferrier,
                     .move = fighter.move,
                     .damage = move.damage,
                     .shot = true,
                     .point = world.hero.feet + world_up * discharge_height_m,
                     .direction = away,
                     .away = away});
}

bool is_held_flat(const World& world, const Level& level) {
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        const Fighter& fighter = fighter_of(world, id);
        const Move* move = move_of(creature_of(level, id), fighter);
        if (move != nullptr && move->folds && move->is_striking(fighter.move_ticks)) return true;
    }
    return false;
}

bool is_armour_shut(const World& world, const Level& level, FighterId id) {
    const Creature& creature = creature_of(level, id);
    const Move* move = move_of(creature, fighter_of(world, id));
    return creature.armoured && (move == nullptr || !move->exposed || world.hero.fold.flat);
}

void suffer_short_circuit(World& world, const Level& level, FighterId id, GameEvents& events) {
    const Creature& creature = creature_of(level, id);
    const Move* move = move_of(creature, fighter_of(world, id));
    if (move == nullptr || !move->shorts) return;
    for (std::size_t index = 0; index < level.wires.size(); ++index) {
        const bool leads_here = std::ranges::count(level.wires[index].targets, level.enemies[id - 1].actor) > 0;
        if (!leads_here || !world.wires[index].live) continue;
        begin_move(world, level, id, creature.find_move(MoveRole::stunned), events);
        events.post(event::Staggered{id});
        return;
    }
}

}  // namespace tidefold
