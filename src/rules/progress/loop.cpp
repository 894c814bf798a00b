#include "tidefold/rules/progress/loop.hpp"

#include <algorithm>
#include <utility>

#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/enemies/enemies.hpp"
#include "tidefold/rules/machinery.hpp"
#include "tidefold/rules/progress/levelling.hpp"
#include "tidefold/rules/progress/traps.hpp"
#include "tidefold/rules/touch.hpp"

namespace tidefold {
namespace {

constexpr std::string_view rest_move = "rest";

void gain(World& world, int coins) {
    world.coins = std::min(world.coins + coins, most_coins);
}

/// Ground that will still be there, in either state, when the Ferrier comes back for their coins.
bool on_safe_ground(const World& world, const Level& level) {
    const Body& hero = world.hero;
    if (!hero.grounded() || !hero.ground.firm || hero.ground.projected) return false;
    if (surroundings_of(level, world).find_moving(hero.ground.solid) != nullptr) return false;
    if (hero.ground.solid != no_solid && level.model.parts[hero.ground.solid].presence != Presence::both) return false;
    return is_clear_of_hazards(world, level);
}

void pay_for_the_slain(World& world, const Level& level, GameEvents& events) {
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        const EnemyPost& post = level.enemies[index];
        if (world.enemies[index].fighter.alive() || world.actors[post.actor].on) continue;
        switch_actor(world, post.actor, true, events);
        const int coins = level.creatures[post.creature].coins;
        if (coins == 0) continue;
        gain(world, coins);
        events.post(event::CoinsWon{world.enemies[index].body.feet, coins});
    }
}

void recover_fare(World& world, const Level& level, GameEvents& events) {
    Progress& progress = world.progress;
    if (progress.lost_coins == 0) return;
    const Actor heap{.reach = {progress.lost_at + world_up * 0.2f, progress.lost_at + world_up}};
    if (!touches(level, world, heap, level.progress.recover_reach_m)) return;
    gain(world, progress.lost_coins);
    events.post(event::CoinsRecovered{progress.lost_at, std::exchange(progress.lost_coins, 0)});
}

}  // namespace

bool has_moorings(const Level& level) {
    return !level.actors_of(ActorKind::mooring).empty();
}

bool is_clear_of_hazards(const World& world, const Level& level) {
    const Bounds near = hero_bounds(level, world).padded(level.progress.hazard_margin_m);
    return std::ranges::none_of(level.actors_of(ActorKind::hazard), [&](int index) {
        // Ground that a hazard can come to is no safer than ground that it is on.
        const Actor& hazard = level.actors[index];
        Bounds swept = hazard.reach;
        for (const Vec3& stop : level.actors[hazard.rides < 0 ? index : hazard.rides].travel.stops) {
            swept.include({hazard.reach.min + stop, hazard.reach.max + stop});
        }
        return swept.overlaps(near);
    });
}

bool is_hunted(const World& world) {
    return std::ranges::any_of(
        world.enemies, [](const Enemy& enemy) { return enemy.fighter.alive() && enemy.mind.mood == Mood::fighting; });
}

const Actor* mooring_in_reach(const Level& level, const World& world) {
    if (!world.hero.grounded() || world.progress.resting()) return nullptr;
    const Actor* mooring = usable_in_reach(level, world, ActorKind::mooring);
    return mooring != nullptr && lever_in_reach(level, world) == nullptr ? mooring : nullptr;
}

void try_to_rest(World& world, const Level& level, GameEvents& events) {
    const Actor* mooring = mooring_in_reach(level, world);
    if (mooring == nullptr || is_hunted(world)) return;
    const auto index = static_cast<int>(mooring - level.actors.data());
    world.progress.resting_at = index;
    world.checkpoint = mooring->returns_to;
    switch_actor(world, index, true, events);
    renew_world(world, level, events);
    const int move = level.creatures.front().find_move(rest_move);
    if (move != no_move) begin_move(world, level, the_ferrier, move, events);
    events.post(event::Rested{index});
}

void keep_resting(World& world, const Level& level, const Command& command, GameEvents& events) {
    Buttons pressed{static_cast<std::uint16_t>(command.buttons.bits & ~world.held.bits)};
    pressed.set(Button::use, false);
    const bool rises = command.choice == choice_to_rise || command.stick() != Vec2(0) || pressed != Buttons{};
    for (const Trait trait : all_traits) {
        if (command.choice == choice_of(trait)) buy_level(world, level, trait, events);
    }
    if (rises || !world.hero.grounded()) world.progress.resting_at = -1;

    // They kneel through the wind-up, stay at the end of the strike, and get up in the recovery.
    Fighter& fighter = world.fighter;
    if (!fighter.busy()) return;
    const Move& move = level.creatures.front().moves[fighter.move];
    if (move.name != rest_move) return;
    const int kneeling_ticks = move.windup_ticks + move.strike_ticks - 1;
    fighter.move_ticks = world.progress.resting() ? std::min(fighter.move_ticks, kneeling_ticks - 1) : kneeling_ticks;
}

void settle_fares(World& world, const Level& level, GameEvents& events) {
    pay_for_the_slain(world, level, events);
    if (world.dying_ticks > 0 || !has_moorings(level)) return;
    if (on_safe_ground(world, level)) world.progress.safe_ground = world.hero.feet;
    recover_fare(world, level, events);
}

void drop_fare(World& world, const Level& level) {
    if (!has_moorings(level)) return;
    Progress& progress = world.progress;
    progress.lost_coins = std::exchange(world.coins, 0);
    // Before any safe ground has been stood on, as when a level starts in the air, they go to where it starts.
    progress.lost_at = progress.safe_ground == Vec3(0) ? world.checkpoint.feet : progress.safe_ground;
    progress.resting_at = -1;
}

void renew_world(World& world, const Level& level, GameEvents& events) {
    refresh_ferrier(world, level);
    world.shots.clear();
    renew_actors(world, level, events);
    for (int index = 0; index < std::ssize(world.enemies); ++index) {
        if (!world.actors[level.enemies[index].actor].on) world.enemies[index] = enemy_at_post(level, world, index);
    }
}

void renew_actors(World& world, const Level& level, GameEvents& events) {
    for (int index = 0; index < std::ssize(level.actors); ++index) {
        const Actor& actor = level.actors[index];
        const bool returns = (actor.kind == ActorKind::enemy || actor.kind == ActorKind::breakable) && !actor.once;
        if (returns) switch_actor(world, index, false, events);
    }
    rearm_traps(world, level, events);
}

}  // namespace tidefold
