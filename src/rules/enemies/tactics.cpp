#include "tidefold/rules/enemies/tactics.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/rules/touch.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr int no_tactic = -1;
constexpr float repeat_weight = 0.4f;
constexpr float impatient_leeway_m = 0.3f;

bool is_within(float value, const Vec2& span) {
    return value >= span.x && value <= span.y;
}

float angle_from(float yaw, const Vec3& way) {
    return std::min(std::abs(wrap_angle(yaw_of(way) - yaw)), radians(180));
}

bool is_usable(const Thinker& thinker, int index) {
    const Tactic& tactic = thinker.temper.tactics[index];
    return thinker.mind.phase >= tactic.from_phase && thinker.world.tick >= thinker.mind.usable_at_tick[index] &&
           exists_in(tactic.state, thinker.body.fold);
}

bool fits(const Thinker& thinker, int index) {
    const Tactic& tactic = thinker.temper.tactics[index];
    const Body& body = thinker.body;
    // Otherwise one who kept to a gap between two ranges, or who was locked on and so had no flank, would be safe.
    const bool impatient = thinker.is_impatient() && tactic.follows.index == no_move;
    const float leeway_m = impatient ? impatient_leeway_m : 0;
    if (!is_usable(thinker, index) || !is_within(thinker.distance_m, tactic.range_m + Vec2(-leeway_m, leeway_m)))
        return false;
    if (!is_within(thinker.quarry.y - body.feet.y, tactic.height_m)) return false;
    if (!is_within(angle_from(body.yaw, thinker.to_quarry), tactic.angle)) return false;
    return body.fold.flat || impatient || angle_from(thinker.world.hero.yaw, -thinker.to_quarry) >= tactic.flank;
}

/// Among those that follow the move `after`, or among the openers if that is `no_move`.
int pick(Thinker& thinker, int after) {
    Mind& mind = thinker.mind;
    // Flat, every blow goes along the lane, and cannot reach one who is behind something in depth.
    const bool met = !thinker.body.fold.flat || share_a_run(thinker.body, thinker.world.hero);
    if (!thinker.body.grounded()) return no_tactic;
    int picked = no_tactic;
    float total = 0;
    for (int index = 0; index < std::ssize(thinker.temper.tactics); ++index) {
        const Tactic& tactic = thinker.temper.tactics[index];
        if (tactic.follows.index != after || !(tactic.blind || (mind.sees && met)) || !fits(thinker, index)) continue;
        if (after != no_move && !mind.random.chance(tactic.chance)) continue;
        const float weight = tactic.weight * (index == mind.last_tactic ? repeat_weight : 1);
        total += weight;
        if (mind.random.unit() * total <= weight) picked = index;
    }
    return picked;
}

int use(Thinker& thinker, int index) {
    Mind& mind = thinker.mind;
    mind.tactic = index;
    if (index == no_tactic) return no_move;
    const Tactic& tactic = thinker.temper.tactics[index];
    mind.last_tactic = index;
    mind.usable_at_tick[index] = thinker.world.tick + tactic.cooldown_ticks;
    return tactic.move.index;
}

void end_turn(Thinker& thinker) {
    Mind& mind = thinker.mind;
    const Temper& temper = thinker.temper;
    const float haste = mind.phase > 1 ? temper.phases[mind.phase - 2].haste : 1;
    mind.pause_ticks = static_cast<int>(mind.random.between(temper.pause_ticks.x, temper.pause_ticks.y) / haste);
    mind.side = mind.random.chance(0.5f) ? 1 : -1;
    mind.tactic = no_tactic;
    mind.has_turn = false;
    mind.ready_ticks = 0;
}

/// Null unless its wounds call for the next one.
const FightPhase* phase_due(const Thinker& thinker) {
    if (thinker.mind.phase > std::ssize(thinker.temper.phases)) return nullptr;
    const FightPhase& next = thinker.temper.phases[thinker.mind.phase - 1];
    const Fighter& fighter = thinker.fighter;
    return static_cast<float>(fighter.health) <= next.below * static_cast<float>(fighter.most_health) ? &next : nullptr;
}

int go_on(Thinker& thinker) {
    const int move = thinker.temper.tactics[thinker.mind.tactic].move.index;
    const bool unbroken = thinker.fighter.move == move;
    if (unbroken && !can_begin(thinker.creature, thinker.fighter, move)) return no_move;
    const bool may_follow = unbroken && thinker.mind.mood == Mood::fighting && phase_due(thinker) == nullptr;
    const int next = use(thinker, may_follow ? pick(thinker, move) : no_tactic);
    if (next == no_move) end_turn(thinker);
    return next;
}

}  // namespace

float opening_distance_m(const Thinker& thinker) {
    float best_m = infinity;
    for (int index = 0; index < std::ssize(thinker.temper.tactics); ++index) {
        const Tactic& tactic = thinker.temper.tactics[index];
        if (tactic.follows.index != no_move || !is_usable(thinker, index)) continue;
        const float middle_m = (tactic.range_m.x + tactic.range_m.y) / 2;
        if (std::abs(middle_m - thinker.distance_m) < std::abs(best_m - thinker.distance_m)) best_m = middle_m;
    }
    return best_m == infinity ? thinker.manner().close_m : best_m;
}

int choose_move(Thinker& thinker) {
    Mind& mind = thinker.mind;
    if (mind.mood == Mood::fighting && mind.pause_ticks == 0) ++mind.ready_ticks;
    if (mind.tactic != no_tactic) return go_on(thinker);
    // The pause runs on while it reels, so that staggering it again and again does not keep it harmless.
    const Move* move = move_of(thinker.creature, thinker.fighter);
    const bool just_roused = mind.mood_ticks == 0 && (mind.mood == Mood::fighting || mind.mood == Mood::searching);
    if (just_roused && move == nullptr && thinker.temper.wake.index != no_move) return thinker.temper.wake.index;
    if (mind.pause_ticks > 0 && (move == nullptr || !move->is_attack())) --mind.pause_ticks;
    if (move != nullptr || thinker.fighter.stop_ticks > 0 || mind.mood != Mood::fighting || thinker.is_startled())
        return no_move;

    if (const FightPhase* phase = phase_due(thinker)) {
        thinker.events.post(event::PhaseChanged{thinker.id, ++mind.phase});
        return phase->move.index;
    }
    return mind.has_turn ? use(thinker, pick(thinker, no_move)) : no_move;
}

}  // namespace tidefold
