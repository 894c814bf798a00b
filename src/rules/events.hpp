// What happened in a tick, for the camera, effects and sound. Positions are in the world.
#pragma once

#include <cstdint>

#include "tidefold/core/event_hub.hpp"
#include "tidefold/simulation/mover/mover.hpp"

namespace tidefold {

enum class Death : std::uint8_t { fell, hazard, crushed };

namespace event {

struct Jumped {
    Vec3 feet;
    Surface surface;
};
struct Landed {
    Vec3 feet;
    Surface surface;
    float speed;
};
struct BumpedHead {};
struct Grabbed {
    Vec3 ledge;
};
struct Climbed {};
struct Folded {
    Vec3 depth_axis;
};
struct Unfolded {
    tidefold::Unfolded why;
};
struct FoldRefused {};
struct DepthChanged {
    DepthChange why;
    float metres;
};
struct Died {
    Vec3 feet;
    Death cause;
};
/// The Ferrier is somewhere else, and deep: cut the camera, and turn the player's yaw to this one.
struct Respawned {
    Vec3 feet;
    float yaw;
};
/// An actor turned on or off: a lever pulled, a gate opening, a plate pressed.
struct Switched {
    int actor;
    bool on;
};
struct Collected {
    int actor;
    Vec3 position;
    int coins;  // now held
};
struct CheckpointReached {
    int actor;
};
struct CrateLanded {
    int actor;
    float speed;
};
struct Finished {};

}  // namespace event

using GameEvents =
    EventHub<event::Jumped, event::Landed, event::BumpedHead, event::Grabbed, event::Climbed, event::Folded,
             event::Unfolded, event::FoldRefused, event::DepthChanged, event::Died, event::Respawned, event::Switched,
             event::Collected, event::CheckpointReached, event::CrateLanded, event::Finished>;

}  // namespace tidefold
