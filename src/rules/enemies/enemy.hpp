#pragma once

#include <cstdint>

#include "tidefold/rules/combat/fighter.hpp"
#include "tidefold/simulation/mover/body.hpp"
#include "tidefold/simulation/mover/spawn.hpp"

namespace tidefold {

/// Where a level puts an enemy. This is the half that never changes.
struct EnemyPost {
    int actor = 0;     // on while the enemy is slain
    int creature = 0;  // among the level's
    Spawn home;
};

enum class Mood : std::uint8_t { idle, fighting, searching, going_home };

struct Mind {
    Mood mood = Mood::idle;
    int phase = 1;         // of a boss's fight
    bool dormant = false;  // a picture on a wall: it neither hits, blocks, nor can be hit or locked on to

    void hash(Hasher& hasher) const;
};

struct Enemy {
    Body body;
    Fighter fighter;
    Mind mind;

    void hash(Hasher& hasher) const;
};

}  // namespace tidefold
