#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/rules/combat/move.hpp"

namespace tidefold {

class Hasher;

/// 0 is the Ferrier. An enemy is its index among the world's enemies plus 1, which is also a command's `target`.
using FighterId = int;
inline constexpr FighterId the_ferrier = 0;

/// What the Ferrier and every enemy have in a fight, beside a `Body`.
struct Fighter {
    int health = 100;
    int most_health = 100;
    float stamina = 100;
    float most_stamina = 100;
    float poise = 20;
    float strength = 1;  // multiplies the damage that it deals
    int flasks = 0;

    int move = no_move;  // among its creature's
    int move_ticks = 0;  // how far into it; stands still in hit-stop and while an attack is charged
    int move_count = 0;  // goes up as each begins, which tells a move from a repeat of itself
    float charge = 0;    // from 0 to 1
    int stop_ticks = 0;  // left of a hit-stop
    bool guarding = false;
    FighterId target = 0;  // what the Ferrier is locked on to; 0 is nothing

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

    void hash(Hasher& hasher) const;
};

}  // namespace tidefold
