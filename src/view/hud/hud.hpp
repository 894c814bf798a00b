#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tidefold/view/hud/hud_canvas.hpp"
#include "tidefold/view/hud/prompts.hpp"

namespace tidefold {

/// What the HUD is told each frame. Places on the screen are in half heights from its centre, with y up.
struct HudFacts {
    std::string_view hint;
    std::optional<Vec2> usable;  // above something that can be used from here
    std::string_view use_hint;
    Vec2 overhead{0};  // above the Ferrier
    int coins = 0;
    int folds = 0;
    int deaths = 0;
    int tick = 0;
    float dying = 0;  // from 0 to 1 over a death
    bool flat = false;
    bool paused = false;
};

/// Shows nothing unless there is something to say.
class Hud {
public:
    Hud(GlyphAtlas atlas, int total_coins);

    /// `elapsed_s` is real time. An infinite one finishes every fade.
    void update(const HudFacts& facts, float elapsed_s);
    void show_coins();
    void show_refusal();
    /// Tells the tally of the next update.
    void show_goal();

    /// Valid until the next call.
    [[nodiscard]] const Overlay& draw(Int2 window_size, const Prompts& prompts);

private:
    [[nodiscard]] Int2 dot_at(Vec2 place) const;
    void draw_coins();
    void draw_refusal();
    void draw_goal();
    void draw_pause_card(const Prompts& prompts);
    void draw_centred(std::string_view words, int y, Rgba colour, int zoom = 1);

    HudCanvas canvas_;
    Glyph coin_;
    int total_coins_;

    HudFacts facts_;
    std::string hint_;  // it fades out before the next fades in
    bool hint_high_ = false;
    float hint_shown_ = 0;
    Vec2 usable_{0};
    std::string use_hint_;
    float usable_shown_ = 0;
    float darkness_ = 0;
    float since_coin_s_ = infinity;
    float since_refusal_s_ = infinity;
    float since_goal_s_ = infinity;
    std::string tally_;
};

}  // namespace tidefold
