#pragma once

#include <string>
#include <vector>

#include "tidefold/core/result.hpp"
#include "tidefold/geometry/model.hpp"
#include "tidefold/rules/combat/move.hpp"

namespace tidefold {

class Fields;
struct Creature;

inline constexpr int most_tactics = 24;

/// A move as a mind's settings name it.
struct MoveName {
    std::string name;
    Error place;
    int index = no_move;  // found by `link_temper`
};

/// When an enemy may choose a move. Each pair is a least and a most.
struct Tactic {
    MoveName move;
    Presence state = Presence::both;
    Vec2 range_m{0, 2};          // level, from its feet to the Ferrier's as it meets them
    Vec2 height_m{-1, 1.6f};     // of the Ferrier's feet above its own
    Vec2 angle{0, radians(50)};  // of the Ferrier from straight ahead of it, to either side
    float flank = 0;             // deep, how far from straight ahead of the Ferrier it would like to be
    int from_phase = 1;
    float weight = 1;
    int cooldown_ticks = 0;
    MoveName follows;       // if named, it is used only straight after that move
    float chance = 1;       // that it follows
    bool blind = false;     // it needs no sight of the Ferrier
    bool reckless = false;  // its travel does not stop at a drop or a hazard
};

/// How an enemy carries itself in one state of the world.
struct Manner {
    float close_m = 1.5f;        // how near it comes in its turn
    float wait_m = 3.2f;         // where it waits for one
    float circle = 0.4f;         // the share of its speed at which it goes round the Ferrier
    bool circles_alone = false;  // otherwise it goes round only to spread out from others
    bool gives_ground = false;   // backs away to `wait_m` between turns, even when alone
    int attackers = 2;           // it waits while this many have a turn
};

/// A later part of a fight.
struct FightPhase {
    float below = 0.5f;  // the share of its health at which it begins
    MoveName move;       // made as it begins
    float haste = 1;     // divides the pause between attacks
};

/// How a kind of enemy thinks: the `[mind]` table of its file.
struct Temper {
    float sight_m = 12;
    float sight_angle = radians(70);  // to either side
    float hearing_m = 7;              // for the loudest noise
    float alarm_m = 6;
    float leash_m = 18;
    int startle_ticks = 24;
    int memory_ticks = 150;
    int search_ticks = 240;
    float amble = 0.55f;  // the share of its speed at which it searches and goes home
    Vec2 pause_ticks{40, 90};
    int patience_ticks = 150;  // after this long in its turn, it takes any move that nearly fits
    bool takes_turns = true;
    bool perched = false;
    bool guards = false;
    /// Both are named for a picture, which lives only while the world is flat.
    MoveName wake;
    MoveName peel;
    MoveName stick;
    Manner deep;
    Manner flat{.attackers = 1};
    std::vector<Tactic> tactics;
    std::vector<FightPhase> phases;  // from the second on

    [[nodiscard]] bool is_picture() const { return !peel.name.empty(); }
    [[nodiscard]] const Manner& manner(bool is_flat) const { return is_flat ? flat : deep; }

    void describe(Fields& fields);
};

/// Finds the moves that a creature's mind names. Call it once they are loaded.
[[nodiscard]] Result<> link_temper(Creature& creature);

}  // namespace tidefold
