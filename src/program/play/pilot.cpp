#include "tidefold/program/play/pilot.hpp"

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/route_bot.hpp"

namespace tidefold {

Command Script::next() {
    const Command& command = commands_[used_++];
    from_ = to_;
    to_ = {angle_of(command.yaw), angle_of(command.pitch)};
    return command;
}

Vec2 Script::look(float blend) const {
    return from_ + Vec2(wrap_angle(to_.x - from_.x), to_.y - from_.y) * blend;
}

void Script::face(float yaw) {
    from_ = to_ = {yaw, 0};
}

Result<std::vector<Command>> route_commands(const Level& level, int most_ticks) {
    std::vector<Command> commands;
    World world = make_world(level);
    GameEvents events;
    RouteBot bot(level, level.routes.front());
    while (world.tick < most_ticks) {
        const auto command = bot.next(world);
        if (!command) break;
        step(world, level, *command, events);
        events.deliver();
        commands.push_back(*command);
    }
    if (bot.failure()) return fail(*bot.failure());
    return commands;
}

}  // namespace tidefold
