#include "tidefold/rules/combat/blow.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/footwork.hpp"
#include "tidefold/rules/combat/surges.hpp"

namespace tidefold {
namespace {

constexpr float guarded_knock = 0.5f;
constexpr int shock_passing_ticks = 8;  // a ring is one blow, however many of its parts arrive
constexpr int regrab_ticks = 30;        // after being knocked from a ledge

class Dealing {
public:
    Dealing(World& world, const Level& level, const Blow& blow, GameEvents& events)
        : world_(world),
          level_(level),
          blow_(blow),
          events_(events),
          move_(creature_of(level, blow.attacker).moves[blow.move]),
          creature_(creature_of(level, blow.victim)),
          attacker_(fighter_of(world, blow.attacker)),
          victim_(fighter_of(world, blow.victim)),
          force_(1 + blow.charge * move_.charge_gain),
          damage_(static_cast<float>(blow.damage) * force_ * attacker_.strength * blow.gain) {}

    void run() {
        const bool covered = !blow_.critical && !blow_.weak_spot && is_from_the_front();
        if (is_armour_shut(world_, level_, blow_.victim)) {
            glance_off();
        } else if (covered && move_.parryable && is_parrying()) {
            parry();
        } else if (covered && move_.guardable && victim_.guarding) {
            guard();
        } else {
            wound();
        }
        if (blow_.shock) victim_.mercy_ticks = std::max(victim_.mercy_ticks, shock_passing_ticks);
    }

private:
    [[nodiscard]] bool is_from_the_front() const {
        const Body& body = body_of(world_, blow_.victim);
        const float facing = -glm::dot(direction_of(body.yaw), blow_.away);
        // Flat there are only two sides, and one caught facing into the screen has not turned its back on either.
        return facing >= (body.fold.flat ? -0.5f : cosine(level_.combat.guard_arc));
    }

    [[nodiscard]] bool is_parrying() const {
        const Move* move = move_of(creature_, victim_);
        return move != nullptr && move->effect == MoveEffect::parry && move->is_striking(victim_.move_ticks) &&
               victim_.move_ticks <= move->windup_ticks + victim_.parry_ticks;
    }

    void tell(Outcome outcome, int damage) {
        events_.post(
            event::Struck{blow_.attacker, blow_.victim, blow_.move, outcome, damage, blow_.point, blow_.direction});
    }

    /// Whether the fighter has such a move.
    bool force_into(FighterId id, MoveRole role) {
        const int move = creature_of(level_, id).find_move(role);
        if (move == no_move || !fighter_of(world_, id).alive()) return false;
        begin_move(world_, level_, id, move, events_);
        return true;
    }

    void stagger(FighterId id, MoveRole role) {
        fighter_of(world_, id).poise = creature_of(level_, id).poise;
        if (force_into(id, role) || force_into(id, MoveRole::stagger)) events_.post(event::Staggered{id});
    }

    /// Whether it broke.
    bool wear_poise(FighterId id, float poise) {
        Fighter& fighter = fighter_of(world_, id);
        fighter.poise = std::max(0.0f, fighter.poise - poise);
        fighter.poise_pause_ticks = level_.combat.poise_pause_ticks;
        const Move* move = move_of(creature_of(level_, id), fighter);
        if (poise <= 0 || fighter.poise > 0 || (move != nullptr && move->steadfast)) return false;
        stagger(id, MoveRole::stagger);
        return true;
    }

    void stop(int ticks) {
        if (!blow_.shot) attacker_.stop_ticks = std::max(attacker_.stop_ticks, ticks);
        // An enemy's blow that is not broken off comes when its tell said that it would.
        const Move* move = move_of(creature_, victim_);
        const bool coming = blow_.victim != the_ferrier && move != nullptr && move->is_attack() &&
                            victim_.move_ticks <= move->windup_ticks;
        if (!coming) victim_.stop_ticks = ticks;
    }

    void knock(float share) { knock_back(victim_, blow_.away * (move_.knock_m * force_ * share / creature_.weight)); }

    void parry() {
        tell(Outcome::parried, 0);
        victim_.met.push_back(blow_.attacker);
        victim_.mash_ticks = 0;
        if (!blow_.shot) {
            if (creature_of(level_, blow_.attacker).find_move(MoveRole::parried) != no_move) {
                stagger(blow_.attacker, MoveRole::parried);
            } else {
                wear_poise(blow_.attacker, level_.combat.parry_poise_damage);
            }
        }
        stop(level_.combat.parry_stop_ticks);
    }

    void glance_off() {
        tell(Outcome::guarded, 0);
        if (!blow_.shot) force_into(blow_.attacker, MoveRole::recoil);
    }

    void guard() {
        const float cost = damage_ * creature_.guard_cost;
        spend_stamina(victim_, cost, level_.combat);
        if (cost > 0 && victim_.stamina <= 0) {
            if (take_health(Outcome::guard_broken, damage_ * level_.combat.guard_break_damage)) {
                stagger(blow_.victim, MoveRole::guard_break);
            }
            knock(1);
        } else {
            tell(Outcome::guarded, 0);
            if (!blow_.shot && creature_.has_shield()) force_into(blow_.attacker, MoveRole::recoil);
            knock(guarded_knock);
        }
        stop(move_.hit_stop_ticks);
    }

    /// Whether the victim lives.
    bool take_health(Outcome outcome, float damage) {
        const auto whole = static_cast<int>(std::round(std::min(damage, 1e9f)));
        tell(outcome, whole);
        victim_.buffered = {};
        if (blow_.victim == the_ferrier) victim_.mercy_ticks = level_.combat.mercy_ticks;
        if (Body& body = body_of(world_, blow_.victim); body.on_ledge()) {
            body.stance = Stance::airborne;
            body.stance_ticks = 0;
            body.regrab_ticks = regrab_ticks;
        }
        if (whole < victim_.health) {
            victim_.health -= whole;
        } else {
            slay(world_, level_, blow_.victim, events_);
        }
        return victim_.alive();
    }

    /// Whether the wound breaks off what the victim was doing.
    bool reel() {
        if (!blow_.critical && !blow_.weak_spot) return wear_poise(blow_.victim, move_.poise_damage * force_);
        const bool from_behind = blow_.move == creature_of(level_, blow_.attacker).find_move(MoveRole::backstab);
        const MoveRole stabbed = from_behind ? MoveRole::backstabbed : MoveRole::riposted;
        stagger(blow_.victim, blow_.critical ? stabbed : MoveRole::stunned);
        return true;
    }

    void wound() {
        const Outcome outcome = blow_.critical || blow_.weak_spot ? Outcome::critical : Outcome::wounded;
        if (!take_health(outcome, damage_) || reel()) knock(1);
        stop(move_.hit_stop_ticks);
    }

    World& world_;
    const Level& level_;
    const Blow& blow_;
    GameEvents& events_;
    const Move& move_;
    const Creature& creature_;  // the victim's
    Fighter& attacker_;
    Fighter& victim_;
    float force_;
    float damage_;
};

}  // namespace

bool can_be_hit(const World& world, const Level& level, FighterId id) {
    const Fighter& fighter = fighter_of(world, id);
    if (!is_in_play(world, id) || fighter.mercy_ticks > 0) return false;
    const Move* move = move_of(creature_of(level, id), fighter);
    if (move == nullptr) return true;
    return !move->untouchable && (move->effect != MoveEffect::dodge || !move->is_striking(fighter.move_ticks));
}

void deal(World& world, const Level& level, const Blow& blow, GameEvents& events) {
    Dealing(world, level, blow, events).run();
}

void slay(World& world, const Level& level, FighterId id, GameEvents& events) {
    Fighter& fighter = fighter_of(world, id);
    if (!fighter.alive()) return;
    fighter.health = fighter.target = 0;
    fighter.guarding = false;
    begin_move(world, level, id, creature_of(level, id).find_move(MoveRole::die), events);
    if (id != the_ferrier) events.post(event::Slain{id, body_of(world, id).feet});
}

}  // namespace tidefold
