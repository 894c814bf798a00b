#pragma once

#include <map>
#include <string>

#include "tidefold/view/hud/gauge.hpp"
#include "tidefold/view/hud/hud_art.hpp"
#include "tidefold/view/hud/hud_facts.hpp"

namespace tidefold {

/// What the HUD says of enemies: small bars under the hurt, a boss's name and bar, and the lock-on mark.
class FoeMarks {
public:
    void update(const HudFacts& facts, float elapsed_s);
    void draw(HudCanvas& canvas, const HudArt& art) const;

    /// How much of the foot of the picture the bosses' bars take.
    [[nodiscard]] int boss_height() const;

private:
    struct Mark {
        Gauge gauge;
        int health = 0;
        int lost = 0;  // to the blows that the trail still shows
        Vec2 underfoot{0};
        std::string title;
        float shown = 0;
        float awake_s = infinity;  // since a boss's bar began to fill
        bool wanted = false;
    };

    static void draw_boss(HudCanvas& canvas, const HudArt& art, const Mark& mark, int foot);
    void draw_lock(HudCanvas& canvas, const HudArt& art) const;

    std::map<int, Mark> marks_;
    std::optional<Vec2> lock_;
    int locked_id_ = 0;
    float since_lock_s_ = infinity;
};

}  // namespace tidefold
