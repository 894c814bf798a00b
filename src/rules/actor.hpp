#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tidefold/geometry/model.hpp"
#include "tidefold/rules/progress/abilities.hpp"
#include "tidefold/simulation/mover/crate.hpp"
#include "tidefold/simulation/mover/spawn.hpp"

namespace tidefold {

/// Every actor is on or off. The remark on each kind says what "on" means.
enum class ActorKind : std::uint8_t {
    mover,       // running
    gate,        // open
    crate,       // in play; turning it off sends it home
    lever,       // pulled
    plate,       // pressed by the Ferrier or a crate
    trigger,     // the Ferrier is in it
    pickup,      // taken
    checkpoint,  // reached
    goal,        // reached
    hazard,      // deadly
    mooring,     // rested at
    breakable,   // broken
    enemy,       // slain
    timer,       // in the first part of its round
};
inline constexpr std::size_t actor_kind_count = static_cast<std::size_t>(ActorKind::timer) + 1;

/// How a timer goes on and off.
struct Beat {
    int on_ticks = 60;
    int off_ticks = 60;
    int start_ticks = 0;  // how far into its round it starts

    [[nodiscard]] int round_ticks() const { return on_ticks + off_ticks; }
    [[nodiscard]] int clock_at(int tick) const { return (tick + start_ticks) % round_ticks(); }
};

/// How a mover or a gate travels.
struct Travel {
    std::vector<Vec3> stops;  // in the world, as offsets from home; the first is home itself
    int leg_ticks = 120;      // from one stop to the next
    int wait_ticks = 0;       // at each stop
    int start_ticks = 0;      // how far into its cycle it starts
    bool loops = false;       // from the last stop on to the first, rather than back through the others
    int turn_ticks = 0;       // for one whole turn to the left; negative turns right, and 0 not at all
};

/// A thing that has state. This is the half that never changes; `ActorState` is the rest.
struct Actor {
    std::string id;  // as authored: wires and saves name it by this
    ActorKind kind = ActorKind::trigger;
    Vec3 home{0};
    float yaw = 0;
    Bounds reach;  // what the Ferrier must touch; for a crate, where its origin must stay
    Presence presence = Presence::both;
    bool starts_on = false;
    int first_part = 0;  // its look, among the model's parts
    int part_count = 0;
    int first_solid = 0;  // among the world's moving solids
    int solid_count = 0;
    Travel travel;
    Beat beat;
    int rides = -1;     // the actor that a hazard's reach moves with
    Abilities grants;   // what a pickup teaches
    int coins = 0;      // a pickup's worth, or what a breakable holds
    bool once = false;  // a lever, plate or trigger that stays on; a breakable or an enemy that never returns
    Spawn returns_to;   // where a checkpoint or a mooring puts the Ferrier
    std::string hint;   // shown while a lever is in reach

    [[nodiscard]] bool moves() const {
        return kind == ActorKind::mover || kind == ActorKind::gate || kind == ActorKind::crate;
    }
};

struct ActorState {
    bool on = false;
    int changed_tick = -ticks_per_second * 60;  // when `on` last changed
    int clock = 0;                              // a mover's ticks into its cycle, or a gate's towards open
    int turn_clock = 0;
    SolidPose pose;  // the yaw is on top of the one that it was placed with
    Crate crate;

    bool operator==(const ActorState&) const = default;
};

/// "When all of these are on, do that."
struct Wire {
    enum class Action : std::uint8_t { on, off, toggle, follow };

    std::vector<int> sources;  // indices of actors
    std::vector<int> targets;
    Action action = Action::follow;
    int delay_ticks = 0;
};

struct WireState {
    bool live = false;     // as last passed on to the targets
    int waited_ticks = 0;  // since the sources came to differ from `live`
};

}  // namespace tidefold
