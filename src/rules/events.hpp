// What happened in a tick, for the camera, effects and sound. Positions are in the world.
#pragma once

#include <cstdint>

#include "tidefold/core/event_hub.hpp"
#include "tidefold/rules/combat/fighter.hpp"
#include "tidefold/rules/progress/abilities.hpp"
#include "tidefold/simulation/mover/mover.hpp"

namespace tidefold {

enum class Death : std::uint8_t { fell, hazard, crushed, slain };

/// How a blow or a shot ended.
enum class Outcome : std::uint8_t { wounded, critical, guarded, guard_broken, parried };

namespace event {

struct Jumped {
    Vec3 feet;
    Surface surface;
};
struct AirJumped {
    Vec3 feet;
};
struct Learnt {
    Abilities abilities;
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

struct MoveBegun {
    FighterId who;
    int move;
};
/// An enemy's blow will arrive in 21 ticks.
struct Told {
    FighterId who;
    int move;
};
/// A move's strike begins.
struct Swung {
    FighterId who;
    int move;
};
struct Struck {
    FighterId attacker;
    FighterId victim;
    int move;  // the attacker's
    Outcome outcome;
    int damage;
    Vec3 point;      // on the victim, at the victim's own depth
    Vec3 direction;  // that the blow travelled in, of length 1
};
/// A weapon met the ground or a wall.
struct Clashed {
    FighterId who;
    int move;
    Vec3 point;
    Vec3 normal;
    Surface surface;
};
struct ShotThrown {
    int serial;
    Vec3 position;
};
struct ShotBurst {
    int serial;
    Vec3 position;
};
struct Staggered {
    FighterId who;
};
struct Healed {
    int health;  // gained
};
/// The Ferrier tried something without the stamina or the flask for it.
struct Faltered {
    bool for_stamina;
};
/// An enemy's death. The Ferrier's is `Died`.
struct Slain {
    FighterId who;
    Vec3 feet;
};
struct Noticed {
    FighterId who;
};
struct PhaseChanged {
    FighterId who;
    int phase;
};
struct Smashed {
    int actor;
    Vec3 point;
    Vec3 velocity;  // of what broke it
};
struct CoinsWon {
    Vec3 from;
    int coins;  // gained
};
struct CoinsRecovered {
    Vec3 from;
    int coins;
};
struct Rested {
    int actor;
};
struct Levelled {};

}  // namespace event

using GameEvents =
    EventHub<event::Jumped, event::Landed, event::BumpedHead, event::Grabbed, event::Climbed, event::Folded,
             event::Unfolded, event::FoldRefused, event::DepthChanged, event::Died, event::Respawned, event::Switched,
             event::Collected, event::CheckpointReached, event::CrateLanded, event::Finished, event::MoveBegun,
             event::Told, event::Swung, event::Struck, event::Clashed, event::ShotThrown, event::ShotBurst,
             event::Staggered, event::Healed, event::Faltered, event::Slain, event::Noticed, event::PhaseChanged,
             event::Smashed, event::CoinsWon, event::CoinsRecovered, event::Rested, event::Levelled, event::AirJumped,
             event::Learnt>;

}  // namespace tidefold
