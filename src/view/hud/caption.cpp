#include "tidefold/view/hud/caption.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr int key_gap = 1;
constexpr int line_pitch = HudCanvas::key_cap_height + 1;
constexpr Int2 padding{7, 3};
constexpr int widest_line = 432;
constexpr int balance_step = 16;
constexpr std::size_t most_spaces = 3;
constexpr int window_margin = 4;
constexpr int unbounded = std::numeric_limits<int>::max();

/// A word or a set of keys. One that follows no space stays on the line of the one before, if it fits anywhere.
struct Piece {
    std::string_view words;
    const Prompt* keys = nullptr;
    int spaces = 0;  // before it; a run of them sets two prompts apart
    int width = 0;
    Int2 position{0};
};

std::vector<Piece> split(HudCanvas& canvas, std::string_view words, const Prompts& prompts, bool bold = false) {
    std::vector<Piece> pieces;
    for (std::size_t start = 0; (start = words.find_first_not_of(" \t\r\n")) != std::string_view::npos;) {
        Piece piece{.spaces = static_cast<int>(std::min(start, most_spaces))};
        words.remove_prefix(start);
        const std::size_t close = words.front() == '{' ? words.find('}') : std::string_view::npos;
        const auto prompt = close == std::string_view::npos
                                ? prompts.end()
                                : std::ranges::find(prompts, words.substr(1, close - 1), &Prompt::action);
        piece.keys = prompt == prompts.end() ? nullptr : &*prompt;
        piece.words = words.substr(0, piece.keys != nullptr ? close + 1 : words.find_first_of(" \t\r\n{", 1));
        piece.width = bold ? canvas.bold_width(piece.words) : canvas.text_width(piece.words);
        if (piece.keys != nullptr) piece.width = keys_width(canvas, *piece.keys);
        words.remove_prefix(piece.words.size());
        pieces.push_back(piece);
    }
    return pieces;
}

/// Places the pieces, and returns the width of each line.
std::vector<int> wrap(std::vector<Piece>& pieces, int space, int most_width) {
    std::vector<int> widths{0};
    for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
        int joined = piece->width;
        for (auto next = piece + 1; piece->spaces > 0 && next != pieces.end() && next->spaces == 0; ++next) {
            joined += next->width;
        }
        if (widths.back() > 0 && piece->spaces > 0) {
            if (widths.back() + space * piece->spaces + joined > most_width) {
                widths.push_back(0);
            } else {
                widths.back() += space * piece->spaces;
            }
        }
        piece->position = {widths.back(), widths.size() - 1};
        widths.back() += piece->width;
    }
    return widths;
}

int space_width(HudCanvas& canvas) {
    return canvas.text_width(" ") - 2;
}

void draw_piece(HudCanvas& canvas, const Piece& piece, Int2 position, Rgba ink, bool bold) {
    if (piece.keys != nullptr) {
        draw_keys(canvas, *piece.keys, position);
    } else if (bold) {
        canvas.bold_text(position, piece.words, ink);
    } else {
        canvas.text(position, piece.words, ink);
    }
}

}  // namespace

void draw_line(HudCanvas& canvas, std::string_view words, const Prompts& prompts, Int2 position, Rgba ink, bool bold) {
    std::vector<Piece> pieces = split(canvas, words, prompts, bold);
    wrap(pieces, space_width(canvas), unbounded);
    for (const Piece& piece : pieces) draw_piece(canvas, piece, position + piece.position, ink, bold);
}

int line_width(HudCanvas& canvas, std::string_view words, const Prompts& prompts, bool bold) {
    std::vector<Piece> pieces = split(canvas, words, prompts, bold);
    return wrap(pieces, space_width(canvas), unbounded).front();
}

void draw_caption(HudCanvas& canvas, std::string_view words, const Prompts& prompts, Int2 foot, Rgba ink) {
    std::vector<Piece> pieces = split(canvas, words, prompts);
    if (pieces.empty()) return;
    const int most_width = std::min(widest_line, canvas.size().x - 2 * (padding.x + window_margin));
    const int space = space_width(canvas);
    // As narrow as takes no more lines, so that the last is not a lone word.
    const std::size_t lines = wrap(pieces, space, most_width).size();
    int width = most_width;
    while (lines > 1 && width > balance_step && wrap(pieces, space, width - balance_step).size() == lines)
        width -= balance_step;
    const std::vector<int> widths = wrap(pieces, space, width);

    const Int2 size = Int2(std::ranges::max(widths), static_cast<int>(widths.size()) * line_pitch - 1) + 2 * padding;
    const Int2 corner =
        glm::max(Int2(window_margin), glm::min(foot - Int2(size.x / 2, size.y), canvas.size() - size - window_margin));
    canvas.plate(corner, size, hud_plate);
    for (const Piece& piece : pieces) {
        const int line = piece.position.y;
        const Int2 position =
            corner + Int2((size.x - widths[line]) / 2 + piece.position.x, padding.y + 1 + line * line_pitch);
        draw_piece(canvas, piece, position, ink, false);
    }
}

void draw_keys(HudCanvas& canvas, const Prompt& prompt, Int2 position) {
    for (const std::string& key : prompt.keys) {
        canvas.key_cap(position, key);
        position.x += canvas.key_cap_width(key) + key_gap;
    }
}

int keys_width(HudCanvas& canvas, const Prompt& prompt) {
    int width = 0;
    for (const std::string& key : prompt.keys) width += canvas.key_cap_width(key) + key_gap;
    return std::max(0, width - key_gap);
}

}  // namespace tidefold
