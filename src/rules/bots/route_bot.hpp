#pragma once

#include <optional>

#include "tidefold/rules/bots/belief.hpp"
#include "tidefold/rules/bots/engagement.hpp"
#include "tidefold/rules/bots/gaze.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Plays a route with the commands that a player has. The level and the route must outlive it.
///
///     RouteBot bot(level, level.routes[0]);
///     while (const auto command = bot.next(world)) step(world, level, *command, events);
class RouteBot {
public:
    /// It can join the route part of the way along, at the step `first`.
    RouteBot(const Level& level, const Route& route, std::size_t first = 0, BotManner manner = BotManner::careful);

    /// Nothing once the route is over, or has failed. Call it once a tick.
    [[nodiscard]] std::optional<Command> next(const World& world);

    /// Why it gave up, with the file and line of the step.
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }
    /// The index of the step that it is on.
    [[nodiscard]] std::size_t progress() const { return index_; }

private:
    /// From here down, a world is the one that it believes in.
    [[nodiscard]] std::optional<Command> decide(const World& world);

    /// Each of these fills in the command and says whether the step is still going on.
    bool follow(const RouteStep& step, const World& world, Command& command);
    bool go(const RouteStep& step, const World& world, Command& command) const;
    bool jump(const RouteStep& step, const World& world, Command& command);
    bool rest(const RouteStep& step, const World& world, Command& command);
    bool press(Button button, int pause_ticks, const World& world, Command& command);

    void steer(const Vec3& to, float slowing_m, const World& world, Command& command) const;
    [[nodiscard]] Vec3 way_back(const Vec3& to, const Body& hero) const;
    [[nodiscard]] Vec3 sight(const World& world) const;
    void give_up(std::string_view cause, const World& world);

    const Level& level_;
    const Route& route_;
    Belief belief_;
    Engagement engagement_;
    Gaze gaze_;
    std::size_t index_;
    int step_ticks_ = 0;
    int acted_ticks_ = 0;  // since the step's button was pressed; 0 before that
    int stalled_ticks_ = 0;
    Vec3 stalled_at_{0};
    bool strayed_ = false;  // by a fight, since it last stood on the route
    std::optional<Error> failure_;
};

}  // namespace tidefold
