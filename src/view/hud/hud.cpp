#include "tidefold/view/hud/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "tidefold/core/spring.hpp"
#include "tidefold/view/hud/caption.hpp"
#include "tidefold/view/hud/mooring_card.hpp"
#include "tidefold/view/hud/pause_card.hpp"

namespace tidefold {
namespace {

constexpr float fade_s = 0.2f;
constexpr float waking_s = 0.4f;
constexpr float coins_s = 3;
constexpr float refusal_s = 1.2f;
constexpr float goal_s = 7;
constexpr float levelling_s = 0.5f;
constexpr float saved_s = 2.2f;
constexpr float remark_s = 9;

std::string counted(int count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// A hint is parts that runs of spaces set apart. Gives those that do not name an action.
std::string without_action(std::string_view hint, std::string_view action) {
    std::string kept;
    while (!hint.empty()) {
        const std::string_view part = hint.substr(0, hint.find_first_not_of(' ', hint.find("  ")));
        if (part.find(action) == std::string_view::npos) kept += part;
        hint.remove_prefix(part.size());
    }
    return kept;
}

}  // namespace

Hud::Hud(GlyphAtlas atlas, int total_coins)
    : canvas_(std::move(atlas)), art_(canvas_.atlas()), total_coins_(total_coins) {}

void Hud::update(const HudFacts& facts, float elapsed_s) {
    facts_ = facts;
    paused_s_ = facts.paused && std::isfinite(elapsed_s) ? paused_s_ + elapsed_s : 0;
    if (facts.paused) return;
    const bool locked = std::ranges::any_of(facts.foes, &FoeFacts::locked);
    const std::string hint = locked ? without_action(facts.hint, "{lock_on}") : std::string(facts.hint);
    const float fade = elapsed_s / fade_s;
    const auto is_current = [&] { return hint_ == hint && hint_high_ == facts.flat; };
    if (!is_current()) hint_shown_ = move_towards(hint_shown_, 0, fade);
    if (hint_shown_ == 0) {
        hint_ = hint;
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
    if (facts.vitals) vitals_.update(*facts.vitals, facts.coins, elapsed_s);
    foes_.update(facts, elapsed_s);
    mooring_ = facts.mooring.value_or(mooring_);
    mooring_shown_ = move_towards(mooring_shown_, facts.mooring ? 1 : 0, fade);
    for (float* age_s : {&since_coin_s_, &since_refusal_s_, &since_goal_s_, &banner_.age_s, &since_levelling_s_,
                         &since_saved_s_, &since_remark_s_}) {
        *age_s += elapsed_s;
    }
    if (!next_banner_) return;
    next_banner_->age_s += elapsed_s;
    if (next_banner_->age_s >= 0 && banner_.age_s >= banner_.lasts_s) {
        show_banner(std::move(next_banner_->words), next_banner_->colour, next_banner_->lasts_s);
        next_banner_.reset();
    }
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
    banner_ = {};
    next_banner_.reset();
}

void Hud::show_banner(std::string words, Rgba colour, float lasts_s) {
    banner_ = {std::move(words), colour, lasts_s, 0};
    since_goal_s_ = infinity;
}

void Hud::show_banner_after(float wait_s, std::string words, Rgba colour, float lasts_s) {
    next_banner_ = {std::move(words), colour, lasts_s, -wait_s};
}

void Hud::show_save(SaveNews news, std::string words) {
    if (news == SaveNews::saved) {
        since_saved_s_ = shown_at(since_saved_s_, saved_s, fade_s) * fade_s;
        if (std::exchange(unsaved_, false)) since_remark_s_ = infinity;
        return;
    }
    // The same failure is spelt out once, and not at every rest.
    if (words != save_remark_ || !unsaved_) since_remark_s_ = 0;
    unsaved_ = unsaved_ || news == SaveNews::failed;
    save_remark_ = std::move(words);
}

const Overlay& Hud::draw(Int2 window_size, const Prompts& prompts) {
    canvas_.begin(window_size);
    canvas_.set_opacity(std::max(darkness_, facts_.paused ? 0.5f : 0.0f));
    canvas_.fill_window(hud_night);
    draw_fight(prompts);
    draw_coins();
    if (facts_.paused) {
        draw_pause_card(canvas_, prompts, paused_s_);
        return canvas_.finish();
    }

    draw_hint(prompts);
    canvas_.set_opacity(usable_shown_);
    draw_caption(canvas_, use_hint_, prompts, canvas_.dot_at(usable_));
    draw_refusal();
    draw_goal();
    draw_banner(banner_);
    draw_save();
    return canvas_.finish();
}

void Hud::draw_fight(const Prompts& prompts) {
    if (!facts_.vitals) return;
    canvas_.set_opacity(1 - darkness_);
    if (!facts_.paused) foes_.draw(canvas_, art_);
    vitals_.draw(canvas_, art_);
    if (facts_.paused || mooring_shown_ == 0) return;
    canvas_.set_opacity(mooring_shown_);
    draw_mooring_card(canvas_, art_, mooring_, facts_.coins, saturate(1 - since_levelling_s_ / levelling_s), prompts);
}

void Hud::draw_hint(const Prompts& prompts) {
    constexpr int two_lines = 46;
    // It gives way to whatever else is said in its place.
    const float covered =
        hint_high_ ? shown_at(banner_.age_s, banner_.lasts_s, fade_s) : shown_at(since_remark_s_, remark_s, fade_s);
    canvas_.set_opacity(hint_shown_ * (1 - darkness_) * (1 - covered));
    // Flat, the ground that is landed on runs along the bottom of the picture.
    const int high = std::max(canvas_.size().y / 6, facts_.vitals ? Vitals::height + two_lines : 0);
    const int low = canvas_.size().y - hud_margin - foes_.boss_height();
    draw_caption(canvas_, hint_, prompts, {canvas_.size().x / 2, hint_high_ ? high : low});
}

void Hud::draw_save() {
    canvas_.set_opacity(unsaved_ ? 1 : shown_at(since_saved_s_, saved_s, fade_s));
    const std::string_view words = unsaved_ ? "Not saved" : "Saved";
    const Int2 at = canvas_.size() - hud_margin - art_.bollard.size - Int2(0, foes_.boss_height());
    canvas_.picture(at, art_.bollard, unsaved_ ? hud_orange : hud_white);
    canvas_.bold_text(at - Int2(canvas_.bold_width(words) + 4, 2), words, unsaved_ ? hud_orange : hud_ink);
    canvas_.set_opacity(shown_at(since_remark_s_, remark_s, fade_s));
    draw_caption(canvas_, save_remark_, {}, {canvas_.size().x, at.y - 5}, hud_gold);
}

int Hud::draw_banner(const Banner& banner) {
    constexpr int height = 44;
    constexpr int feather = 3;
    const int width = canvas_.size().x;
    const int top = canvas_.size().y / 6;
    canvas_.set_opacity(shown_at(banner.age_s, banner.lasts_s, 2 * fade_s));
    for (int step = 0; step < feather; ++step) {
        canvas_.box({0, top - 3 * step}, {width, height + 6 * step}, with_alpha(hud_night, step == 0 ? 160 : 50));
    }
    const int zoom = canvas_.bold_width(banner.words, 2) + 4 <= width ? 2 : 1;
    draw_centred(banner.words, top + (height - zoom * GlyphAtlas::line_height) / 2, banner.colour, zoom);
    // The rules grow from the middle, and thin out towards their ends.
    const float rule = ease_between(0, 1.2f, banner.age_s) * static_cast<float>(std::min(width, 440));
    for (const float share : {1.0f, 0.8f, 0.55f}) {
        const int length = static_cast<int>(rule * share);
        for (const int y : {top, top + height - 1}) {
            canvas_.box({(width - length) / 2, y}, {length, 1}, with_alpha(banner.colour, 110));
        }
    }
    return top + height;
}

void Hud::draw_coins() {
    if (total_coins_ == 0) return;
    canvas_.set_opacity(facts_.paused ? 1 : shown_at(since_coin_s_, coins_s, fade_s));
    const std::string count = fmt::format("{}/{}", facts_.coins, total_coins_);
    const Int2 corner(hud_margin);
    canvas_.plate(corner, {canvas_.text_width(count) + 27, 21}, hud_plate);
    canvas_.picture(corner + 4, art_.coin, hud_white);
    canvas_.text(corner + Int2(21, 2), count, hud_ink);
}

void Hud::draw_refusal() {
    canvas_.set_opacity(shown_at(since_refusal_s_, refusal_s, fade_s));
    draw_caption(canvas_, "No fold here", {}, canvas_.dot_at(facts_.overhead));
}

void Hud::draw_goal() {
    if (since_goal_s_ >= goal_s) return;
    const int below = draw_banner({"The way is found", hud_gold, goal_s, since_goal_s_});
    draw_caption(canvas_, tally_, {}, {canvas_.size().x / 2, below + 34});
}

void Hud::draw_centred(std::string_view words, int y, Rgba colour, int zoom) {
    canvas_.bold_text({(canvas_.size().x - canvas_.bold_width(words, zoom)) / 2, y}, words, colour, zoom);
}

}  // namespace tidefold
