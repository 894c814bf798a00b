// A bot never acts on the world itself. It is shown what a player's screen would have shown a quarter of a second ago,
// and works out the present from that and from what it has pressed since.
#pragma once

#include <deque>

#include "tidefold/rules/world.hpp"

namespace tidefold {

inline constexpr int reaction_ticks = 15;

/// The world with all taken out that no screen shows: every enemy's mind, poise and stamina, and whole enemies and
/// shots that are out of view. `view_yaw` is the way that the deep camera looks.
[[nodiscard]] World as_seen(const World& world, const Level& level, float view_yaw);

/// One tick as a player expects it to go: each enemy carries on with what it is doing, and starts nothing new.
void imagine_tick(World& world, const Level& level, const Command& command, GameEvents& events);

class Belief {
public:
    /// The level must outlive it.
    explicit Belief(const Level& level) : level_(level) {}

    /// Call it once a tick. The answer lasts until the next call.
    [[nodiscard]] const World& look(const World& world);
    /// Call it after each `look`, with the command that was then given.
    void remember(const Command& command);

private:
    const Level& level_;
    std::deque<World> sights_;      // oldest first
    std::deque<Command> commands_;  // given since the oldest of them
    Command last_;
    World present_;
};

}  // namespace tidefold
