#include "tidefold/program/play/player.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "tidefold/view/game_view.hpp"

namespace tidefold {

Vec2 without_dead_zone(Vec2 stick, float zone) {
    const float length = glm::length(stick);
    return length <= zone ? Vec2(0) : stick * (saturate((length - zone) / (1 - zone)) / length);
}

bool Player::Latch::tick() {
    if (presses == 0) return down = down && held > 0;
    down = !down;
    if (down) --presses;
    return down;
}

Player::Requests Player::take(const DeviceInput& input, float elapsed_s, bool flat) {
    Requests requests{.quit = input.close_requested};
    away_ = !input.focused;
    for (const auto& [control, down] : input.changes) change(control, down, requests);

    stick_ = without_dead_zone(input.left_stick, settings_.dead_zone);
    const Vec2 look_stick = without_dead_zone(input.right_stick, settings_.dead_zone);
    if (input.mouse_counts != Vec2(0)) on_pad_ = false;
    if (stick_ != Vec2(0) || look_stick != Vec2(0)) on_pad_ = true;
    playstation_ = input.playstation_pad;

    if (paused()) {
        for (Latch& latch : latches_) latch.presses = 0;
        return requests;
    }
    menu_.lean(stick_.y);
    lock_.feel_for_flicks(input.mouse_counts.x * settings_.mouse_turn, look_stick.x, elapsed_s);
    if (!flat && lock_.target() == 0 && !menu_.open()) {
        // Squared, so that a small push aims finely.
        turn(input.mouse_counts * Vec2(1, -1) * settings_.mouse_turn +
             look_stick * glm::length(look_stick) * settings_.stick_turn * elapsed_s);
    }
    return requests;
}

void Player::change(Control control, bool down, Requests& requests) {
    if (down) on_pad_ = control.on_pad();
    const std::vector<Action> bound = settings_.actions_of(control);
    for (const Action action : bound) latches_[static_cast<std::size_t>(action)].held += down ? 1 : -1;
    // What an open menu takes means nothing else: Escape leaves it, and does not pause.
    if (!down || (!paused() && std::ranges::any_of(bound, [this](Action action) { return menu_.press(action); })))
        return;
    for (const Action action : bound) press(action, requests);
}

void Player::press(Action action, Requests& requests) {
    if (action == action_of(Button::pause)) {
        paused_ = !paused_;
    } else if (action == Action::full_screen) {
        requests.toggle_full_screen = true;
    } else if (action == Action::quit) {
        requests.quit = requests.quit || paused_;
    } else if (!paused() && !menu_.open() && action < Action::menu_up) {
        if (action == action_of(Button::lock_on)) lock_.toggle();
        ++latches_[static_cast<std::size_t>(action)].presses;
    }
}

void Player::turn(Vec2 right_and_up) {
    look_.x = std::remainder(look_.x - right_and_up.x, 2 * std::numbers::pi);
    look_.y = std::clamp<double>(look_.y + (settings_.invert_pitch ? -right_and_up.y : right_and_up.y),
                                 GameView::look_limits.x, GameView::look_limits.y);
}

void Player::take_up(Vec2 look) {
    if (lock_.target() != 0) look_ = {look.x, std::clamp(look.y, GameView::look_limits.x, GameView::look_limits.y)};
}

void Player::watch(const Level& level, const World& world) {
    menu_.follow(world.progress.resting());
    lock_.update(level, world, static_cast<float>(look_.x));
    target_yaw_.reset();
    if (lock_.target() == 0 || world.hero.fold.flat) return;
    target_yaw_ = yaw_of(world.enemies[lock_.target() - 1].body.feet - world.hero.feet);
}

Command Player::next() {
    Command command;
    for (int button = 0; button < button_count; ++button) {
        command.buttons.set(static_cast<Button>(button), latches_[button].tick());
    }
    // A direction has no presses to tell apart: a tap moves for one tick, and a second key for it changes nothing.
    const auto pushed = [this](Action way) {
        Latch& latch = latches_[static_cast<std::size_t>(way)];
        return std::exchange(latch.presses, 0) > 0 || latch.held > 0 ? 1.0f : 0.0f;
    };
    command.set_stick(stick_ +
                      Vec2(pushed(Action::right) - pushed(Action::left), pushed(Action::ahead) - pushed(Action::back)));
    if (menu_.open()) command = {.choice = menu_.take_choice()};
    command.target = lock_.target();
    command.yaw = quantise_angle(target_yaw_.value_or(static_cast<float>(look_.x)));
    command.pitch = quantise_angle(static_cast<float>(look_.y));
    command.aim = {.yaw = command.yaw, .pitch = command.pitch};
    return command;
}

}  // namespace tidefold
