#pragma once

#include <array>
#include <map>
#include <optional>

#include "tidefold/core/random.hpp"
#include "tidefold/rules/bots/route_bot.hpp"

namespace tidefold {

/// A cube of the world, for counting where a run has been.
using Cell = std::array<int, 3>;
[[nodiscard]] Cell cell_of(const Vec3& point, const Vec3& cell_size_m);

/// Runs, jumps, folds and fights at random, drawn towards ground that it has seen little of. Chance alone would not
/// solve a puzzle, so in a level with a goal it also follows the route now and then, a little further each time.
class RandomBot {
public:
    /// It paces itself to come to the end of the route well within `planned_ticks`. The level must outlive it.
    RandomBot(const Level& level, std::uint64_t seed, int planned_ticks);

    [[nodiscard]] Command next(const World& world);

private:
    /// How it plays for the next second or so.
    struct Whim {
        int ticks = 0;
        Vec3 move{0};
        bool sprint = false;
        float jump_chance = 0;  // these three are for each tick
        float fold_chance = 0;
        float fight_chance = 0;
        bool locks_on = false;
    };

    [[nodiscard]] Whim draw_whim(const World& world);
    [[nodiscard]] Command wander(const World& world);
    void brawl(const World& world, Command& command);
    void join_route(const World& world);
    [[nodiscard]] std::optional<Command> follow_route(const World& world);

    const Level& level_;
    Random random_;
    int planned_ticks_;
    Gaze gaze_;
    Whim whim_;
    int jump_ticks_ = 0;
    Button fight_button_ = Button::roll;
    int fight_ticks_ = 0;  // for which it is still held
    std::map<Cell, int> visits_;

    std::optional<RouteBot> guide_;
    std::optional<bool> join_flat_;  // the state to get into before the guide takes over
    std::size_t leave_at_ = 0;
    int wander_ticks_ = 0;
};

}  // namespace tidefold
