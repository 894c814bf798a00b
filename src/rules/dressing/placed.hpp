#pragma once

#include <cstdint>
#include <span>

#include "tidefold/core/result.hpp"
#include "tidefold/rules/actor.hpp"

namespace tidefold {

/// When a piece of dressing is there.
struct Showing {
    Presence presence = Presence::both;
    int when = -1;   // an actor that must be on
    int until = -1;  // an actor that must be off
    int rides = -1;  // an actor that it moves with

    [[nodiscard]] bool is_switched_on(std::span<const ActorState> actors) const {
        return (when < 0 || actors[when].on) && (until < 0 || !actors[until].on);
    }
};

template <typename What>
struct Placed {
    What what;
    Mat4 transform{1};
    std::uint64_t seed = 0;
    Showing showing;
    Error place;  // for a mistake that only the view can find
};

}  // namespace tidefold
