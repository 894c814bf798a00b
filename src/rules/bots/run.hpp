// Whole runs by a bot, from a level's start.
#pragma once

#include <functional>

#include "tidefold/rules/bots/manner.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {

struct BotRun {
    World world;                // as it ended
    float fresh_metres = 0;     // of its path, over ground that it had not been on before
    Bounds trodden;             // round everywhere that it stood
    int violations = 0;         // of the fold's rules
    std::vector<Error> errors;  // the first few violations, and why a route was not finished
    bool finished = false;      // the route is over and the goal, if there is one, is reached
};

/// Sees each command and the world that it led to.
using Watcher = std::function<void(const Command& command, const World& after)>;

[[nodiscard]] BotRun play_route(const Level& level, const Route& route, const Watcher& watch = {},
                                BotManner manner = BotManner::careful);
[[nodiscard]] BotRun play_at_random(const Level& level, int ticks, std::uint64_t seed, const Watcher& watch = {});

}  // namespace tidefold
