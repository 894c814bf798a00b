#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// Words fixed in the world. They lie in their own XY plane and are read from +Z.
struct Inscription {
    static constexpr std::string_view kind = "text";
    static constexpr std::size_t most = 512;

    enum class Style : std::uint8_t { paint, luminous };
    /// Which side of the lines the origin is on. It is always half way down them.
    enum class Align : std::uint8_t { left, centre, right };

    std::string words;      // UTF-8
    float height_m = 0.5f;  // of one line
    Vec3 colour{0.87f, 0.82f, 0.7f};
    Style style = Style::paint;
    Align align = Align::centre;
    bool bold = true;
    float edge = 0.85f;
    bool backed = false;
    float wear = 0.12f;
    float range_m = 40;

    void describe(Fields& fields);
};

}  // namespace tidefold
