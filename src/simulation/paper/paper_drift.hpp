#pragma once

#include <cstdint>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// Loose sheets that lie on the ground, or are pasted to a wall, until a gust takes them.
struct PaperDrift {
    static constexpr std::string_view kind = "paper";
    static constexpr std::size_t most = 256;

    enum class On : std::uint8_t { ground, wall };

    On on = On::ground;
    Vec2 size{4, 4};  // centred on its place: along x and z on the ground, and x and y on a wall
    int count = 20;

    void describe(Fields& fields);
};

}  // namespace tidefold
