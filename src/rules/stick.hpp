// The stick keeps its meaning through a fold, until it is released or turned.
#pragma once

#include "tidefold/rules/command.hpp"
#include "tidefold/rules/tuning.hpp"
#include "tidefold/simulation/mover/body.hpp"

namespace tidefold {

struct StickMemory {
    bool kept = false;
    Vec2 direction{0};    // of the stick when the state changed
    float ahead_yaw = 0;  // the way that "ahead" pointed in the last tick
    float view_yaw = 0;   // the command's yaw in the last tick
};

/// The way that a command asks a body to move, in the world's axes. Call it once a tick.
[[nodiscard]] Vec3 read_stick(StickMemory& memory, const Command& command, const FoldState& fold,
                              const RulesTuning& tuning);

/// Call it when the body has folded or unfolded: the stick, as it is held now, is to go on meaning `move`.
void keep_stick(StickMemory& memory, const Command& command, const Vec3& move);

/// The stick that means `move` when "ahead" has this yaw.
[[nodiscard]] Vec2 stick_for(const Vec3& move, float ahead_yaw);

}  // namespace tidefold
