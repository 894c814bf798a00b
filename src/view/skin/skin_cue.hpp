#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

class Fields;

/// What a body is doing in one frame, beyond where its bones are.
struct SkinCue {
    std::string_view move;  // empty between moves
    float phase = 0;        // of the move: 0 to 1 winds up, 1 to 2 strikes, 2 to 3 recovers
    int stage = 1;          // a boss's part of its fight
    float time_s = 0;
    Vec3 drag{0};  // the body's smoothed velocity, which what hangs trails behind
};

/// When a paint takes another colour, or a shape another size.
struct SkinCondition {
    std::vector<std::string> moves;  // with none it holds at all times
    Vec2 rise{0, 0};                 // the phases over which it comes on
    Vec2 fall{4, 4};                 // and goes off
    int stage = 0;                   // 0 for any
    float blink_hz = 0;
    bool except = false;  // it holds outside those moves and phases instead
    int glow = 0;         // which of the skeleton's levels it follows, from 1
    Error place;          // of `moves`

    /// From 0 to 1.
    [[nodiscard]] float weight(const SkinCue& cue, const Vec3& levels) const;

    void describe(Fields& fields);
};

}  // namespace tidefold
