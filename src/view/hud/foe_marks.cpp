#include "tidefold/view/hud/foe_marks.hpp"

#include <algorithm>

#include "tidefold/core/spring.hpp"

namespace tidefold {
namespace {

constexpr Int2 small_bar{28, 3};
/// Under the feet, since tells are raised overhead.
constexpr Int2 small_bar_drop{0, 8};
constexpr float filling_s = 1.4f;
constexpr int widest_boss_bar = 380;
constexpr int boss_pitch = 34;
constexpr int most_bosses = 2;
constexpr float fade_s = 0.25f;
constexpr float hurt_s = 6;
constexpr float slain_s = 0.9f;
constexpr float sum_s = 1.6f;
constexpr float closing_s = 0.18f;

}  // namespace

void FoeMarks::update(const HudFacts& facts, float elapsed_s) {
    for (auto& [id, mark] : marks_) mark.wanted = false;
    int locked_id = 0;
    for (const FoeFacts& foe : facts.foes) {
        Mark& mark = marks_.try_emplace(foe.id, Mark{.health = foe.most_health}).first->second;
        if (mark.gauge.since_loss_s() > sum_s) mark.lost = 0;
        mark.lost += std::max(0, mark.health - foe.health);
        mark.health = foe.health;
        if (!foe.title.empty() && mark.title.empty()) {
            mark.gauge.start_empty();
            mark.awake_s = 0;
        }
        mark.awake_s += elapsed_s;
        const float share = static_cast<float>(foe.health) / static_cast<float>(foe.most_health);
        mark.gauge.update(std::min(share, ease_between(0, filling_s, mark.awake_s)), elapsed_s);
        mark.underfoot = foe.underfoot.value_or(mark.underfoot);
        if (!foe.title.empty() || mark.shown == 0) mark.title = foe.title;
        const float since_s = mark.gauge.since_loss_s();
        const bool of_note = foe.health > 0 ? foe.locked || !foe.title.empty() || since_s < hurt_s : since_s < slain_s;
        mark.wanted = of_note && (mark.title.empty() ? foe.underfoot.has_value() : !foe.title.empty());
        if (foe.locked) locked_id = foe.id;
    }
    for (auto& [id, mark] : marks_) mark.shown = move_towards(mark.shown, mark.wanted ? 1 : 0, elapsed_s / fade_s);
    std::erase_if(marks_, [&facts](const auto& entry) {
        return entry.second.shown == 0 && std::ranges::count(facts.foes, entry.first, &FoeFacts::id) == 0;
    });

    if (locked_id != std::exchange(locked_id_, locked_id)) since_lock_s_ = 0;
    since_lock_s_ += elapsed_s;
    lock_ = facts.lock;
}

int FoeMarks::boss_height() const {
    const auto bosses = std::ranges::count_if(
        marks_, [](const auto& entry) { return !entry.second.title.empty() && entry.second.shown > 0; });
    return std::min(static_cast<int>(bosses), most_bosses) * boss_pitch;
}

void FoeMarks::draw(HudCanvas& canvas, const HudArt& art) const {
    int bosses = 0;
    for (const auto& [id, mark] : marks_) {
        if (mark.shown == 0) continue;
        const HudCanvas::Fade fade(canvas, mark.shown);
        if (mark.title.empty()) {
            const Int2 at = glm::clamp(canvas.dot_at(mark.underfoot) + small_bar_drop - small_bar / 2, Int2(1),
                                       canvas.size() - small_bar - 1);
            mark.gauge.draw(canvas, at, small_bar, health_colours, hud_night);
        } else if (bosses < most_bosses) {
            draw_boss(canvas, art, mark, canvas.size().y - hud_margin - boss_pitch * bosses++);
        }
    }
    draw_lock(canvas, art);
}

void FoeMarks::draw_boss(HudCanvas& canvas, const HudArt& art, const Mark& mark, int foot) {
    const int whole = std::min(widest_boss_bar, canvas.size().x - 2 * (hud_margin + art.boss_end.size.x));
    // It opens from the middle.
    const Int2 size{static_cast<int>(static_cast<float>(whole) / 2 * ease_between(0, 1, mark.shown)) * 2, 7};
    const Int2 at{(canvas.size().x - size.x) / 2, foot - size.y - 3};
    mark.gauge.draw(canvas, at, size, health_colours, hud_night);
    canvas.picture(at - Int2(art.boss_start.size.x, 2), art.boss_start, hud_white);
    canvas.picture(at + Int2(size.x, -2), art.boss_end, hud_white);
    const Int2 line{(canvas.size().x - whole) / 2 + 2, at.y - GlyphAtlas::line_height - 4};
    canvas.bold_text(line, mark.title, hud_ink);
    if (mark.lost == 0) return;
    const std::string lost = std::to_string(mark.lost);
    canvas.bold_text(line + Int2(whole - 4 - canvas.bold_width(lost), 0), lost, health_colours.trail);
}

void FoeMarks::draw_lock(HudCanvas& canvas, const HudArt& art) const {
    if (!lock_) return;
    constexpr int arm = 5;
    constexpr int thickness = 2;
    const int reach = 10 + static_cast<int>(9 * ease_between(closing_s, 0, since_lock_s_));
    const Int2 middle = glm::clamp(canvas.dot_at(*lock_), Int2(reach + 1), canvas.size() - reach - 2);
    canvas.picture(middle - art.lock.size / 2, art.lock, hud_white);
    // Four corners close on it and go, leaving the target's pose to be read. They are outlined first, so that no
    // outline cuts a corner's other arm.
    const HudCanvas::Fade fade(canvas, ease_between(3 * closing_s, 2 * closing_s, since_lock_s_));
    for (const int rim : {1, 0}) {
        for (const Int2 way : {Int2(-1, -1), Int2(1, -1), Int2(-1, 1), Int2(1, 1)}) {
            const Int2 tip = middle + way * reach;
            for (const Int2 size : {Int2(arm, thickness), Int2(thickness, arm)}) {
                canvas.box(glm::min(tip, tip - way * (size - 1)) - rim, size + 2 * rim, rim > 0 ? hud_night : hud_mint);
            }
        }
    }
}

}  // namespace tidefold
