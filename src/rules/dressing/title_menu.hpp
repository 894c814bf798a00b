#pragma once

#include <string>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// Makes its level a title scene: the choices stand in the world, one under another from its origin, facing its +Z.
struct TitleMenu {
    static constexpr std::string_view kind = "menu";
    static constexpr std::size_t most = 1;

    std::string starts;
    float height_m = 0.3f;
    float spacing_m = 0.5f;
    Vec3 colour{0.45f};
    Vec3 chosen_colour{1};
    float turn = radians(4);
    std::string dust;
    int motes = 300;
    std::string veil;

    void describe(Fields& fields);
};

}  // namespace tidefold
