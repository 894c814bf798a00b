#include "tidefold/view/hud/mooring_card.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tidefold/view/hud/caption.hpp"
#include "tidefold/view/hud/vitals.hpp"

namespace tidefold {
namespace {

constexpr Int2 card_size{248, 208};
constexpr int padding = 12;
constexpr int row_pitch = 21;
constexpr int clear_of_ferrier = 56;

struct RowWords {
    std::string_view name;
    std::string_view gives;
    std::string_view unit;
};

constexpr std::array<RowWords, 4> row_words{{{"Vigour", "More health", ""},
                                             {"Stamina", "More blows and rolls", ""},
                                             {"Strength", "Harder blows", "%"},
                                             {"Cast off", "Your foes have returned", ""}}};

/// Gives where the words begin.
int draw_to_the_left(HudCanvas& canvas, Int2 end, std::string_view words, Rgba colour) {
    end.x -= canvas.text_width(words);
    canvas.text(end, words, colour);
    return end.x;
}

void draw_panel(HudCanvas& canvas, Int2 corner) {
    canvas.plate(corner, card_size, with_alpha(hud_night, 228));
    canvas.frame(corner + 2, card_size - 4, hud_dark_brass);
    for (const Int2 side : {Int2(0, 0), Int2(1, 0), Int2(0, 1), Int2(1, 1)}) {
        for (const Int2 arm : {Int2(8, 1), Int2(1, 8), Int2(3, 3)}) {
            canvas.box(corner + 2 + side * (card_size - 4 - arm), arm, hud_brass);
        }
    }
}

void draw_offer(HudCanvas& canvas, const HudArt& art, Int2 end, const MooringFacts::Offer& offer, std::string_view unit,
                Rgba next_colour) {
    const auto shown = [unit](int value) { return fmt::format("{}{}", value, unit); };
    constexpr int next_width = 34;
    canvas.text(end - Int2(next_width, 0), offer.next_value ? shown(*offer.next_value) : "Full", next_colour);
    canvas.picture(end + Int2(-next_width - 12, 6), art.arrow, with_alpha(hud_white, offer.next_value ? 255 : 0));
    draw_to_the_left(canvas, end - Int2(next_width + 16, 0), shown(offer.value), hud_ink);
}

void draw_price(HudCanvas& canvas, const HudArt& art, Int2 start, int end_x, int price, int coins) {
    const bool short_of = coins < price;
    const Rgba colour = short_of ? hud_orange : hud_gold;
    canvas.text(start, "Fare", hud_ink);
    canvas.picture(start + Int2(40, 2), art.coin, hud_white);
    canvas.text(start + Int2(57, 0), std::to_string(price), colour);
    if (short_of) draw_to_the_left(canvas, {end_x, start.y}, fmt::format("{} short", price - coins), colour);
}

}  // namespace

void draw_mooring_card(HudCanvas& canvas, const HudArt& art, const MooringFacts& facts, int coins, float glow,
                       const Prompts& prompts) {
    const Int2 room = canvas.size() - card_size - hud_margin;
    const Int2 wanted{canvas.size().x / 2 + clear_of_ferrier, std::max(room.y / 2 - hud_margin, Vitals::height + 2)};
    const Int2 corner = glm::max(Int2(0), glm::min(wanted, room));
    const int left = corner.x + padding;
    const int right = corner.x + card_size.x - padding;
    const auto rule = [&](int y) { canvas.box({left, y}, {right - left, 1}, hud_dark_brass); };
    draw_panel(canvas, corner);

    int level = 1;
    for (const MooringFacts::Offer& offer : facts.offers) level += offer.levels;
    int y = corner.y + 9;
    canvas.picture({left, y + 2}, art.bollard, hud_white);
    canvas.bold_text({left + 19, y}, "Mooring", hud_mint);
    draw_to_the_left(canvas, {right, y}, fmt::format("Level {}", level), hud_faint_ink);
    rule(y + 21);
    y += 27;

    for (int row = 0; row < std::ssize(row_words); ++row, y += row_pitch) {
        const bool chosen = row == facts.row;
        if (chosen) {
            canvas.plate({left - 5, y - 2}, {right - left + 10, row_pitch - 1},
                         with_alpha(hud_mint, 30 + static_cast<int>(140 * glow)));
            canvas.picture({left - 2, y + 4}, art.pointer, hud_white);
        }
        canvas.text({left + 26, y}, row_words[row].name, chosen ? hud_white : hud_faint_ink);
        if (row == std::ssize(facts.offers)) continue;
        const bool open = facts.offers[row].next_value && coins >= facts.price;
        canvas.picture({left + 8, y + 2}, art.traits[row], hud_white);
        draw_offer(canvas, art, {right, y}, facts.offers[row], row_words[row].unit, open ? hud_mint : hud_faint_ink);
    }
    rule(y + 1);
    canvas.text({left, y + 7}, row_words[facts.row].gives, hud_faint_ink);
    draw_price(canvas, art, {left, y + 27}, right, facts.price, coins);
    rule(y + 49);

    Int2 at{left, y + 58};
    for (const auto& [action, words] : {std::pair{"confirm", "Take"}, {"cancel", "Leave"}}) {
        const auto prompt = std::ranges::find(prompts, action, &Prompt::action);
        if (prompt == prompts.end()) continue;
        draw_keys(canvas, *prompt, at);
        at.x += keys_width(canvas, *prompt) + 5;
        canvas.text(at, words, hud_ink);
        at.x += canvas.text_width(words) + 14;
    }
}

}  // namespace tidefold
