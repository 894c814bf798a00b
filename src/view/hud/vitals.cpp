#include "tidefold/view/hud/vitals.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace tidefold {
namespace {

constexpr Int2 corner{hud_margin - 2, hud_margin - 2};
constexpr int bar_left = corner.x + 27;
constexpr float dots_per_health = 1.3f;
constexpr float dots_per_stamina = 1;
constexpr int most_drawn_flasks = 8;

constexpr float low_health = 0.3f;
/// Once stamina has run out, the bar stays orange until this share is back.
constexpr float recovered_stamina = 0.3f;
constexpr float beat_s = 0.8f;
constexpr float falter_s = 0.4f;
constexpr float count_wait_s = 0.35f;
constexpr float count_s = 0.7f;
constexpr float gain_s = 2;

constexpr Gauge::Colours stamina_colours{
    {196, 226, 122, 255}, {122, 176, 74, 255}, {62, 116, 62, 255}, {214, 222, 190, 190}};
constexpr Gauge::Colours exhausted_colours{{255, 190, 130, 255}, hud_orange, {166, 70, 38, 255}, {214, 222, 190, 190}};

/// From side to side, by a dot, while something has just been refused.
int shiver(float since_s) {
    return since_s < falter_s ? static_cast<int>(since_s * 24) % 2 * 2 - 1 : 0;
}

}  // namespace

void Vitals::update(const VitalFacts& facts, int coins, float elapsed_s) {
    facts_ = facts;
    health_.update(static_cast<float>(facts.health) / static_cast<float>(facts.most_health), elapsed_s);
    const float stamina = facts.stamina / facts.most_stamina;
    stamina_.update(stamina, elapsed_s);
    exhausted_ = stamina <= 0 || (exhausted_ && stamina < recovered_stamina);
    count_coins(coins, elapsed_s);
    for (float* age_s : {&since_winded_s_, &since_dry_s_}) *age_s += elapsed_s;
    beat_ = std::fmod(beat_ + std::min(elapsed_s / beat_s, 1.0f), 1.0f);
}

void Vitals::count_coins(int coins, float elapsed_s) {
    if (coins > coins_) {
        const bool running = since_gain_s_ < gain_s && gained_ > 0;
        gained_ = (running ? gained_ : 0) + coins - coins_;
        since_gain_s_ = running ? std::min(since_gain_s_, count_wait_s) : 0;
    } else if (coins < coins_) {
        since_gain_s_ = infinity;
    }
    if (coins != coins_) coins_per_s_ = std::max(std::abs(coins - shown_coins_) / count_s, 12.0);
    coins_ = coins;
    since_gain_s_ += elapsed_s;
    if (since_gain_s_ < count_wait_s || shown_coins_ == coins) return;
    const double step = coins_per_s_ * elapsed_s;
    shown_coins_ = std::clamp<double>(coins, shown_coins_ - step, shown_coins_ + step);
}

void Vitals::draw(HudCanvas& canvas, const HudArt& art) const {
    draw_bars(canvas, art);
    canvas.picture(corner, art.porthole, hud_white);
    const bool failing = static_cast<float>(facts_.health) < low_health * static_cast<float>(facts_.most_health);
    if (facts_.health > 0) canvas.picture(corner, art.flame, with_alpha(hud_white, failing && beat_ > 0.5f ? 90 : 255));
    draw_flasks(canvas, art);
    draw_coins(canvas, art);
}

void Vitals::draw_bars(HudCanvas& canvas, const HudArt& art) const {
    // A bar grows with its levels, as far as the middle of the picture.
    const auto width_of = [&canvas](float dots) {
        return std::clamp(static_cast<int>(dots), 8, std::max(8, canvas.size().x / 2 - bar_left));
    };
    const Int2 health_at{bar_left, corner.y + 6};
    const Int2 health_size{width_of(static_cast<float>(facts_.most_health) * dots_per_health), 7};
    const bool failing = static_cast<float>(facts_.health) < low_health * static_cast<float>(facts_.most_health);
    health_.draw(canvas, health_at, health_size, health_colours, failing && beat_ < 0.3f ? hud_blood : hud_night);
    canvas.picture(health_at + Int2(health_size.x, -1), art.bar_end, hud_white);

    const Int2 stamina_at{bar_left + shiver(since_winded_s_), corner.y + 16};
    const Int2 stamina_size{width_of(facts_.most_stamina * dots_per_stamina), 4};
    const bool warns = since_winded_s_ < falter_s || (exhausted_ && std::fmod(beat_ * 2, 1.0f) < 0.5f);
    stamina_.draw(canvas, stamina_at, stamina_size, exhausted_ ? exhausted_colours : stamina_colours,
                  warns ? hud_orange : hud_night);
    canvas.box(stamina_at + Int2(stamina_size.x + 1, -1), {3, stamina_size.y + 2}, hud_night);
    canvas.box(stamina_at + Int2(stamina_size.x + 1, 0), {2, stamina_size.y}, hud_brass);
}

void Vitals::draw_flasks(HudCanvas& canvas, const HudArt& art) const {
    Int2 at{bar_left + 3 + shiver(since_dry_s_), corner.y + 23};
    const Rgba empty = since_dry_s_ < falter_s ? hud_orange : hud_white;
    const bool counted = facts_.most_flasks > most_drawn_flasks;
    for (int index = 0; index < (counted ? 1 : facts_.most_flasks); ++index) {
        const bool full = index < facts_.flasks;
        canvas.picture(at, full ? art.flask : art.empty_flask, full ? hud_white : empty);
        at.x += art.flask.advance + 1;
    }
    if (counted) canvas.bold_text(at + Int2(2, -1), std::to_string(facts_.flasks), hud_ink);
}

void Vitals::draw_coins(HudCanvas& canvas, const HudArt& art) const {
    const int coin_x = canvas.size().x - hud_margin - art.coin.size.x;
    const auto draw_sum = [&](int y, const Glyph& coin, const std::string& sum, Rgba colour) {
        canvas.picture({coin_x, y + 2}, coin, hud_white);
        const int left = coin_x - 4 - canvas.bold_width(sum);
        canvas.bold_text({left, y}, sum, colour);
        return left;
    };
    const bool counting = shown_coins() < coins_ && since_gain_s_ >= count_wait_s;
    const int left = draw_sum(hud_margin, art.coin, std::to_string(shown_coins()), counting ? hud_gold : hud_ink);
    if (facts_.lost_coins > 0) draw_sum(hud_margin + 18, art.lost_coin, std::to_string(facts_.lost_coins), hud_mint);

    const HudCanvas::Fade fade(canvas, shown_at(since_gain_s_, gain_s, 0.15f));
    const std::string gain = "+" + std::to_string(gained_);
    canvas.bold_text({left - 8 - canvas.bold_width(gain), hud_margin}, gain, hud_gold);
}

}  // namespace tidefold
