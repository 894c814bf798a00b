// Finds what each tick's strikes reach. The Ferrier's reach enemies, and enemies' reach only the Ferrier.
#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/breakables.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/blow.hpp"
#include "tidefold/rules/combat/crowd.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/combat/shots.hpp"
#include "tidefold/rules/combat/surges.hpp"
#include "tidefold/rules/combat/sweep.hpp"
#include "tidefold/simulation/collision/queries.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

/// One fighter's strike, during one tick.
class Strike {
public:
    Strike(World& world, const Level& level, FighterId id, std::vector<PlacedWeapon> sweep)
        : world_(world),
          level_(level),
          id_(id),
          sweep_(std::move(sweep)),
          creature_(creature_of(level, id)),
          fighter_(fighter_of(world, id)),
          body_(body_of(world, id)),
          move_(creature_.moves[fighter_.move]),
          surroundings_(surroundings_of(level, world)) {
        for (const PlacedWeapon& weapon : sweep_) {
            reach_m_ = std::max({reach_m_, glm::distance(weapon.from, body_.feet) + weapon.radius_m,
                                 glm::distance(weapon.to, body_.feet) + weapon.radius_m});
        }
        critical_ = id == the_ferrier && fighter_.victim != 0 &&
                    (fighter_.move == creature_.find_move(MoveRole::riposte) ||
                     fighter_.move == creature_.find_move(MoveRole::backstab));
    }

    void find_blows(std::vector<Blow>& blows) {
        if (id_ != the_ferrier || critical_) {
            try_victim(critical_ ? fighter_.victim : the_ferrier, blows);
            return;
        }
        for (FighterId victim = 1; victim < fighter_count(world_); ++victim) try_victim(victim, blows);
    }

    void smash(GameEvents& events) {
        constexpr std::size_t stride = 3;  // a prop is wider than a fighter's thinnest
        const Vec3 velocity = (sweep_.back().to - sweep_.front().to) / tick_s;
        for (std::size_t step = (sweep_.size() - 1) % stride; step < sweep_.size(); step += stride) {
            const PlacedWeapon& weapon = sweep_[step];
            smash_props(world_, level_, body_, {weapon.from, weapon.to, weapon.radius_m, velocity}, events);
        }
    }

    void find_clash(GameEvents& events) {
        if (fighter_.clashed) return;
        const PlacedWeapon& weapon = sweep_.back();
        const Vec3 along = weapon.to - weapon.turn[2] * weapon.radius_m - weapon.grip;
        const std::optional<Hit> hit = cast_ray(surroundings_, weapon.grip, along, {.flat = body_.fold.flat});
        if (!hit) return;
        fighter_.clashed = true;
        events.post(event::Clashed{id_, fighter_.move, hit->point, hit->normal, hit->surface});
    }

private:
    void try_victim(FighterId victim, std::vector<Blow>& blows) {
        if (!can_be_hit(world_, level_, victim) || std::ranges::count(fighter_.met, victim) > 0) return;
        std::optional<Blow> blow = blow_on_weak_spot(victim);
        if (!blow) blow = blow_on_body(victim);
        // A riposte or a backstab was earned as it began, and lands even on what is too low or too tall for its arc.
        if (!blow && critical_ && fighter_.move_ticks == move_.strike_end_ticks()) {
            blow = blow_at(victim, middle_of(world_, level_, victim), sweep_.size() - 1);
        }
        if (!blow) return;
        fighter_.met.push_back(victim);
        blows.push_back(*blow);
    }

    [[nodiscard]] std::optional<Blow> blow_on_weak_spot(FighterId victim) const {
        const Move* move = move_of(creature_of(level_, victim), fighter_of(world_, victim));
        if (move == nullptr || !move->exposed) return std::nullopt;
        const float phase = move->phase_at(static_cast<float>(fighter_of(world_, victim).move_ticks));
        if (phase < move->exposed_phases.x || phase > move->exposed_phases.y) return std::nullopt;
        const std::vector<Weapon>& weapons = creature_of(level_, victim).weapons;
        for (int index = 0; index < std::ssize(weapons); ++index) {
            if (weapons[index].use != WeaponUse::weak_spot) continue;
            const PlacedWeapon spot = weapon_of(world_, level_, victim, index);
            // It may be held far from its body, so it has a run of its own, as a switch has.
            const bool projected =
                body_.fold.flat && as_met_by(body_, spot.to, surroundings_, creature_.mover) != spot.to;
            std::optional<Blow> blow = blow_on(victim, {spot.from, spot.to, spot.radius_m},
                                               projected || share_a_run(body_, body_of(world_, victim)));
            if (!blow) continue;
            blow->weak_spot = true;
            blow->gain = weapons[index].gain;
            return blow;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Blow> blow_on_body(FighterId victim) const {
        if (gap_between(world_, level_, id_, victim) > reach_m_) return std::nullopt;
        const Body& body = body_of(world_, victim);
        return blow_on(victim, rod_of(body.feet, creature_of(level_, victim).mover.capsule), share_a_run(body_, body));
    }

    [[nodiscard]] std::optional<Blow> blow_on(FighterId victim, const Rod& target, bool projected) const {
        const Vec3 axis = projected ? body_.fold.depth_axis : Vec3(0);
        const auto met = [&](const Vec3& point) { return point + axis * glm::dot(body_.feet - point, axis); };
        for (std::size_t step = 0; step < sweep_.size(); ++step) {
            const PlacedWeapon& weapon = sweep_[step];
            const std::optional<Vec3> point = touch_point({weapon.from, weapon.to, weapon.radius_m}, target, axis);
            if (point && is_open(met(weapon.grip), met(*point))) return blow_at(victim, *point, step);
        }
        return std::nullopt;
    }

    /// Straight from the attacker, or by way of the hand, as over the lip of a ledge.
    [[nodiscard]] bool is_open(const Vec3& grip, const Vec3& point) const {
        const auto is_clear = [this](const Vec3& from, const Vec3& to) {
            return has_clear_line(body_, from, to, surroundings_, creature_.mover);
        };
        const Vec3 middle = middle_of(world_, level_, id_);
        return is_clear(middle, point) || (is_clear(middle, grip) && is_clear(grip, point));
    }

    [[nodiscard]] Blow blow_at(FighterId victim, const Vec3& point, std::size_t step) const {
        const Vec3 away =
            normalize_or(horizontal(as_met_by(body_, body_of(world_, victim)) - body_.feet), direction_of(body_.yaw));
        const std::size_t after = std::max<std::size_t>(step, 1);
        return {.attacker = id_,
                .victim = victim,
                .move = fighter_.move,
                .damage = move_.damage,
                .charge = fighter_.charge,
                .critical = critical_,
                .point = point,
                .direction = normalize_or(sweep_[after].to - sweep_[after - 1].to, away),
                .away = away};
    }

    World& world_;
    const Level& level_;
    FighterId id_;
    std::vector<PlacedWeapon> sweep_;
    const Creature& creature_;
    Fighter& fighter_;
    const Body& body_;
    const Move& move_;
    Surroundings surroundings_;
    float reach_m_ = 0;
    bool critical_ = false;
};

}  // namespace

void resolve_blows(World& world, const Level& level, GameEvents& events) {
    // All are found before any is dealt, so that two who strike in the same tick both land.
    std::vector<Blow> blows;
    fly_shots(world, level, blows, events);
    for (FighterId id = 0; id < fighter_count(world); ++id) {
        const Fighter& fighter = fighter_of(world, id);
        if (!fighter.busy() || fighter.last.tick != world.tick || !is_in_play(world, id)) continue;
        const Move& move = creature_of(level, id).moves[fighter.move];
        if (move.effect == MoveEffect::dodge && fighter.move_ticks <= move.strike_end_ticks()) {
            roll_into_props(world, level, body_of(world, id), events);
        }
        launch_shots(world, level, id, events);
        discharge(world, level, id, blows);
        std::vector<PlacedWeapon> sweep = sweep_of(world, level, id);
        if (sweep.empty()) continue;
        Strike strike(world, level, id, std::move(sweep));
        strike.smash(events);
        strike.find_blows(blows);
        strike.find_clash(events);
    }
    for (const Blow& blow : blows) {
        if (can_be_hit(world, level, blow.victim)) deal(world, level, blow, events);
    }
    find_neighbours(world, level);
}

}  // namespace tidefold
