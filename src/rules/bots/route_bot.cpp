#include "tidefold/rules/bots/route_bot.hpp"

#include <fmt/core.h>

namespace tidefold {
namespace {

using Action = RouteStep::Action;

constexpr int most_stalled_ticks = 3 * ticks_per_second;
constexpr int most_step_ticks = 120 * ticks_per_second;
constexpr int fold_pause_ticks = 24;  // a player lets the view settle
constexpr float same_floor_m = 0.7f;

bool travels(const RouteStep& step) {
    return step.action == Action::go || step.action == Action::jump;
}

/// Level, and with no depth in it when flat.
Vec3 way_to(const Vec3& to, const Body& hero) {
    const Vec3 way = horizontal(to - hero.feet);
    return hero.fold.flat ? hero.fold.lane() * glm::dot(way, hero.fold.lane()) : way;
}

}  // namespace

RouteBot::RouteBot(const Level& level, const Route& route, std::size_t first)
    : level_(level), route_(route), gaze_(level.spawn.yaw), index_(first) {}

std::optional<Command> RouteBot::next(const World& world) {
    if (failure_ || index_ >= route_.steps.size()) return std::nullopt;
    const bool stalled = travels(route_.steps[index_]) && glm::distance(world.hero.feet, stalled_at_) < 0.25f;
    stalled_ticks_ = stalled ? stalled_ticks_ + 1 : 0;
    if (!stalled) stalled_at_ = world.hero.feet;
    if (world.dying_ticks > 0) give_up("died", world);
    if (stalled_ticks_ > most_stalled_ticks) give_up("was stuck", world);
    if (++step_ticks_ > most_step_ticks) give_up("had waited two minutes", world);

    Command looking;
    gaze_.turn(world.hero.fold.flat ? Vec3(0) : sight(world), looking);
    for (; !failure_ && index_ < route_.steps.size(); ++index_) {
        Command command = looking;
        if (follow(route_.steps[index_], world, command)) return command;
        if (failure_) break;
        step_ticks_ = acted_ticks_ = stalled_ticks_ = 0;
    }
    return std::nullopt;
}

bool RouteBot::follow(const RouteStep& step, const World& world, Command& command) {
    switch (step.action) {
        case Action::go:
            return go(step, world, command);
        case Action::jump:
            return jump(step, world, command);
        case Action::use:
            return press(Button::use, fold_pause_ticks, world, command);
        case Action::wait:
            if (step.actor < 0) return acted_ticks_++ < step.ticks;
            return glm::distance(world.actors[step.actor].pose.position, step.to) > step.within_m;
        case Action::fold:
        case Action::unfold:
            break;
    }
    const bool there = world.hero.fold.flat == (step.action == Action::fold);
    if (acted_ticks_ == 0 && there) return false;
    if (acted_ticks_ == 1 && !there) give_up("could not fold", world);
    return press(Button::fold, fold_pause_ticks, world, command);
}

bool RouteBot::press(Button button, int pause_ticks, const World& world, Command& command) {
    if (acted_ticks_ == 0 && world.held.has(button)) return true;
    command.buttons.set(button, acted_ticks_ == 0);
    return acted_ticks_++ < pause_ticks;
}

bool RouteBot::go(const RouteStep& step, const World& world, Command& command) const {
    const Body& hero = world.hero;
    const bool runs_on = index_ + 1 < route_.steps.size() && travels(route_.steps[index_ + 1]);
    const bool near = glm::length(way_to(step.to, hero)) <= step.within_m;
    if (near && hero.grounded() && glm::abs(step.to.y - hero.feet.y) < glm::max(same_floor_m, step.within_m)) {
        return false;
    }
    steer(step.to, runs_on && hero.grounded() ? 0.1f : 0.8f, world, command);
    return true;
}

bool RouteBot::jump(const RouteStep& step, const World& world, Command& command) {
    const Body& hero = world.hero;
    if (acted_ticks_ > 1 && hero.grounded()) return go(step, world, command);
    steer(step.to, 1.0f, world, command);
    if (acted_ticks_ == 0 && (world.held.has(Button::jump) || !hero.grounded())) return true;
    command.buttons.set(Button::jump, acted_ticks_ == 0 || (world.held.has(Button::jump) && hero.velocity.y > -2));
    command.buttons.set(Button::fold, step.ticks > 0 && acted_ticks_ == step.ticks);
    ++acted_ticks_;
    return true;
}

void RouteBot::steer(const Vec3& to, float slowing_m, const World& world, Command& command) const {
    const Vec3 way = way_to(to, world.hero);
    hold_stick_towards(way / glm::max(glm::length(way), world.hero.on_ledge() ? 0.1f : slowing_m), level_, world,
                       command);
}

/// Towards the middle of the next stretch of the route, so that a zigzag does not swing the camera.
Vec3 RouteBot::sight(const World& world) const {
    constexpr float ahead_m = 14;
    Vec3 from = world.hero.feet;
    Vec3 sum{0};
    float left_m = ahead_m;
    for (std::size_t index = index_; index < route_.steps.size() && left_m > 0; ++index) {
        if (!travels(route_.steps[index])) continue;
        const Vec3 leg = route_.steps[index].to - from;
        const float length_m = glm::min(glm::length(leg), left_m);
        sum += (from + normalize_or(leg, Vec3(0)) * (length_m / 2) - world.hero.feet) * length_m;
        left_m -= length_m;
        from += leg;
    }
    return left_m < ahead_m - 2 ? sum : Vec3(0);
}

void RouteBot::give_up(std::string_view cause, const World& world) {
    const Vec3 feet = world.hero.feet;
    failure_ = route_.steps[index_].place;
    failure_->message = fmt::format(
        "on step {} of the route \"{}\", at tick {}, the Ferrier {} at [{:.2f}, {:.2f}, {:.2f}], {}; mend the route or "
        "the level",
        index_ + 1, route_.name, world.tick, cause, feet.x, feet.y, feet.z, world.hero.fold.flat ? "flat" : "deep");
}

}  // namespace tidefold
