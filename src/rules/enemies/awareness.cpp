#include "tidefold/rules/enemies/awareness.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {
namespace {

constexpr int look_ticks = 6;           // between looks; enemies take them in rotation
constexpr int guess_ticks = 30;         // for which it still knows where a hidden Ferrier is, so a corner is no escape
constexpr int alarm_delay_ticks = 20;   // long enough for a quick kill to go unheard
constexpr int provocation_ticks = 240;  // a wound sets its leash aside, or it could be worn down from just beyond it
constexpr float leash_slack_m = 3;      // so that it does not turn back and forth at the end of its leash
constexpr float fighting_sight = 1.6f;  // times `sight_m`
constexpr float eye_share = 0.85f;      // of its height
constexpr float chest_share = 0.7f;     // of the Ferrier's
constexpr int longest_searches = 4;     // times `search_ticks`, however far it has to walk
constexpr float flat_sight_angle = radians(100);  // flat, only one that has its back turned cannot see along the lane

/// The share of an enemy's hearing over which the Ferrier is heard.
float loudness(const World& world, const Level& level) {
    constexpr float running = 0.35f;
    constexpr float tumbling = 0.6f;
    const Move* move = move_of(level.creatures[0], world.fighter);
    if (move != nullptr && move->is_striking(world.fighter.move_ticks)) {
        if (move->is_attack()) return 1;
        if (move->effect == MoveEffect::dodge) return tumbling;
    }
    if (!world.hero.grounded()) return 0;
    const float pace = glm::length(world.hero.velocity) / level.tuning.mover.run_speed;
    if (pace > 1.1f) return 1;
    return pace > 0.7f ? running : 0;
}

bool is_its_look(const Thinker& thinker) {
    return (thinker.world.tick + thinker.id) % look_ticks == 0;
}

bool is_within_leash(const Thinker& thinker) {
    if (!is_in_play(thinker.world, the_ferrier)) return false;
    const Vec3 from_home = thinker.offset_to(thinker.world.hero.feet) - thinker.offset_to(thinker.post.home.feet);
    const float slack_m = thinker.mind.mood == Mood::fighting ? leash_slack_m : 0;
    return thinker.mind.provoked_ticks > 0 || glm::length(from_home) <= thinker.temper.leash_m + slack_m;
}

Vec3 eye_of(const Thinker& thinker) {
    return thinker.body.feet + world_up * (thinker.creature.mover.capsule.height_m * eye_share);
}

Vec3 up_to_chest(const Level& level) {
    return world_up * (level.tuning.mover.capsule.height_m * chest_share);
}

bool can_see(const Thinker& thinker) {
    const Temper& temper = thinker.temper;
    const bool fighting = thinker.mind.mood == Mood::fighting;
    if (glm::distance(thinker.quarry, thinker.body.feet) > temper.sight_m * (fighting ? fighting_sight : 1))
        return false;
    if (!fighting) {
        const float angle = std::max(temper.sight_angle, thinker.body.fold.flat ? flat_sight_angle : 0);
        if (std::abs(wrap_angle(yaw_of(thinker.to_quarry) - thinker.body.yaw)) > angle) return false;
    }
    return has_clear_line(thinker.body, eye_of(thinker), thinker.quarry + up_to_chest(thinker.level),
                          thinker.surroundings, thinker.creature.mover);
}

bool can_hear(const Thinker& thinker) {
    return glm::distance(thinker.quarry, thinker.body.feet) <
           thinker.temper.hearing_m * loudness(thinker.world, thinker.level);
}

void begin_fight(Thinker& thinker) {
    Mind& mind = thinker.mind;
    mind.last_known = thinker.world.hero.feet;
    mind.unseen_ticks = 0;
    if (mind.mood == Mood::fighting) return;
    // A move that is meant to be rare does not open every fight.
    for (std::size_t index = 0; index < thinker.temper.tactics.size(); ++index) {
        const int soonest = thinker.world.tick + thinker.temper.tactics[index].cooldown_ticks / 2;
        mind.usable_at_tick[index] = std::max(mind.usable_at_tick[index], soonest);
    }
    set_mood(thinker, Mood::fighting);
    thinker.events.post(event::Noticed{thinker.id});
}

/// Those that it rouses do not pass the alarm on, so one shout never empties a level.
void raise_alarm(Thinker& crier) {
    crier.mind.alarming = false;
    for (int index = 0; index < std::ssize(crier.world.enemies); ++index) {
        const Enemy& other = crier.world.enemies[index];
        if (other.mind.mood == Mood::fighting || !is_in_play(crier.world, index + 1)) continue;
        Thinker hearer(crier.world, crier.level, index, crier.hazards, crier.events);
        const bool near = glm::distance(as_met_by(other.body, crier.body), other.body.feet) <= hearer.temper.alarm_m;
        if (near && is_within_leash(hearer)) begin_fight(hearer);
    }
}

void lose_interest(Thinker& thinker) {
    const Mind& mind = thinker.mind;
    const Temper& temper = thinker.temper;
    if (mind.mood == Mood::fighting && mind.unseen_ticks > temper.memory_ticks) set_mood(thinker, Mood::searching);
    const bool searched = mind.ready_ticks > temper.search_ticks ||
                          mind.unseen_ticks > temper.memory_ticks + longest_searches * temper.search_ticks;
    const bool won = mind.mood == Mood::fighting && !is_in_play(thinker.world, the_ferrier);
    if (won || (mind.mood == Mood::searching && searched)) set_mood(thinker, Mood::going_home);
}

}  // namespace

void set_mood(Thinker& thinker, Mood mood) {
    Mind& mind = thinker.mind;
    mind.mood_ticks =
        mind.mood == Mood::idle ? 0 : std::min(mind.mood_ticks, thinker.temper.startle_ticks);  // startled once only
    mind.mood = mood;
    mind.ready_ticks = mind.path_ticks = 0;
    mind.has_turn = false;
}

void rouse(Thinker& thinker) {
    thinker.mind.alarming = thinker.mind.alarming || thinker.mind.mood != Mood::fighting;
    begin_fight(thinker);
}

void perceive(Thinker& thinker) {
    Mind& mind = thinker.mind;
    if (mind.mood != Mood::idle) {
        ++mind.mood_ticks;
        ++mind.unseen_ticks;
    }
    mind.provoked_ticks = std::max(0, mind.provoked_ticks - 1);
    const bool wounded = thinker.fighter.health < std::exchange(mind.felt_health, thinker.fighter.health);
    if (wounded) mind.provoked_ticks = provocation_ticks;

    const bool within_leash = is_within_leash(thinker);
    mind.sees = within_leash && (is_its_look(thinker) ? can_see(thinker) : mind.sees);
    if (mind.sees || (wounded && within_leash)) {
        rouse(thinker);
    } else if (within_leash && can_hear(thinker)) {
        if (mind.mood == Mood::idle || mind.mood == Mood::going_home) set_mood(thinker, Mood::searching);
        mind.last_known = thinker.world.hero.feet;
        mind.unseen_ticks = 0;
        if (mind.mood == Mood::searching) mind.ready_ticks = 0;
    } else if (within_leash && mind.mood == Mood::fighting && mind.unseen_ticks < guess_ticks) {
        mind.last_known = thinker.world.hero.feet;
    }
    if (mind.alarming && mind.mood_ticks >= alarm_delay_ticks) raise_alarm(thinker);
    lose_interest(thinker);
}

bool sees_from_wall(const Thinker& thinker) {
    const Body& hero = thinker.world.hero;
    if (!is_its_look(thinker) || !is_in_play(thinker.world, the_ferrier)) return false;
    // It has not folded yet, so the projection is the Ferrier's.
    const MoverTuning& tuning = thinker.level.tuning.mover;
    const Vec3 eye = as_met_by(hero, eye_of(thinker), thinker.surroundings, tuning);
    const Vec3 chest = hero.feet + up_to_chest(thinker.level);
    const bool projected = std::abs(hero.fold.depth_of(eye - chest)) < tuning.capsule.radius_m;
    return projected && glm::distance(eye, chest) <= thinker.temper.sight_m &&
           has_clear_line(hero, chest, eye, thinker.surroundings, tuning);
}

}  // namespace tidefold
