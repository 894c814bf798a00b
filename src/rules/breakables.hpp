// Props that are solid until a blow or a roll breaks them. One is broken while its actor is on, so turning the actor
// off is all that it takes to bring it back.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// A capsule that breaks what it touches: a weapon at one moment of its strike, or a shot.
struct Smasher {
    Vec3 from{0};
    Vec3 to{0};
    float radius_m = 0;
    Vec3 velocity{0};  // m/s; the shards fly from it
};

/// Breaks every prop that the capsule touches as `wielder` meets it, and gives how many that was.
int smash_props(World& world, const Level& level, const Body& wielder, const Smasher& smasher, GameEvents& events);

/// Call it on each tick of a roll.
int roll_into_props(World& world, const Level& level, const Body& roller, GameEvents& events);

/// Makes each prop's solid agree with its actor. One that has come back round a fighter waits for them to leave.
void keep_props(World& world, const Level& level);

}  // namespace tidefold
