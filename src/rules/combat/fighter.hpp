#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tidefold/rules/combat/move.hpp"
#include "tidefold/rules/command.hpp"

namespace tidefold {

class Hasher;

/// 0 is the Ferrier. An enemy is its index among the world's enemies plus 1, which is also a command's `target`.
using FighterId = int;
inline constexpr FighterId the_ferrier = 0;

/// How a fighter stood before its last tick. Its weapon is swept from here.
struct LastStance {
    int tick = -1;  // the world's, when it acted
    bool stopped = false;
    int move_ticks = 0;
    Vec3 feet{0};
    float yaw = 0;

    bool operator==(const LastStance&) const = default;
};

/// A press that waits for the Ferrier to be free.
struct BufferedPress {
    Button button = Button::roll;
    int ticks = 0;  // left; 0 is no press

    bool operator==(const BufferedPress&) const = default;
};

/// What the Ferrier and every enemy have in a fight, beside a `Body`.
struct Fighter {
    int health = 100;
    int most_health = 100;
    float stamina = 100;
    float most_stamina = 100;
    float poise = 20;
    float strength = 1;  // multiplies the damage that it deals
    int flasks = 0;
    bool unarmed = false;  // it begins no move and never guards, as in a version 1 replay

    int move = no_move;  // among its creature's
    int move_ticks = 0;  // how far into it; stands still in hit-stop and while an attack is charged
    int move_count = 0;  // goes up as each begins, which tells a move from a repeat of itself
    float charge = 0;    // from 0 to 1
    int stop_ticks = 0;  // left of a hit-stop
    bool guarding = false;
    FighterId target = 0;  // what the Ferrier is locked on to; 0 is nothing

    int stamina_pause_ticks = 0;  // these four count down
    int poise_pause_ticks = 0;
    int mercy_ticks = 0;  // after a wound, in which no other lands
    int mash_ticks = 0;   // after a parry, in which another would be shorter
    int parry_ticks = 0;  // how long the last parry was open
    int charged_ticks = 0;
    BufferedPress buffered;

    Vec3 drift{0};               // m/s, dying away: from a blow, or from the run that a move began in
    bool knocked = false;        // the drift is from a blow
    Vec3 aim{0};                 // where a throw is to land
    FighterId victim = 0;        // of a riposte or a backstab
    std::vector<FighterId> met;  // by this move's strike
    bool clashed = false;        // this move's weapon has met the ground or a wall
    LastStance last;
    std::array<FighterId, 4> neighbours{};  // the nearest enemies, found every few ticks; 0 is none

    [[nodiscard]] bool alive() const { return health > 0; }
    [[nodiscard]] bool busy() const { return move != no_move; }

    void hash(Hasher& hasher) const;
    bool operator==(const Fighter&) const = default;
};

/// Something thrown, on its way.
struct Shot {
    int serial = 0;  // its own for as long as it flies
    FighterId thrower = 0;
    int move = 0;
    Vec3 position{0};
    Vec3 velocity{0};
    bool shock = false;  // it runs along the ground
    int ticks = 0;       // left

    void hash(Hasher& hasher) const;
};

}  // namespace tidefold
