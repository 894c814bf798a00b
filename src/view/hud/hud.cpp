#include "tidefold/view/hud/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "tidefold/core/spring.hpp"
#include "tidefold/view/hud/caption.hpp"

namespace tidefold {
namespace {

constexpr float fade_s = 0.2f;
constexpr float waking_s = 0.4f;
constexpr float coins_s = 3;
constexpr float refusal_s = 1.2f;
constexpr float goal_s = 7;
constexpr int margin = 10;

constexpr Rgba gold{255, 199, 46, 255};
constexpr Rgba mint{159, 240, 224, 255};
constexpr Rgba night{7, 10, 17, 255};

constexpr std::array<std::string_view, 11> coin_picture{
    "   #####   ",  //
    " ########+ ",  //
    " ##+++++#+ ",  //
    "##+#######+",  //
    "##+#   ###+",  //
    "##+#   ###+",  //
    "##+#   ###+",  //
    "##+#######+",  //
    " ########+ ",  //
    " +######++ ",  //
    "   +++++   ",  //
};

/// Fades in, stays, and is gone at `lasts_s`.
float shown_at(float age_s, float lasts_s, float fades_s) {
    return std::min(saturate(age_s / fades_s), saturate((lasts_s - age_s) / fades_s));
}

std::string counted(int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string as_title(std::string action) {
    std::ranges::replace(action, '_', ' ');
    if (!action.empty()) action.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(action.front())));
    return action;
}

}  // namespace

Hud::Hud(GlyphAtlas atlas, int total_coins)
    : canvas_(std::move(atlas)), coin_(canvas_.atlas().add_picture(coin_picture)), total_coins_(total_coins) {}

void Hud::update(const HudFacts& facts, float elapsed_s) {
    facts_ = facts;
    if (facts.paused) return;
    const float fade = elapsed_s / fade_s;
    const auto is_current = [&] { return hint_ == facts.hint && hint_high_ == facts.flat; };
    if (!is_current()) hint_shown_ = move_towards(hint_shown_, 0, fade);
    if (hint_shown_ == 0) {
        hint_ = facts.hint;
        hint_high_ = facts.flat;
    }
    if (is_current() && !hint_.empty()) hint_shown_ = move_towards(hint_shown_, 1, fade);

    if (facts.usable) {
        usable_ = *facts.usable;
        use_hint_ = facts.use_hint;
    }
    usable_shown_ = move_towards(usable_shown_, facts.usable ? 1 : 0, 2 * fade);
    darkness_ = std::max(ease_between(0.25f, 0.9f, facts.dying), darkness_ - elapsed_s / waking_s);

    if (since_goal_s_ == 0) {
        const int seconds = facts.tick / ticks_per_second;
        tally_ = fmt::format("{}:{:02}, {}, {}", seconds / 60, seconds % 60, counted(facts.folds, "fold"),
                             counted(facts.deaths, "death"));
        if (total_coins_ > 0) tally_ += fmt::format(", {} of {}", facts.coins, counted(total_coins_, "coin"));
    }
    for (float* age_s : {&since_coin_s_, &since_refusal_s_, &since_goal_s_}) *age_s += elapsed_s;
}

// One that is already up stays up, rather than blinking.
void Hud::show_coins() {
    since_coin_s_ = shown_at(since_coin_s_, coins_s, fade_s) * fade_s;
}

void Hud::show_refusal() {
    since_refusal_s_ = shown_at(since_refusal_s_, refusal_s, fade_s) * fade_s;
}

void Hud::show_goal() {
    since_goal_s_ = 0;
}

const Overlay& Hud::draw(Int2 window_size, const Prompts& prompts) {
    canvas_.begin(window_size);
    canvas_.set_opacity(std::max(darkness_, facts_.paused ? 0.5f : 0.0f));
    canvas_.fill_window(night);
    draw_coins();
    if (facts_.paused) {
        draw_pause_card(prompts);
        return canvas_.finish();
    }

    canvas_.set_opacity(hint_shown_ * (1 - darkness_));
    // Flat, the ground that is landed on runs along the bottom of the picture.
    const int hint_foot = hint_high_ ? canvas_.size().y / 6 : canvas_.size().y - margin;
    draw_caption(canvas_, hint_, prompts, {canvas_.size().x / 2, hint_foot});
    canvas_.set_opacity(usable_shown_);
    draw_caption(canvas_, use_hint_, prompts, dot_at(usable_));
    draw_refusal();
    draw_goal();
    return canvas_.finish();
}

Int2 Hud::dot_at(Vec2 place) const {
    const Vec2 half = Vec2(canvas_.size()) / 2.0f;
    return {glm::clamp(half + Vec2(place.x, -place.y) * half.y, Vec2(0), half * 2.0f)};
}

void Hud::draw_coins() {
    if (total_coins_ == 0) return;
    canvas_.set_opacity(facts_.paused ? 1 : shown_at(since_coin_s_, coins_s, fade_s));
    const std::string count = fmt::format("{}/{}", facts_.coins, total_coins_);
    const Int2 corner(margin);
    canvas_.plate(corner, {canvas_.text_width(count) + 27, 21}, hud_plate);
    canvas_.picture(corner + 5, coin_, gold);
    canvas_.text(corner + Int2(21, 2), count, hud_ink);
}

void Hud::draw_refusal() {
    canvas_.set_opacity(shown_at(since_refusal_s_, refusal_s, fade_s));
    draw_caption(canvas_, "No fold here", {}, dot_at(facts_.overhead));
}

void Hud::draw_goal() {
    const float shown = shown_at(since_goal_s_, goal_s, 3 * fade_s);
    if (shown == 0) return;
    canvas_.set_opacity(shown);
    const int width = canvas_.size().x;
    const int top = canvas_.size().y / 6;
    const int rule = static_cast<int>(ease_between(0, 1.2f, since_goal_s_) * static_cast<float>(std::min(width, 320)));
    constexpr std::string_view heading = "The way is found";
    constexpr int height = 44;
    const int zoom = 2 * canvas_.text_width(heading) <= width ? 2 : 1;
    canvas_.box({0, top}, {width, height}, hud_plate);
    draw_centred(heading, top + (height - zoom * GlyphAtlas::line_height) / 2, gold, zoom);
    for (const int y : {top, top + height - 1}) canvas_.box({(width - rule) / 2, y}, {rule, 1}, gold);
    draw_caption(canvas_, tally_, {}, {width / 2, top + height + 30});
}

void Hud::draw_pause_card(const Prompts& prompts) {
    constexpr int heading_height = 34;
    constexpr int padding = 14;
    constexpr int gap = 24;
    const std::string heading = "Paused";
    int row_width = canvas_.text_width(heading);
    for (const Prompt& prompt : prompts) {
        row_width = std::max(row_width, canvas_.text_width(prompt.action) + gap + keys_width(canvas_, prompt));
    }
    const int pitch = HudCanvas::key_cap_height + 2;
    const int count = static_cast<int>(prompts.size());
    const int most_rows = std::max(1, (canvas_.size().y - heading_height - 2 * padding) / pitch);
    const int columns = std::max(1, (count + most_rows - 1) / most_rows);
    const int rows = (count + columns - 1) / columns;
    const Int2 size{columns * (row_width + gap) - gap + 2 * padding, heading_height + rows * pitch + padding - 4};
    const Int2 corner = (canvas_.size() - size) / 2;

    canvas_.set_opacity(1);
    canvas_.plate(corner, size, {night.r, night.g, night.b, 215});
    draw_centred(heading, corner.y + 7, mint);
    canvas_.box(corner + Int2(padding, 26), {size.x - 2 * padding, 1}, {mint.r, mint.g, mint.b, 90});
    for (int index = 0; index < count; ++index) {
        const Prompt& prompt = prompts[index];
        const Int2 row =
            corner + Int2(padding + index / rows * (row_width + gap), heading_height + index % rows * pitch);
        canvas_.text(row, as_title(prompt.action), hud_ink);
        draw_keys(canvas_, prompt, row + Int2(row_width - keys_width(canvas_, prompt), 0));
    }
}

void Hud::draw_centred(std::string_view words, int y, Rgba colour, int zoom) {
    canvas_.text({(canvas_.size().x - canvas_.text_width(words) * zoom) / 2, y}, words, colour, zoom);
}

}  // namespace tidefold
