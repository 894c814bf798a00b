#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tidefold/view/hud/foe_marks.hpp"
#include "tidefold/view/hud/prompts.hpp"
#include "tidefold/view/hud/save_news.hpp"
#include "tidefold/view/hud/vitals.hpp"

namespace tidefold {

/// Apart from the vitals of a level with fights in it, it shows nothing unless there is something to say.
class Hud {
public:
    Hud(GlyphAtlas atlas, int total_coins);

    /// `elapsed_s` is real time. An infinite one finishes every fade.
    void update(const HudFacts& facts, float elapsed_s);
    void show_coins();
    void show_refusal();
    /// Tells the tally of the next update.
    void show_goal();
    /// Across the picture, in place of any other.
    void show_banner(std::string words, Rgba colour, float lasts_s);
    /// The same, but later, and once no other is up.
    void show_banner_after(float wait_s, std::string words, Rgba colour, float lasts_s);
    void show_falter(bool for_stamina) { vitals_.falter(for_stamina); }
    void show_levelling() { since_levelling_s_ = 0; }
    void show_save(SaveNews news, std::string words = {});

    /// Valid until the next call.
    [[nodiscard]] const Overlay& draw(Int2 window_size, const Prompts& prompts);

private:
    struct Banner {
        std::string words;
        Rgba colour{255};
        float lasts_s = 0;
        float age_s = infinity;
    };

    void draw_fight(const Prompts& prompts);
    void draw_hint(const Prompts& prompts);
    void draw_save();
    /// Gives the line below it.
    int draw_banner(const Banner& banner);
    void draw_coins();
    void draw_refusal();
    void draw_goal();
    void draw_centred(std::string_view words, int y, Rgba colour, int zoom = 1);

    HudCanvas canvas_;
    HudArt art_;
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

    Vitals vitals_;
    FoeMarks foes_;
    Banner banner_;
    std::optional<Banner> next_banner_;  // its age counts up to 0
    float paused_s_ = 0;
    MooringFacts mooring_;
    float mooring_shown_ = 0;
    float since_levelling_s_ = infinity;
    float since_saved_s_ = infinity;
    bool unsaved_ = false;
    std::string save_remark_;
    float since_remark_s_ = infinity;
};

}  // namespace tidefold
