#pragma once

#include <array>
#include <cstdint>

#include "tidefold/core/random.hpp"
#include "tidefold/rules/combat/fighter.hpp"
#include "tidefold/rules/enemies/temper.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/spawn.hpp"

namespace tidefold {

/// Where a level puts an enemy. This is the half that never changes.
struct EnemyPost {
    int actor = 0;     // on while the enemy is slain
    int creature = 0;  // among the level's
    Spawn home;
    int paths = -1;  // among the level's navigation meshes; none if it never walks while deep
};

enum class Mood : std::uint8_t { idle, fighting, searching, going_home };

struct Mind {
    Mood mood = Mood::idle;
    int phase = 1;         // of a boss's fight
    bool dormant = false;  // a picture on a wall: it neither hits, blocks, nor can be hit or locked on to
    bool sees = false;     // the Ferrier, when it last looked
    Vec3 last_known{0};    // where it last saw or heard them

    Random random{0};
    int mood_ticks = 0;
    int unseen_ticks = 0;
    int provoked_ticks = 0;  // left of the time after a wound in which it ignores its leash
    int felt_health = 0;     // less than this means that it has just been hit
    bool alarming = false;   // it has noticed the Ferrier, and has yet to tell its neighbours

    Vec3 waypoint{0};
    int path_ticks = 0;  // left until it finds its path again
    int side = 1;        // 1 to circle to its own left, -1 to its right
    int stuck_ticks = 0;

    int pause_ticks = 0;  // left until it is ready to attack
    int ready_ticks = 0;  // since it was, or since it was given its turn
    bool has_turn = false;
    int tactic = -1;       // the one in progress
    int last_tactic = -1;  // which it is less likely to choose again
    std::array<int, most_tactics> usable_at_tick{};

    void hash(Hasher& hasher) const;
};

struct Enemy {
    Body body;
    Fighter fighter;
    Mind mind;

    void hash(Hasher& hasher) const;
};

}  // namespace tidefold
