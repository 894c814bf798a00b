#include "tidefold/program/play/lock_on.hpp"

#include <utility>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/combat/targeting.hpp"

namespace tidefold {
namespace {

// A hand that drifts, or jolts the mouse as it clicks, stays under these.
constexpr float flick_turn = radians(9);
constexpr float flick_half_life_s = 0.06f;
constexpr float flick_lean = 0.65f;
constexpr float resting_share = 0.3f;  // of a flick
constexpr int most_hidden_ticks = 150;

}  // namespace

void LockOn::feel_for_flicks(float mouse_turn, float stick, float elapsed_s) {
    swept_ = swept_ * (1 - approach_share(elapsed_s, flick_half_life_s)) + mouse_turn;
    const float flicks = swept_ / flick_turn + stick / flick_lean;
    if (armed_ && std::abs(flicks) >= 1) {
        flick_ = flicks > 0 ? 1 : -1;
        armed_ = false;
    }
    armed_ = target_ != 0 && (armed_ || std::abs(flicks) < resting_share);
}

void LockOn::update(const Level& level, const World& world, float view_yaw) {
    const FighterId before = target_;
    const int flick = std::exchange(flick_, 0);
    if (std::exchange(toggled_, false)) {
        target_ = target_ == 0 ? choose_target(world, level, view_yaw) : 0;
    } else if (target_ != 0 && !world.enemies[target_ - 1].fighter.alive()) {
        // It passes only to one that has joined the fight, or the view would be dragged off to a bystander.
        const FighterId next = choose_target(world, level, view_yaw);
        target_ = next != 0 && world.enemies[next - 1].mind.mood == Mood::fighting ? next : 0;
    } else if (target_ != 0 && flick != 0) {
        target_ = switch_target(world, level, target_, flick);
    }

    const bool holds = can_target(world, level, target_) && world.dying_ticks == 0 && !world.progress.resting();
    hidden_ticks_ = holds && target_ == before && !is_in_the_open(world, level, target_) ? hidden_ticks_ + 1 : 0;
    if (!holds || hidden_ticks_ > most_hidden_ticks) target_ = 0;
}

}  // namespace tidefold
