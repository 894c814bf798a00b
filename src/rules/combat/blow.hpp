// What a blow or a shot does to the fighter that it reaches.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

struct Blow {
    FighterId attacker = 0;
    FighterId victim = 0;
    int move = 0;  // the attacker's
    int damage = 0;
    float charge = 0;
    bool weak_spot = false;
    float gain = 1;         // of the weak spot that it landed on
    bool critical = false;  // a riposte or a backstab
    bool shot = false;      // the attacker is out of reach of what follows
    bool shock = false;
    Vec3 point{0};  // on the victim
    Vec3 direction{0, 0, -1};
    Vec3 away{0, 0, -1};  // level and of length 1, from where it came towards the victim
};

/// False in a dodge's strike, in an untouchable move, just after the Ferrier's last wound, and out of play.
[[nodiscard]] bool can_be_hit(const World& world, const Level& level, FighterId id);

void deal(World& world, const Level& level, const Blow& blow, GameEvents& events);

}  // namespace tidefold
