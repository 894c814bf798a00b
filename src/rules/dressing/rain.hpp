#pragma once

#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// Rain in a box that stands on its place, or over the whole level.
struct Rain {
    static constexpr std::string_view kind = "rain";
    static constexpr std::size_t most = 16;

    Vec3 size{infinity};
    float intensity = 0.6f;
    float fade_m = 6;
    float ease_s = 4;
    float soaks = 1;

    void describe(Fields& fields);
};

}  // namespace tidefold
