#pragma once

#include <span>

#include "tidefold/rules/bots/duellist.hpp"
#include "tidefold/rules/bots/manner.hpp"

namespace tidefold {

/// Decides when a bot fights, and whom.
class Engagement {
public:
    /// The level must outlive it.
    Engagement(const Level& level, BotManner manner) : level_(level), manner_(manner), duellist_(level) {}

    /// One tick of hunting `foes`, which are actors, and of fighting whatever comes near. False, with the command
    /// untouched, when there is nothing to fight.
    bool fight(const World& world, std::span<const int> foes, Command& command);

    [[nodiscard]] bool is_on() const { return on_; }
    /// From the Ferrier towards what the camera should show.
    [[nodiscard]] Vec3 sight(const World& world) const { return watched_ - world.hero.feet; }

private:
    const Level& level_;
    BotManner manner_;
    Duellist duellist_;
    bool on_ = false;
    bool flat_ = false;  // as the fight began
    FighterId target_ = 0;
    Vec3 watched_{0};
    int quiet_ticks_ = 0;
};

}  // namespace tidefold
