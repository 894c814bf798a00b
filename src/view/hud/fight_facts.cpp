#include "tidefold/view/hud/fight_facts.hpp"

#include <algorithm>

#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/ferrier_orders.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/targeting.hpp"
#include "tidefold/rules/progress/levelling.hpp"
#include "tidefold/rules/progress/loop.hpp"

namespace tidefold {
namespace {

constexpr float prompt_lift_m = 0.6f;
constexpr float lock_share = 0.52f;  // of the target's height
constexpr float bar_range_m = 24;
/// By this phase of its death, a body has come down.
constexpr float fallen_phase = 2.5f;

/// Nothing for a place behind the eye.
std::optional<Vec2> seen_at(const Viewpoint& viewpoint, const Vec3& point) {
    const float ahead_m = glm::dot(point - viewpoint.focus, viewpoint.axes()[2]);
    if (viewpoint.shrink_at(ahead_m) < 0.05f) return std::nullopt;
    return viewpoint.on_screen(point);
}

std::optional<Vec2> above(const Viewpoint& viewpoint, const Quarry& quarry, float lift_m) {
    return seen_at(viewpoint, quarry.feet + world_up * (quarry.height_m + lift_m));
}

void add_foes(HudFacts& facts, const BlendedWorld& worlds, const Viewpoint& viewpoint) {
    const World& world = worlds.current;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        const Enemy& enemy = world.enemies[id - 1];
        const Creature& creature = creature_of(worlds.level, id);
        const Fighter& fighter = enemy.fighter;
        const bool locked = id == world.fighter.target;
        const bool billed = creature.boss && (enemy.mind.mood == Mood::fighting || !fighter.alive());
        if (enemy.mind.dormant || (!billed && !locked && fighter.health == fighter.most_health)) continue;
        FoeFacts& foe = facts.foes.emplace_back(FoeFacts{id, std::max(fighter.health, 0), fighter.most_health});
        foe.locked = locked;
        if (billed) foe.title = creature.title.empty() ? creature.name : creature.title;
        if (creature.boss || glm::distance(enemy.body.feet, world.hero.feet) > bar_range_m) continue;
        if (locked || is_in_the_open(world, worlds.level, id))
            foe.underfoot = seen_at(viewpoint, quarry_of(worlds, id).feet);
    }
    if (const FighterId target = locked_target(worlds.level, world); target != 0) {
        const Quarry quarry = quarry_of(worlds, target);
        facts.lock = seen_at(viewpoint, quarry.feet + world_up * (quarry.height_m * lock_share));
    }
}

void add_prompt(HudFacts& facts, const BlendedWorld& worlds, const Viewpoint& viewpoint) {
    const Level& level = worlds.level;
    const World& world = worlds.current;
    if (const Opening opening = find_opening(world, level); opening.move != no_move && !world.fighter.busy()) {
        const bool ripostes = level.creatures.front().moves[opening.move].name == "riposte";
        facts.usable = above(viewpoint, quarry_of(worlds, opening.victim), prompt_lift_m);
        facts.use_hint = ripostes ? "{light_attack} Riposte" : "{light_attack} Backstab";
    } else if (const Actor* mooring = mooring_in_reach(level, world)) {
        facts.usable = facts.overhead;
        facts.use_hint = is_hunted(world) ? "No rest while hunted" : std::string_view(mooring->hint);
    }
}

MooringFacts mooring_facts(const Level& level, const Progress& progress, int row) {
    MooringFacts facts{.price = next_price(level, progress), .row = row};
    for (const Trait trait : all_traits) {
        const int levels = progress.levels_of(trait);
        MooringFacts::Offer& offer = facts.offers[static_cast<std::size_t>(trait)];
        offer = {levels, trait_value(level, trait, levels)};
        if (!at_most_levels(level, progress, trait)) offer.next_value = trait_value(level, trait, levels + 1);
    }
    return facts;
}

}  // namespace

bool has_fights(const Level& level) {
    return !level.enemies.empty() || has_moorings(level);
}

void add_fight_facts(HudFacts& facts, const BlendedWorld& worlds, const Viewpoint& viewpoint, int menu_row) {
    const World& world = worlds.current;
    if (!has_fights(worlds.level)) return;
    const Fighter& fighter = world.fighter;
    facts.vitals = VitalFacts{.health = world.dying_ticks > 0 ? 0 : fighter.health,
                              .most_health = fighter.most_health,
                              .stamina = fighter.stamina,
                              .most_stamina = fighter.most_stamina,
                              .flasks = fighter.flasks,
                              .most_flasks = fresh_fighter(worlds.level.creatures.front()).flasks,
                              .lost_coins = world.progress.lost_coins};
    add_foes(facts, worlds, viewpoint);
    if (world.progress.resting()) {
        facts.mooring = mooring_facts(worlds.level, world.progress, menu_row);
        facts.hint = {};
    } else if (world.dying_ticks == 0) {
        add_prompt(facts, worlds, viewpoint);
    }
}

void announce_fights(Hud& hud, const Level& level, GameEvents& events) {
    events.listen<event::Learnt>([&hud](const event::Learnt& learnt) {
        if (learnt.abilities.has(Ability::double_jump)) hud.show_banner("The double jump", hud_mint, 3);
    });
    if (!has_fights(level)) return;
    events.listen<event::Died>(
        [&hud](const auto& /*died*/) { hud.show_banner("The tide takes you", hud_blood, 2.2f); });
    events.listen<event::CoinsRecovered>(
        [&hud](const auto& /*recovered*/) { hud.show_banner("Fare recovered", hud_mint, 1.8f); });
    events.listen<event::Slain>([&hud, &level](const event::Slain& slain) {
        const Creature& creature = creature_of(level, slain.who);
        if (!creature.boss) return;
        const int die = creature.find_move(MoveRole::die);
        const float falling_s = die == no_move ? 0 : creature.moves[die].ticks_at(fallen_phase) * tick_s;
        hud.show_banner_after(falling_s, (creature.title.empty() ? creature.name : creature.title) + " has fallen",
                              hud_gold, 4);
    });
    events.listen<event::Faltered>([&hud](const event::Faltered& faltered) { hud.show_falter(faltered.for_stamina); });
    events.listen<event::Levelled>([&hud](const auto& /*levelled*/) { hud.show_levelling(); });
}

}  // namespace tidefold
