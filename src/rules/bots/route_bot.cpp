#include "tidefold/rules/bots/route_bot.hpp"

#include <fmt/core.h>

#include "tidefold/rules/progress/levelling.hpp"

namespace tidefold {
namespace {

using Action = RouteStep::Action;

constexpr int most_stalled_ticks = 3 * ticks_per_second;
constexpr int most_standoff_ticks = 15 * ticks_per_second;
constexpr int most_step_ticks = 300 * ticks_per_second;
constexpr int fold_pause_ticks = 24;  // a player lets the view settle
constexpr int aiming_ticks = 10;
constexpr int choosing_ticks = 45;  // over each choice at a mooring
constexpr float same_floor_m = 0.7f;

bool travels(const RouteStep& step) {
    return step.action == Action::go || step.action == Action::jump;
}

}  // namespace

RouteBot::RouteBot(const Level& level, const Route& route, std::size_t first, BotManner manner)
    : level_(level), route_(route), belief_(level), engagement_(level, manner), gaze_(level.spawn.yaw), index_(first) {}

std::optional<Command> RouteBot::next(const World& world) {
    if (failure_ || index_ >= route_.steps.size()) return std::nullopt;
    if (world.dying_ticks > 0) give_up("died", world);
    const std::optional<Command> command = decide(belief_.look(world));
    if (command) belief_.remember(*command);
    return command;
}

std::optional<Command> RouteBot::decide(const World& world) {
    const bool waits = engagement_.is_on() ? world.fighter.busy() : !travels(route_.steps[index_]);
    const bool stalled = !waits && glm::distance(world.hero.feet, stalled_at_) < 0.25f;
    stalled_ticks_ = stalled ? stalled_ticks_ + 1 : 0;
    if (!stalled) stalled_at_ = world.hero.feet;
    if (stalled_ticks_ > (engagement_.is_on() ? most_standoff_ticks : most_stalled_ticks)) give_up("was stuck", world);
    if (++step_ticks_ > most_step_ticks) give_up("had spent five minutes", world);

    Command looking;
    const Vec3 towards = engagement_.is_on() ? engagement_.sight(world) : sight(world);
    gaze_.turn(world.hero.fold.flat ? Vec3(0) : towards, looking, engagement_.is_on());
    for (; !failure_ && index_ < route_.steps.size(); ++index_) {
        Command command = looking;
        if (follow(route_.steps[index_], world, command)) return command;
        if (failure_) break;
        strayed_ = route_.steps[index_].action == Action::fight;
        step_ticks_ = acted_ticks_ = stalled_ticks_ = 0;
    }
    return std::nullopt;
}

bool RouteBot::follow(const RouteStep& step, const World& world, Command& command) {
    switch (step.action) {
        case Action::go:
            if (!engagement_.fight(world, {}, command)) return go(step, world, command);
            strayed_ = true;
            return true;
        case Action::fight:
            return engagement_.fight(world, step.foes, command);
        case Action::attack:
            if (acted_ticks_ < aiming_ticks) steer(step.to, 4, world, command);
            return press(Button::light_attack, aiming_ticks, world, command) || world.fighter.busy();
        case Action::rest:
            return rest(step, world, command);
        case Action::jump:
            return jump(step, world, command);
        case Action::use:
            return press(Button::use, fold_pause_ticks, world, command);
        case Action::wait:
            if (step.actor < 0) return acted_ticks_++ < step.ticks;
            if (step.until_on) {
                // It has not been seen to turn if it did so before the wait began.
                const ActorState& awaited = world.actors[step.actor];
                return awaited.on != *step.until_on || world.tick - awaited.changed_tick > step_ticks_ + reaction_ticks;
            }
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
    const bool near = glm::length(offset_to(step.to, hero)) <= step.within_m;
    if (near && hero.grounded() && glm::abs(step.to.y - hero.feet.y) < glm::max(same_floor_m, step.within_m)) {
        return false;
    }
    steer(strayed_ ? way_back(step.to, hero) : step.to, runs_on && hero.grounded() ? 0.1f : 0.8f, world, command);
    return true;
}

/// A fight can end anywhere, with anything between the Ferrier and the route.
Vec3 RouteBot::way_back(const Vec3& to, const Body& hero) const {
    constexpr float passed_m = 0.25f;
    if (hero.fold.flat || level_.navigation.empty()) return to;
    for (const Vec3& corner : level_.navigation.front().find_path(hero.feet, to).corners) {
        if (glm::length(offset_to(corner, hero)) > passed_m) return corner;
    }
    return to;
}

bool RouteBot::rest(const RouteStep& step, const World& world, Command& command) {
    if (acted_ticks_ < choosing_ticks) return press(Button::use, choosing_ticks, world, command);
    const bool resting = world.progress.resting();
    if (acted_ticks_ == choosing_ticks && !resting) give_up("could not rest", world);
    if (acted_ticks_ % choosing_ticks == 0) {
        const auto turn = static_cast<std::size_t>(acted_ticks_ / choosing_ticks - 1);
        command.choice = turn < step.choices.size() ? step.choices[turn] : choice_to_rise;
    }
    ++acted_ticks_;
    return !failure_ && (resting || world.fighter.busy());
}

bool RouteBot::jump(const RouteStep& step, const World& world, Command& command) {
    const Body& hero = world.hero;
    if (acted_ticks_ > 1 && hero.grounded()) return go(step, world, command);
    steer(step.to, 1.0f, world, command);
    if (acted_ticks_ == 0 && (world.held.has(Button::jump) || !hero.grounded())) return true;
    command.buttons.set(Button::jump, acted_ticks_ == 0 || (world.held.has(Button::jump) && hero.velocity.y > -2));
    if (step.twice && acted_ticks_ > 1 && !hero.air_jumped && hero.velocity.y < 0 && !hero.on_ledge()) {
        command.buttons.set(Button::jump, !world.held.has(Button::jump));
    }
    command.buttons.set(Button::fold, step.ticks > 0 && acted_ticks_ == step.ticks);
    ++acted_ticks_;
    return true;
}

void RouteBot::steer(const Vec3& to, float slowing_m, const World& world, Command& command) const {
    const Vec3 way = offset_to(to, world.hero);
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
