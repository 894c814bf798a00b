#pragma once

#include <optional>

#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Plays a route with the commands that a player has. The level and the route must outlive it.
///
///     RouteBot bot(level, level.routes[0]);
///     while (const auto command = bot.next(world)) step(world, level, *command, events);
class RouteBot {
public:
    RouteBot(const Level& level, const Route& route);

    /// Nothing once the route is over, or has failed. Call it once a tick.
    [[nodiscard]] std::optional<Command> next(const World& world);

    /// Why it gave up, with the file and line of the step.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

private:
    /// Each of these fills in the command and says whether the step is still going on.
    bool follow(const RouteStep& step, const World& world, Command& command);
    bool go(const RouteStep& step, const World& world, Command& command);
    bool jump(const RouteStep& step, const World& world, Command& command);
    [[nodiscard]] bool waiting(const RouteStep& step, const World& world) const;

    void steer(const Vec3& to, bool stop_there, const World& world, Command& command) const;
    [[nodiscard]] Vec3 sight(const World& world) const;

    const Level& level_;
    const Route& route_;
    Gaze gaze_;
    std::size_t index_ = 0;
    int step_ticks_ = 0;
    int air_ticks_ = 0;
    std::optional<Error> failure_;
};

}  // namespace tidefold
