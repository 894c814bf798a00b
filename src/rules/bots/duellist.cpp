#include "tidefold/rules/bots/duellist.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/belief.hpp"
#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/crowd.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/surges.hpp"
#include "tidefold/rules/combat/sweep.hpp"
#include "tidefold/rules/combat/targeting.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold {
namespace {

using Kind = Plan::Kind;

constexpr int thinking_ticks = 3;
constexpr int least_windup_ticks = 30;  // of any blow that has not been seen to begin
constexpr int stay_flat_ticks = 12 * ticks_per_second;
constexpr float strike_gap_m = 1.7f;
constexpr float close_gap_m = 0.7f;
constexpr float kept_stamina = 34;  // a blow, and then a roll
constexpr float safe_gap_m = 6;
constexpr float flitting_speed = 3;
constexpr float high_m = 1.5f;

// How near a blow must be before each way of avoiding it is taken.
constexpr int sidestep_ticks = 36;
constexpr int jump_ticks = 20;
constexpr int roll_ticks = 12;
constexpr int last_chance_ticks = 5;

bool has_floor_ahead(const World& world, const Level& level, const Vec3& way) {
    constexpr float ahead_m = 0.6f;
    constexpr float rise_m = 0.6f;
    const Vec3 from = world.hero.feet + normalize_or(way, Vec3(0)) * ahead_m + world_up * rise_m;
    return probe_ground_precisely(world.hero, from, 2 * rise_m, surroundings_of(level, world), level.tuning.mover)
        .has_value();
}

/// Where the target holds out a weak spot, if it does.
std::optional<Vec3> weak_spot_of(const World& world, const Level& level, FighterId id) {
    const Creature& creature = creature_of(level, id);
    const Fighter& enemy = fighter_of(world, id);
    const Move* move = move_of(creature, enemy);
    const auto weapon = std::ranges::find(creature.weapons, WeaponUse::weak_spot, &Weapon::use);
    if (move == nullptr || !move->exposed || enemy.move_ticks > move->windup_ticks ||
        weapon == creature.weapons.end()) {
        return std::nullopt;
    }
    return weapon_of(world, level, id, static_cast<int>(weapon - creature.weapons.begin())).to;
}

/// For how long nothing that this enemy has yet to begin can land.
int respite_ticks(const World& world, const Level& level, FighterId id) {
    const Fighter& enemy = fighter_of(world, id);
    const Move* move = move_of(creature_of(level, id), enemy);
    if (move == nullptr) return least_windup_ticks - reaction_ticks - thinking_ticks;
    return move->total_ticks() - enemy.move_ticks + least_windup_ticks;
}

}  // namespace

struct Duellist::Moment {
    const World& world;
    const Command& looking;
    FighterId target;
    Vec3 way;  // to the target, or to its weak spot; not of length 1
    std::optional<Vec3> weak_spot;
    float gap_m;
};

FighterId nearest_foe(const World& world, const Level& level, float reach_m, FighterId favoured) {
    constexpr float loyalty_m = 0.8f;
    constexpr float same_floor_m = 2.4f;
    FighterId nearest = 0;
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        if (!is_in_play(world, id) || std::abs(body_of(world, id).feet.y - world.hero.feet.y) > same_floor_m) continue;
        const float gap_m = gap_between(world, level, the_ferrier, id) - (id == favoured ? loyalty_m : 0);
        if (gap_m >= reach_m) continue;
        reach_m = gap_m;
        nearest = id;
    }
    return nearest;
}

bool Duellist::needs_healing(const World& world) {
    return world.fighter.flasks > 0 && 2 * world.fighter.health <= world.fighter.most_health;
}

void Duellist::fight(const World& world, FighterId target, const Vec3& way, bool flat, Command& command) {
    const Move* move = move_of(level_.creatures[0], world.fighter);
    const bool committed = move != nullptr && world.fighter.move_ticks <= move->strike_end_ticks() && !move->guards;
    if (world.tick >= thinks_at_tick_ && world.hero.grounded() && !committed) {
        thinks_at_tick_ = world.tick + thinking_ticks;
        Moment moment{world, command, target, way, std::nullopt, infinity};
        if (target != 0) {
            moment.weak_spot = weak_spot_of(world, level_, target);
            moment.way = offset_to(moment.weak_spot.value_or(target_point(world, level_, target)), world.hero);
            moment.gap_m = gap_between(world, level_, the_ferrier, target);
        }
        if (moment.weak_spot) flat_until_tick_ = world.tick + stay_flat_ticks;
        const bool wants_flat = flat || world.tick < flat_until_tick_;
        const bool may_fold =
            world.tick >= folded_tick_ + ticks_per_second && (moment.weak_spot || !is_threatened(world, level_));
        if (const std::optional<Siegecraft::Orders> orders = siegecraft_.orders_for(world, target)) {
            plan_ = follow_orders(moment, *orders);
        } else if (wants_flat != world.hero.fold.flat && may_fold) {
            plan_ = {Kind::fold};
            folded_tick_ = world.tick;
        } else {
            const std::optional<Plan> chance = seize_chance(moment);
            plan_ = chance ? *chance : stay_safe(moment, advance(moment));
        }
    }
    plan_.give(world, level_, command);
}

Plan Duellist::follow_orders(const Moment& moment, const Siegecraft::Orders& orders) {
    const World& world = moment.world;
    constexpr int settling_ticks = 20;
    if (orders.flat != world.hero.fold.flat && !is_held_flat(world, level_) &&
        world.tick >= folded_tick_ + settling_ticks) {
        folded_tick_ = world.tick;
        return {Kind::fold};
    }
    const Vec3 way = no_longer_than(offset_to(orders.place, world.hero) * 2.0f, 1);
    if (!orders.hides) return stay_safe(moment, {Kind::walk, way});
    const bool drinks = needs_healing(world) && !world.fighter.busy() && glm::length(way) < 0.5f;
    return {drinks ? Kind::heal : Kind::walk, way};
}

std::optional<Plan> Duellist::seize_chance(const Moment& moment) const {
    const World& world = moment.world;
    const FighterId target = moment.target;
    const int respite = target == 0 ? Forecast::never : respite_ticks(world, level_, target);
    const auto forecast_of = [&](const Plan& plan) { return rehearse(plan, world, level_, moment.looking); };

    if (moment.weak_spot && glm::length(moment.way) < 2 * strike_gap_m) {
        for (const Kind kind : {Kind::attack, Kind::jump_attack}) {
            const Plan plan{kind, normalize_or(moment.way, Vec3(0)) * 0.3f};
            const Forecast forecast = forecast_of(plan);
            if (forecast.safe() && forecast.critical) return plan;
        }
    }
    if (moment.weak_spot) return std::nullopt;

    if (needs_healing(world) && !world.fighter.busy()) {
        const Plan plan{Kind::heal, Vec3(0), target};
        const Forecast forecast = forecast_of(plan);
        if (forecast.safe() && (forecast.busy_ticks < respite || moment.gap_m > safe_gap_m)) return plan;
    }
    if (moment.gap_m > strike_gap_m || world.fighter.stamina < kept_stamina) return std::nullopt;
    const bool above = body_of(world, target).feet.y > world.hero.feet.y + high_m;
    const Plan plan{above ? Kind::jump_attack : Kind::attack, Vec3(0), target};
    const Forecast forecast = forecast_of(plan);
    // A lesser enemy can be beaten to the blow. A boss does not flinch, so it is struck only while it cannot answer.
    const bool in_time = !creature_of(level_, target).boss || forecast.critical || forecast.busy_ticks < respite;
    return forecast.safe() && forecast.damage_dealt > 0 && in_time ? std::optional(plan) : std::nullopt;
}

Plan Duellist::advance(const Moment& moment) const {
    const World& world = moment.world;
    if (moment.target == 0) return {Kind::walk, has_floor_ahead(world, level_, moment.way) ? moment.way : Vec3(0)};

    const Vec3 ahead = normalize_or(moment.way, direction_of(world.hero.yaw));
    const float gap_m = moment.weak_spot ? glm::length(moment.way) : moment.gap_m;
    Vec3 way = ahead * saturate((gap_m - close_gap_m) * 2);
    const Vec3 faces = direction_of(body_of(world, moment.target).yaw);
    const bool shielded = creature_of(level_, moment.target).has_shield() && glm::dot(faces, ahead) < 0.5f;
    if (shielded && !world.hero.fold.flat && gap_m < 2 * strike_gap_m) {
        const Vec3 round = lane_of(ahead) * (glm::dot(lane_of(ahead), faces) > 0 ? -1.0f : 1.0f);
        way = glm::normalize(round + ahead * saturate(gap_m - 0.3f));
    }
    // What is quicker than the Ferrier is waited for, not chased.
    const bool flits = glm::length(horizontal(body_of(world, moment.target).velocity)) > flitting_speed;
    if (flits && gap_m < safe_gap_m) way = Vec3(0);
    // Walking is slower while locked on, so a long way is gone without.
    const FighterId locked = moment.weak_spot || gap_m > safe_gap_m ? 0 : moment.target;
    return {Kind::walk, has_floor_ahead(world, level_, way) ? way : Vec3(0), locked};
}

Plan Duellist::stay_safe(const Moment& moment, const Plan& wanted) const {
    if (!is_threatened(moment.world, level_)) return wanted;
    const int hurt_ticks = rehearse(wanted, moment.world, level_, moment.looking).hurt_ticks;
    if (hurt_ticks > sidestep_ticks) return wanted;
    const bool avoiding = plan_.kind == Kind::walk || plan_.kind == Kind::guard;
    if (avoiding && rehearse(plan_, moment.world, level_, moment.looking).safe()) return plan_;
    return dodge(moment, hurt_ticks).value_or(wanted);
}

std::optional<Plan> Duellist::dodge(const Moment& moment, int hurt_ticks) const {
    const bool flat = moment.world.hero.fold.flat;
    const Vec3 ahead =
        normalize_or(moment.way, flat ? moment.world.hero.fold.lane() : direction_of(moment.world.hero.yaw));
    const Vec3 right = lane_of(ahead);
    // In order of how well each leaves the Ferrier placed to answer.
    std::vector<Plan> plans;
    const auto consider = [&](Kind kind, int within_ticks, std::initializer_list<Vec3> ways) {
        for (const Vec3& way : ways) {
            const bool possible = !flat || std::abs(glm::dot(way, right)) < 0.1f;
            if (possible && hurt_ticks <= within_ticks) plans.push_back({kind, normalize_or(way, way), moment.target});
        }
    };
    consider(Kind::walk, sidestep_ticks, {Vec3(0), right + ahead * 0.4f, -right + ahead * 0.4f});
    consider(Kind::jump, jump_ticks, {Vec3(0), ahead});
    consider(Kind::roll, roll_ticks, {ahead, right + ahead, -right + ahead, right, -right, -ahead});
    consider(Kind::walk, roll_ticks, {-ahead});
    consider(Kind::guard, last_chance_ticks, {Vec3(0)});

    std::optional<Plan> best;
    int best_ticks = hurt_ticks + roll_ticks;
    for (const Plan& plan : plans) {
        const Forecast forecast = rehearse(plan, moment.world, level_, moment.looking);
        if (forecast.safe()) return plan;
        if (forecast.hurt_ticks <= best_ticks || hurt_ticks > last_chance_ticks) continue;
        best = plan;
        best_ticks = forecast.hurt_ticks;
    }
    return best;
}

void mash_attack(const World& world, const Level& level, FighterId target, const Vec3& way, Command& command) {
    constexpr int press_ticks = 8;
    Plan plan{Kind::walk, way, target};
    if (target != 0) {
        plan.way = normalize_or(offset_to(target_point(world, level, target), world.hero), Vec3(0));
        const bool in_reach = gap_between(world, level, the_ferrier, target) < strike_gap_m - 0.5f;
        if (in_reach && world.tick % press_ticks == 0) plan.kind = Kind::attack;
    }
    plan.give(world, level, command);
}

}  // namespace tidefold
