// The dressing that changes the air and the light.
#pragma once

#include <memory>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;
class LookChange;

/// A box that stands on its origin, in which the level looks different.
struct LookVolume {
    static constexpr std::string_view kind = "look";
    static constexpr std::size_t most = 256;

    Vec3 size{1};
    float fade_m = 4;
    int priority = 0;
    float ease_s = 2;
    float daylight = 1;
    Vec3 daylight_fade_m{0.3f};
    std::shared_ptr<const LookChange> change;

    void describe(Fields& fields);
};

/// An egg of fog, centred on its origin, that thins to nothing at its skin.
struct FogBank {
    static constexpr std::string_view kind = "fog";
    static constexpr std::size_t most = 256;

    Vec3 size{1};
    float per_m = 0.1f;
    float ease_s = 2;

    void describe(Fields& fields);
};

}  // namespace tidefold
