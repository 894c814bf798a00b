#pragma once

#include <array>
#include <vector>

#include "tidefold/rules/proof/situation.hpp"

namespace tidefold {

/// Something that a player could do, from standing still to standing still again.
struct Manoeuvre {
    enum class Kind : std::uint8_t { go, fold, use, wait };
    /// The last two also jump at a wall and before a hazard.
    enum class TakeOff : std::uint8_t { never, at_once, in_good_time, at_the_last_moment };

    Kind kind = Kind::go;
    Vec3 to{0};  // in the frame of `solid`, or in the world's
    int solid = on_fixed_ground;
    int errand = -1;  // an actor to touch, pull or strike on the way
    TakeOff take_off = TakeOff::never;
    int wait_ticks = 0;  // before it sets off
    int back_ticks = 0;  // of stepping back, for a run-up
    /// When to press fold, in ticks from leaving the ground; 0 for not at all.
    std::array<int, 2> fold_ticks{};
    Vec3 lane_only{0};             // a depth axis along which it does not steer, even while deep
    float air_jump_drop_m = 0.1f;  // how far below `to` it falls before it jumps again
    float stands_off_m = 0;        // until it is high enough to grab, so as not to rise under a deck
    bool headlong = false;         // it does not slow down in the air
    float view_yaw = 0;
};

/// What came of one.
struct Flown {
    enum class End : std::uint8_t { stood, died, never_stood };

    End end = End::stood;
    bool arrived = false;       // at `to`, or with the errand done
    float missed_m = infinity;  // how near the hands came to `to`
    std::vector<Command> commands;
    std::vector<int> switched_on;  // actors
};

/// Plays it in `world`, by ordinary commands and ticks.
[[nodiscard]] Flown fly(const Manoeuvre& manoeuvre, World& world, const Level& level, const Workings& workings);

}  // namespace tidefold
