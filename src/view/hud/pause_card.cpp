#include "tidefold/view/hud/pause_card.hpp"

#include <algorithm>
#include <cctype>
#include <span>

#include "tidefold/view/hud/caption.hpp"

namespace tidefold {
namespace {

constexpr int heading_height = 34;
constexpr int padding = 12;
constexpr int row_pitch = HudCanvas::key_cap_height + 2;
constexpr int least_gap = 6;
constexpr int most_gap = 24;
constexpr float page_s = 4;

struct Column {
    std::span<const Prompt> prompts;
    int width = 0;  // with no gap between an action and its keys
};

using Page = std::vector<Column>;

std::string as_title(std::string action) {
    std::ranges::replace(action, '_', ' ');
    if (!action.empty()) action.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(action.front())));
    return action;
}

int width_of(const Page& page, int gap) {
    int width = 2 * padding - gap;
    for (const Column& column : page) width += column.width + 2 * gap;
    return width;
}

std::vector<Page> paginate(HudCanvas& canvas, std::span<const Prompt> prompts, std::size_t rows) {
    std::vector<Page> pages(1);
    while (!prompts.empty()) {
        Column column{prompts.first(std::min(rows, prompts.size()))};
        prompts = prompts.subspan(column.prompts.size());
        for (const Prompt& prompt : column.prompts) {
            column.width = std::max(column.width, canvas.text_width(prompt.action) + keys_width(canvas, prompt));
        }
        const int widened = width_of(pages.back(), least_gap) + column.width + 2 * least_gap;
        if (!pages.back().empty() && widened > canvas.size().x) pages.emplace_back();
        pages.back().push_back(column);
    }
    return pages;
}

}  // namespace

void draw_pause_card(HudCanvas& canvas, Prompts prompts, float paused_s) {
    std::erase_if(prompts, [](const Prompt& prompt) { return !prompt.listed; });
    const int count = static_cast<int>(prompts.size());
    const int most_rows = std::max(1, (canvas.size().y - heading_height - padding) / row_pitch);
    const int columns = std::max(1, (count + most_rows - 1) / most_rows);
    const int rows = (count + columns - 1) / columns;
    const std::vector<Page> pages = paginate(canvas, prompts, static_cast<std::size_t>(rows));
    const std::size_t shown = static_cast<std::size_t>(paused_s / page_s) % pages.size();
    const Page& page = pages[shown];
    int gap = most_gap;
    while (gap > least_gap && width_of(page, gap) > canvas.size().x - 2 * least_gap) --gap;

    std::string heading = "Paused";
    if (pages.size() > 1) heading += " " + std::to_string(shown + 1) + "/" + std::to_string(pages.size());
    const Int2 size{std::max(width_of(page, gap), canvas.bold_width(heading) + 2 * padding),
                    heading_height + rows * row_pitch + padding - 2};
    const Int2 corner = (canvas.size() - size) / 2;
    canvas.set_opacity(1);
    canvas.plate(corner, size, with_alpha(hud_night, 215));
    canvas.bold_text({(canvas.size().x - canvas.bold_width(heading)) / 2, corner.y + 7}, heading, hud_mint);
    canvas.box(corner + Int2(padding, 26), {size.x - 2 * padding, 1}, with_alpha(hud_mint, 90));
    Int2 top = corner + Int2(padding, heading_height);
    for (const Column& column : page) {
        Int2 row = top;
        for (const Prompt& prompt : column.prompts) {
            canvas.text(row, as_title(prompt.action), hud_ink);
            draw_keys(canvas, prompt, row + Int2(column.width + gap - keys_width(canvas, prompt), 0));
            row.y += row_pitch;
        }
        top.x += column.width + 2 * gap;
    }
}

}  // namespace tidefold
