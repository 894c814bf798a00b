// A fighter's moves, stamina and poise from tick to tick. What they do to its body is in footwork.cpp.
#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/footwork.hpp"

namespace tidefold {
namespace {

constexpr float kept_momentum = 0.6f;  // of the run that a move begins in

/// Whether it had already run out.
bool run_down(int& ticks) {
    if (ticks == 0) return true;
    --ticks;
    return false;
}

bool has_recovered(const Creature& creature, const Fighter& fighter, int Move::* cancel_ticks) {
    if (!fighter.alive() || fighter.unarmed || fighter.stop_ticks > 0) return false;
    const Move* move = move_of(creature, fighter);
    if (move == nullptr) return true;
    const bool has_parried = move->effect == MoveEffect::parry && !fighter.met.empty();
    return has_parried || fighter.move_ticks >= move->strike_end_ticks() + move->*cancel_ticks;
}

class FighterTick {
public:
    FighterTick(World& world, const Level& level, FighterId id, const Orders& orders, GameEvents& events)
        : world_(world),
          level_(level),
          id_(id),
          orders_(orders),
          events_(events),
          creature_(creature_of(level, id)),
          fighter_(fighter_of(world, id)),
          body_(body_of(world, id)) {}

    StepReport run() {
        fighter_.last = {world_.tick, fighter_.stop_ticks > 0, fighter_.move_ticks, body_.feet, body_.yaw};
        if (run_down(fighter_.stop_ticks)) {
            count_down();
            change_move();
            if (const Move* move = move_of(creature_, fighter_)) advance(*move);
            raise_guard();
            regain_stamina();
        }
        return step_fighter(world_, level_, id_, orders_);
    }

private:
    void count_down() {
        run_down(fighter_.mercy_ticks);
        run_down(fighter_.mash_ticks);
        if (!run_down(fighter_.poise_pause_ticks) && fighter_.poise_pause_ticks == 0) fighter_.poise = creature_.poise;
    }

    void change_move() {
        const Move* move = move_of(creature_, fighter_);
        if (move != nullptr && fighter_.alive()) {
            const bool evades = orders_.intent.jump_pressed || (orders_.guard && !move->guards);
            if (fighter_.move_ticks >= move->total_ticks() || (evades && can_evade(creature_, fighter_))) {
                begin_move(world_, level_, id_, no_move, events_);
            }
        }
        if (orders_.intent.jump_pressed && !fighter_.busy()) fighter_.knocked = false;
        if (orders_.move == no_move || body_.on_ledge() || !can_begin(creature_, fighter_, orders_.move)) return;
        const Move& wanted = creature_.moves[orders_.move];
        const bool for_stamina = wanted.stamina > 0 && fighter_.stamina <= 0;
        if (for_stamina || (wanted.effect == MoveEffect::heal && fighter_.flasks == 0)) {
            if (id_ == the_ferrier) events_.post(event::Faltered{for_stamina});
            return;
        }
        begin_move(world_, level_, id_, orders_.move, events_);
        spend_stamina(fighter_, wanted.stamina, level_.combat);
        // A dodge goes exactly as far as it says, and a move that walks keeps its own pace.
        if (wanted.effect != MoveEffect::dodge && wanted.walk == 0 && !wanted.plunges) {
            fighter_.drift = horizontal(body_.velocity) * kept_momentum;
        }
    }

    [[nodiscard]] bool is_charging(const Move& move) const {
        return orders_.charge && fighter_.move_ticks == move.charge_at_ticks &&
               fighter_.charged_ticks < move.charge_ticks;
    }

    void advance(const Move& move) {
        if (fighter_.move_ticks <= move.windup_ticks) {
            fighter_.aim = orders_.facing.value_or(body_.feet + direction_of(body_.yaw) * move.thrown.speed);
        }
        if (is_charging(move)) {
            fighter_.charge = static_cast<float>(++fighter_.charged_ticks) / static_cast<float>(move.charge_ticks);
            return;
        }
        if (move.plunges && fighter_.move_ticks == move.strike_end_ticks() && !body_.grounded()) return;
        if (fighter_.move_ticks == move.total_ticks()) return;  // the dead stay as they fell

        const int to_strike = move.windup_ticks + 1 - ++fighter_.move_ticks;
        if (id_ != the_ferrier && move.is_attack() && to_strike == level_.combat.tell_ticks) {
            events_.post(event::Told{id_, fighter_.move});
        }
        if (to_strike != 0) return;
        if (move.is_attack()) events_.post(event::Swung{id_, fighter_.move});
        if (move.effect == MoveEffect::heal) drink(move);
    }

    void drink(const Move& move) {
        const auto draught = static_cast<int>(std::round(move.heals * static_cast<float>(fighter_.most_health)));
        const int gained = std::min(draught, fighter_.most_health - fighter_.health);
        fighter_.health += gained;
        fighter_.flasks = std::max(0, fighter_.flasks - 1);
        if (id_ == the_ferrier) events_.post(event::Healed{gained});
    }

    void raise_guard() {
        const Move* move = move_of(creature_, fighter_);
        const bool able = !creature_.weapons.empty() && fighter_.alive() && !fighter_.unarmed && !body_.on_ledge();
        fighter_.guarding = able && (move != nullptr ? move->guards : orders_.guard || creature_.has_shield());
    }

    void regain_stamina() {
        const Move* move = move_of(creature_, fighter_);
        if (move != nullptr && move->stamina > 0 && fighter_.move_ticks <= move->strike_end_ticks()) return;
        if (!run_down(fighter_.stamina_pause_ticks)) return;
        const CombatTuning& tuning = level_.combat;
        const float gain = tuning.stamina_regain * tick_s * (fighter_.guarding ? tuning.guarding_regain : 1);
        fighter_.stamina = std::min(fighter_.stamina + gain, fighter_.most_stamina);
    }

    World& world_;
    const Level& level_;
    FighterId id_;
    const Orders& orders_;
    GameEvents& events_;
    const Creature& creature_;
    Fighter& fighter_;
    Body& body_;
};

}  // namespace

Fighter fresh_fighter(const Creature& creature) {
    return {.health = creature.health,
            .most_health = creature.health,
            .stamina = creature.stamina,
            .most_stamina = creature.stamina,
            .poise = creature.poise,
            .flasks = creature.flasks};
}

bool can_begin(const Creature& creature, const Fighter& fighter, int move) {
    const MoveEffect effect = creature.moves[move].effect;
    const bool evades = effect == MoveEffect::dodge || effect == MoveEffect::parry;
    return has_recovered(creature, fighter, evades ? &Move::roll_ticks : &Move::chain_ticks);
}

bool can_evade(const Creature& creature, const Fighter& fighter) {
    return has_recovered(creature, fighter, &Move::roll_ticks);
}

void begin_move(World& world, const Level& level, FighterId id, int move, GameEvents& events) {
    Fighter& fighter = fighter_of(world, id);
    if (fighter.unarmed) return;
    fighter.move = move;
    fighter.move_ticks = fighter.last.move_ticks = fighter.charged_ticks = 0;
    fighter.charge = 0;
    fighter.met.clear();
    fighter.clashed = false;
    if (move == no_move) return;

    const Move& begun = creature_of(level, id).moves[move];
    ++fighter.move_count;
    fighter.guarding = begun.guards;
    fighter.drift = Vec3(0);
    fighter.knocked = false;
    if (begun.effect == MoveEffect::parry) {
        const CombatTuning& tuning = level.combat;
        const int shrunk = std::max(fighter.parry_ticks - tuning.parry_shrink_ticks, tuning.least_parry_ticks);
        fighter.parry_ticks = fighter.mash_ticks > 0 ? shrunk : begun.strike_ticks;
        fighter.mash_ticks = tuning.mash_ticks;
    }
    events.post(event::MoveBegun{id, move});
}

void spend_stamina(Fighter& fighter, float stamina, const CombatTuning& tuning) {
    if (stamina <= 0) return;
    fighter.stamina = std::max(0.0f, fighter.stamina - stamina);
    fighter.stamina_pause_ticks = fighter.stamina > 0 ? tuning.stamina_pause_ticks : tuning.exhausted_pause_ticks;
}

StepReport act(World& world, const Level& level, FighterId id, const Orders& orders, GameEvents& events) {
    return FighterTick(world, level, id, orders, events).run();
}

}  // namespace tidefold
