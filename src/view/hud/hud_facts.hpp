// What the HUD is told each frame. Places on the screen are in half heights from its centre, with y up.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "tidefold/core/math.hpp"

namespace tidefold {

struct VitalFacts {
    int health = 100;
    int most_health = 100;
    float stamina = 100;
    float most_stamina = 100;
    int flasks = 0;
    int most_flasks = 0;
    int lost_coins = 0;
};

struct FoeFacts {
    int id = 0;
    int health = 1;
    int most_health = 1;
    std::optional<Vec2> underfoot;  // nothing while it is out of sight
    std::string_view title;         // of a boss in a fight, whose bar is at the foot of the picture; otherwise empty
    bool locked = false;
};

/// The levelling menu. Its rows are the offers, and then the way out.
struct MooringFacts {
    struct Offer {
        int levels = 0;
        int value = 0;
        std::optional<int> next_value;  // nothing at the highest level
    };

    std::array<Offer, 3> offers;  // vigour, stamina and strength
    int price = 0;
    int row = 0;
};

struct HudFacts {
    std::string_view hint;
    std::optional<Vec2> usable;  // above something that can be used from here
    std::string_view use_hint;
    Vec2 overhead{0};  // above the Ferrier
    int coins = 0;
    int folds = 0;
    int deaths = 0;
    int tick = 0;
    float dying = 0;  // from 0 to 1 over the end of a death
    bool flat = false;
    bool paused = false;

    std::optional<VitalFacts> vitals;  // nothing in a level with no fight in it
    std::vector<FoeFacts> foes;        // those that are hurt, locked on to, or bosses
    std::optional<Vec2> lock;          // on the target
    std::optional<MooringFacts> mooring;
};

}  // namespace tidefold
