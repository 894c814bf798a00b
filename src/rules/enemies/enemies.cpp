#include "tidefold/rules/enemies/enemies.hpp"

#include <algorithm>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/surges.hpp"
#include "tidefold/rules/enemies/awareness.hpp"
#include "tidefold/rules/enemies/tactics.hpp"
#include "tidefold/rules/enemies/wayfinding.hpp"
#include "tidefold/simulation/fold/folding.hpp"

namespace tidefold {
namespace {

constexpr float waking_m = 28;  // past the edge of the flat view
constexpr float home_m = 0.35f;
constexpr float halted_speed = 0.1f;
constexpr float strayed_m = 1.2f;
constexpr int lost_ticks = 5 * ticks_per_second;  // of getting nowhere, after which it stops trying to go home
constexpr int glance_ticks = 70;                  // to each side, while it searches
constexpr float glance_angle = radians(100);

bool is_far(const World& world, const Enemy& enemy, const Temper& temper) {
    const float reach_m = std::max({waking_m, temper.sight_m, temper.hearing_m});
    const FoldState& fold = world.hero.fold;
    const Vec3 apart = enemy.body.feet - world.hero.feet;
    return length_squared(fold.flat ? apart - fold.depth_axis * fold.depth_of(apart) : apart) > square(reach_m);
}

bool is_asleep(const World& world, const Level& level, int index) {
    const Enemy& enemy = world.enemies[index];
    const Creature& creature = creature_of(level, index + 1);
    const Move* move = move_of(creature, enemy.fighter);
    const bool still = move == nullptr || (!enemy.fighter.alive() && enemy.fighter.move_ticks >= move->total_ticks());
    if (enemy.mind.dormant) return !enemy.fighter.alive() || (still && !world.hero.fold.flat);
    if (!enemy.fighter.alive() && enemy.body.feet.y < level.kill_height_m) return still;
    if (!still || !enemy.body.grounded() || enemy.body.carried != Vec3(0)) return false;
    const bool untroubled = enemy.mind.mood == Mood::idle && enemy.fighter.health == enemy.mind.felt_health;
    if (enemy.fighter.alive() && !(untroubled && is_far(world, enemy, creature.temper))) return false;
    return surroundings_of(level, world).find_moving(enemy.body.ground.solid) == nullptr;
}

/// Whether it is in a place that folds along the Ferrier's axis while they are flat.
bool should_be_flat(const Thinker& thinker) {
    const FoldState& fold = thinker.world.hero.fold;
    if (!fold.flat) return false;
    Body trial{.feet = thinker.body.feet};
    StepReport report;
    update_fold(trial, {.fold_pressed = true, .view_yaw = yaw_of(fold.lane())}, thinker.level.zones,
                thinker.creature.mover, report);
    return trial.fold.flat && glm::dot(trial.fold.depth_axis, fold.depth_axis) > 0.999f;
}

void recover(Thinker& thinker) {
    thinker.fighter.health = thinker.mind.felt_health = thinker.fighter.most_health;
    thinker.mind.phase = 1;
}

Body body_on_wall(const EnemyPost& post) {
    return {.feet = post.home.feet, .yaw = post.home.yaw, .stance = Stance::grounded};
}

/// Nothing can touch a dormant picture, so it is blown home in a straight line and not by the mover.
void blow_home(Thinker& thinker) {
    Fighter& fighter = thinker.fighter;
    const int left_ticks = thinker.creature.moves[fighter.move].total_ticks() - fighter.move_ticks++;
    Body blown = body_on_wall(thinker.post);
    if (left_ticks > 1) {
        const float share = 2 / static_cast<float>(left_ticks + 1);  // so that it slows as it arrives
        blown.feet = glm::mix(thinker.body.feet, blown.feet, share);
        blown.yaw = wrap_angle(thinker.body.yaw + wrap_angle(blown.yaw - thinker.body.yaw) * share);
    } else {
        begin_move(thinker.world, thinker.level, thinker.id, no_move, thinker.events);
    }
    thinker.body = blown;
}

/// Peels a picture off its wall, or sends it back.
void keep_picture(Thinker& thinker) {
    Mind& mind = thinker.mind;
    if (!mind.dormant && (mind.mood == Mood::going_home || !should_be_flat(thinker))) {
        if (mind.mood == Mood::going_home) recover(thinker);
        mind = {.dormant = true, .random = mind.random, .felt_health = thinker.fighter.health};
        thinker.fighter.stop_ticks = 0;
        begin_move(thinker.world, thinker.level, thinker.id, thinker.temper.stick.index, thinker.events);
    }
    if (!mind.dormant) return;
    if (thinker.fighter.busy()) {
        blow_home(thinker);
    } else if (sees_from_wall(thinker) && should_be_flat(thinker)) {
        mind.dormant = false;
        rouse(thinker);
        begin_move(thinker.world, thinker.level, thinker.id, thinker.temper.peel.index, thinker.events);
    }
}

void fight(Thinker& thinker, const Station& station, Orders& orders) {
    const Mind& mind = thinker.mind;
    const Vec3 known = mind.sees ? thinker.quarry : thinker.body.feet + thinker.offset_to(mind.last_known);
    orders.facing = known + world_up * (thinker.level.tuning.mover.capsule.height_m / 2);
    if (thinker.fighter.busy() || orders.move != no_move || thinker.is_startled()) return;
    orders.intent.move = way_to_station(thinker, station);
    // It watches the Ferrier as it closes or backs away, but looks where it runs.
    const bool circles = thinker.manner().circles_alone && !thinker.is_impatient();
    const bool runs = circles || thinker.distance_m > station.distance_m + 3 || !mind.sees;
    if (runs && glm::length(orders.intent.move) > 0.4f && !thinker.body.fold.flat) orders.facing.reset();
}

void search(Thinker& thinker, Orders& orders) {
    Mind& mind = thinker.mind;
    if (thinker.is_startled()) return;
    orders.intent.move = way_to(thinker, mind.last_known) * thinker.temper.amble;
    if (orders.intent.move != Vec3(0)) return;
    const int glances = ++mind.ready_ticks / glance_ticks;
    const float ahead = yaw_of(mind.last_known - (thinker.temper.perched ? thinker.body.feet : thinker.post.home.feet));
    const float aside = glances == 0 ? 0 : (glances % 2 == 0 ? glance_angle : -glance_angle);
    orders.facing = thinker.body.feet + direction_of(ahead + aside);
}

void go_home(Thinker& thinker, Orders& orders) {
    const Vec3& home = thinker.post.home.feet;
    if (glm::length(thinker.body.velocity) < halted_speed) ++thinker.mind.ready_ticks;
    const bool lost = thinker.mind.ready_ticks > lost_ticks;
    if (lost || thinker.temper.perched || glm::length(thinker.offset_to(home)) < home_m) {
        recover(thinker);
        set_mood(thinker, Mood::idle);
    } else {
        orders.intent.move = way_to(thinker, home) * thinker.temper.amble;
    }
}

void stand_at_post(Thinker& thinker, Orders& orders) {
    const Spawn& home = thinker.post.home;
    if (!thinker.body.fold.flat) orders.facing = thinker.body.feet + direction_of(home.yaw);
    // Flat, it came home only as far as the lane could take it.
    const bool strayed = glm::length(thinker.offset_to(home.feet)) > strayed_m;
    const bool rides = thinker.surroundings.find_moving(thinker.body.ground.solid) != nullptr;
    const bool tries = (thinker.world.tick + thinker.id) % ticks_per_second == 0;
    if (strayed && tries && !rides && way_to(thinker, home.feet) != Vec3(0)) set_mood(thinker, Mood::going_home);
    thinker.mind.path_ticks = 0;
}

Orders think(Thinker& thinker, const Station& station) {
    Orders orders{.move = choose_move(thinker), .guard = thinker.temper.guards};
    switch (thinker.mind.mood) {
        case Mood::idle:
            stand_at_post(thinker, orders);
            break;
        case Mood::fighting:
            fight(thinker, station, orders);
            break;
        case Mood::searching:
            search(thinker, orders);
            break;
        case Mood::going_home:
            go_home(thinker, orders);
            break;
    }
    orders.intent.move = watch_step(thinker, orders.intent.move);
    if (thinker.mind.tactic >= 0) {
        constexpr float stride_m = 0.4f;
        orders.reckless = thinker.temper.tactics[thinker.mind.tactic].reckless;
        const Vec3 heading = normalize_or(horizontal(thinker.body.velocity), direction_of(thinker.body.yaw));
        orders.rooted = !orders.reckless && meets_hazard(thinker, heading * stride_m);
    }
    orders.intent.fold_pressed = thinker.body.fold.flat != should_be_flat(thinker);
    if (orders.intent.fold_pressed) orders.intent.view_yaw = yaw_of(thinker.world.hero.fold.lane());
    return orders;
}

void carry_out(Thinker& thinker, const Orders& orders) {
    const StepReport report = act(thinker.world, thinker.level, thinker.id, orders, thinker.events);
    if (report.crushed || thinker.body.feet.y < thinker.level.kill_height_m || meets_hazard(thinker, Vec3(0))) {
        slay(thinker.world, thinker.level, thinker.id, thinker.events);
    }
}

std::vector<int> live_hazards(const World& world, const Level& level) {
    std::vector<int> hazards;
    for (const int index : level.actors_of(ActorKind::hazard)) {
        if (world.actors[index].on) hazards.push_back(index);
    }
    return hazards;
}

}  // namespace

Enemy enemy_at_post(const Level& level, const World& world, int index) {
    const EnemyPost& post = level.enemies[index];
    const Creature& creature = level.creatures[post.creature];
    // The tick is part of the seed, so that a second try at a fight is not a copy of the first.
    Enemy enemy{.body = body_on_wall(post),
                .fighter = fresh_fighter(creature),
                .mind = {.dormant = creature.temper.is_picture(),
                         .random = Random(hash_of(level.actors[post.actor].id, world.tick)),
                         .felt_health = creature.health}};
    if (!enemy.mind.dormant) step_body(enemy.body, {}, surroundings_of(level, world), creature.mover);
    return enemy;
}

void move_enemies(World& world, const Level& level, GameEvents& events) {
    if (world.enemies.empty()) return;
    const std::vector<int> hazards = live_hazards(world, level);
    std::vector<Thinker> thinkers;
    thinkers.reserve(world.enemies.size());
    for (int index = 0; index < std::ssize(world.enemies); ++index) {
        Mind& mind = world.enemies[index].mind;
        const bool alive = world.enemies[index].fighter.alive();
        if (!alive) mind.mood = Mood::idle;
        if (is_asleep(world, level, index)) continue;
        if (!alive) {
            act(world, level, index + 1, {}, events);
            continue;
        }
        Thinker thinker(world, level, index, hazards, events);
        if (thinker.temper.is_picture()) keep_picture(thinker);
        if (mind.dormant) continue;
        suffer_short_circuit(world, level, thinker.id, events);
        perceive(thinker);
        thinkers.push_back(thinker);
    }
    const std::vector<Station> stations = share_turns(thinkers);
    for (std::size_t index = 0; index < thinkers.size(); ++index) {
        carry_out(thinkers[index], think(thinkers[index], stations[index]));
    }
}

}  // namespace tidefold
