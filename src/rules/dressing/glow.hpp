#pragma once

#include <cstddef>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// An unseen box that stands on its origin and gives bounce light.
struct Glow {
    static constexpr std::string_view kind = "glow";
    static constexpr std::size_t most = 1024;

    Vec3 size{1};
    Vec3 colour{1};
    float flicker = 0;

    void describe(Fields& fields);
};

}  // namespace tidefold
