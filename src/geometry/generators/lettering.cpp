#include "tidefold/geometry/generators/lettering.hpp"

#include <array>

namespace tidefold {
namespace {

constexpr std::string_view alphabet = " ABCDEFGHIJKLMNOPQRSTUVWXYZ><";
/// In octal, a digit to a row from the top down.
constexpr std::array<unsigned, alphabet.size()> glyphs{000000, 075755, 065656, 074447, 065556, 074647, 074644, 074557,
                                                       055755, 072227, 011157, 055655, 044447, 057755, 075555, 075557,
                                                       075744, 075571, 075655, 074717, 072222, 055557, 055552, 055775,
                                                       055255, 055722, 071247, 046764, 013731};
constexpr std::size_t most_letters = 16;

unsigned bits_of(int column, int row, Int2 size) {
    unsigned bits = 0;
    for (int y = row; y < row + size.y; ++y) {
        for (int x = column; x < column + size.x; ++x) bits |= 1U << static_cast<unsigned>((4 - y) * 3 + 2 - x);
    }
    return bits;
}

/// Covers the glyph with few rectangles, each grown down and then across.
void write_letter(const MeshBuilder& builder, char letter, Vec2 centre, float stroke_m, const Paint& paint) {
    unsigned left = glyphs.at(alphabet.find(letter));
    for (int cell = 0; cell < 15; ++cell) {
        const int column = cell / 5;
        const int row = cell % 5;
        const auto inked = [&](Int2 size) {
            return column + size.x <= 3 && row + size.y <= 5 && (~left & bits_of(column, row, size)) == 0;
        };
        Int2 size{1, 1};
        if (!inked(size)) continue;
        while (inked(size + Int2(0, 1))) ++size.y;
        while (inked(size + Int2(1, 0))) ++size.x;
        left &= ~bits_of(column, row, size);
        const Vec2 least = centre + (Vec2(column, -row - size.y) + Vec2(-1.5f, 2.5f)) * stroke_m;
        builder.panel(least, least + Vec2(size) * stroke_m, 0, paint);
    }
}

/// `step` is from one letter to the next, in strokes.
void write(const MeshBuilder& builder, std::string_view text, Vec2 room, Vec2 step, const Paint& paint) {
    if (text.empty()) return;
    const auto gaps = static_cast<float>(text.size() - 1);
    const Vec2 fits = room / (Vec2(3, 5) + glm::abs(step) * gaps);
    const float stroke_m = glm::min(fits.x, fits.y);
    Vec2 centre = step * stroke_m * gaps * -0.5f;
    for (const char letter : text) {
        write_letter(builder, letter, centre, stroke_m, paint);
        centre += step * stroke_m;
    }
}

}  // namespace

void describe_lettering(Fields& fields, Fields::Text name, std::string& text, Fields::Text help) {
    fields.text(name, text, help);
    if (text.size() > most_letters || text.find_first_not_of(alphabet) != std::string::npos) {
        fields.reject(name, "this cannot be lettered; use at most " + std::to_string(most_letters) +
                                " of the capitals A to Z, spaces, < and >");
    }
}

void write_across(const MeshBuilder& builder, std::string_view text, Vec2 room, const Paint& paint) {
    write(builder, text, room, {4, 0}, paint);
}

void write_down(const MeshBuilder& builder, std::string_view text, Vec2 room, const Paint& paint) {
    write(builder, text, room, {0, -6.5f}, paint);
}

}  // namespace tidefold
