#include "tidefold/program/play/pilot.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/rules/progress/levelling.hpp"

namespace tidefold {

Command Script::next() {
    const Command& command = commands_[used_++];
    from_ = to_;
    to_ = {angle_of(command.yaw), angle_of(command.pitch)};
    if (command.choice > 0 && command.choice < choice_to_rise) menu_row_ = command.choice - 1;
    return command;
}

Vec2 Script::look(float blend) const {
    return from_ + Vec2(wrap_angle(to_.x - from_.x), to_.y - from_.y) * blend;
}

void Script::face(float yaw) {
    from_ = to_ = {yaw, 0};
}

RouteCommands route_commands(const Level& level) {
    RouteCommands route;
    const auto keep = [&route](const Command& command, const World& /*after*/) { route.commands.push_back(command); };
    const BotRun run = play_route(level, level.routes.front(), keep);
    if (!run.finished && !run.errors.empty()) route.failure = run.errors.back();
    return route;
}

}  // namespace tidefold
