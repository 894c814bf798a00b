#pragma once

#include "tidefold/view/hud/gauge.hpp"
#include "tidefold/view/hud/hud_art.hpp"
#include "tidefold/view/hud/hud_facts.hpp"

namespace tidefold {

/// The top of the picture: health, stamina and the flask on the left, and coins on the right.
class Vitals {
public:
    /// How far down the picture it reaches.
    static constexpr int height = 48;

    void update(const VitalFacts& facts, int coins, float elapsed_s);
    /// The Ferrier tried something without the stamina for it, or else without the flask.
    void falter(bool for_stamina) { (for_stamina ? since_winded_s_ : since_dry_s_) = 0; }
    void draw(HudCanvas& canvas, const HudArt& art) const;

    [[nodiscard]] int shown_coins() const { return static_cast<int>(std::lround(shown_coins_)); }

private:
    void count_coins(int coins, float elapsed_s);
    void draw_bars(HudCanvas& canvas, const HudArt& art) const;
    void draw_flasks(HudCanvas& canvas, const HudArt& art) const;
    void draw_coins(HudCanvas& canvas, const HudArt& art) const;

    VitalFacts facts_;
    Gauge health_;
    Gauge stamina_{0.3f};
    bool exhausted_ = false;
    float since_winded_s_ = infinity;
    float since_dry_s_ = infinity;
    float beat_ = 0;  // from 0 to 1, over and over

    int coins_ = 0;
    double shown_coins_ = 0;
    double coins_per_s_ = 0;
    int gained_ = 0;
    float since_gain_s_ = infinity;
};

}  // namespace tidefold
