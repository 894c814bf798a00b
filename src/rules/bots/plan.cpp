#include "tidefold/rules/bots/plan.hpp"

#include "tidefold/rules/bots/belief.hpp"
#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

using Kind = Plan::Kind;

constexpr int jump_hold_ticks = 26;
constexpr int air_attack_ticks = 12;
constexpr int roll_stick_ticks = 10;  // as long as a press can wait in the buffer
constexpr int longest_rehearsal_ticks = 80;
constexpr int spare_ticks = 4;  // between being free and a dodge's taking hold
constexpr float fall_m = 0.8f;

void note_blows(const GameEvents& events, int tick, Forecast& forecast) {
    for (const auto& happened : events.pending()) {
        const auto* struck = std::get_if<event::Struck>(&happened);
        if (struck == nullptr || struck->damage == 0) continue;
        if (struck->victim == the_ferrier) {
            forecast.hurt_ticks = tick;
        } else {
            forecast.damage_dealt += struck->damage;
            forecast.critical = forecast.critical || struck->outcome == Outcome::critical;
        }
    }
}

}  // namespace

void Plan::give(const World& world, const Level& level, Command& command) {
    const bool begins = age_ticks == 0;
    const bool jumps = kind == Kind::jump || kind == Kind::jump_attack;
    command.buttons = {};
    command.buttons.set(Button::jump, jumps && age_ticks < jump_hold_ticks);
    command.buttons.set(Button::roll, kind == Kind::roll && begins);
    command.buttons.set(Button::guard, kind == Kind::guard);
    command.buttons.set(Button::heal, kind == Kind::heal && begins);
    command.buttons.set(Button::fold, kind == Kind::fold && begins);
    command.buttons.set(Button::light_attack, (kind == Kind::attack && begins) ||
                                                  (kind == Kind::jump_attack && age_ticks == air_attack_ticks));
    command.target = static_cast<std::uint32_t>(target);
    const bool let_go = kind == Kind::roll && age_ticks >= roll_stick_ticks;
    hold_stick_towards(let_go ? Vec3(0) : way, level, world, command);
    ++age_ticks;
}

bool is_threatened(const World& world, const Level& level) {
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        const Fighter& enemy = fighter_of(world, id);
        const Move* move = is_in_play(world, id) ? move_of(creature_of(level, id), enemy) : nullptr;
        if (move != nullptr && move->is_attack() && enemy.move_ticks <= move->strike_end_ticks()) return true;
    }
    return !world.shots.empty();
}

Forecast rehearse(Plan plan, World world, const Level& level, const Command& looking) {
    const bool evades = plan.kind != Kind::attack && plan.kind != Kind::jump_attack && plan.kind != Kind::heal;
    const int least_ticks = plan.kind == Kind::walk ? 1 : air_attack_ticks + 1 - plan.age_ticks;
    const float lowest_m = world.hero.feet.y - (world.hero.grounded() ? fall_m : 3 * fall_m);
    Forecast forecast;
    for (int tick = 1; tick <= longest_rehearsal_ticks && forecast.safe(); ++tick) {
        Command command = looking;
        plan.give(world, level, command);
        GameEvents events;
        imagine_tick(world, level, command, events);
        note_blows(events, tick, forecast);
        if (world.dying_ticks > 0 || world.hero.feet.y < lowest_m) forecast.hurt_ticks = tick;

        if (!world.hero.grounded() || !can_evade(level.creatures[0], world.fighter)) forecast.busy_ticks = tick;
        const bool over = tick >= least_ticks && tick >= forecast.busy_ticks + spare_ticks;
        if (over && (!evades || !is_threatened(world, level))) break;
    }
    return forecast;
}

}  // namespace tidefold
