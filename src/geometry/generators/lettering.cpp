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

/// On a grid three strokes wide it would read as an H, so it is drawn with slanting ones.
void write_w(const MeshBuilder& builder, Vec2 centre, float stroke_m, const Paint& paint) {
    const Vec3 half{0.42f * stroke_m, 0, 0};
    for (const Vec2 head : {Vec2(-1.45f, 2.5f), Vec2(-0.01f, 0.8f), Vec2(0.01f, 0.8f), Vec2(1.45f, 2.5f)}) {
        const Vec3 top(centre + head * stroke_m, 0);
        const Vec3 foot(centre + Vec2(head.x < 0 ? -0.8f : 0.8f, -2.5f) * stroke_m, 0);
        builder.quad(foot - half, foot + half, top + half, top - half, paint);
    }
}

/// Covers the glyph with strokes that are as long as they can be, so that from afar they are dropped together.
void write_letter(const MeshBuilder& builder, char letter, Vec2 centre, float stroke_m, const Paint& paint) {
    if (letter == 'W') return write_w(builder, centre, stroke_m, paint);
    const unsigned ink = glyphs.at(alphabet.find(letter));
    unsigned left = ink;
    constexpr auto sizes = std::to_array<Int2>({{1, 5}, {1, 4}, {1, 3}, {3, 1}, {1, 2}, {2, 1}, {1, 1}});
    for (std::size_t trial = 0; trial < sizes.size() * 15; ++trial) {
        const Int2 size = sizes[trial / 15];
        const auto column = static_cast<int>(trial % 3);
        const auto row = static_cast<int>(trial % 15 / 3);
        if (column + size.x > 3 || row + size.y > 5) continue;
        const unsigned stroke = bits_of(column, row, size);
        if ((stroke & ~ink) != 0 || (stroke & left) == 0) continue;
        left &= ~stroke;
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

bool is_inked(char letter, Int2 cell) {
    if (cell.x < 0 || cell.x >= 3 || cell.y < 0 || cell.y >= 5) return false;
    return (glyphs.at(alphabet.find(letter)) & bits_of(cell.x, cell.y, {1, 1})) != 0;
}

void write_across(const MeshBuilder& builder, std::string_view text, Vec2 room, const Paint& paint) {
    write(builder, text, room, {4, 0}, paint);
}

void write_down(const MeshBuilder& builder, std::string_view text, Vec2 room, const Paint& paint) {
    write(builder, text, room, {0, -6.5f}, paint);
}

}  // namespace tidefold
