// The dressing that changes the air and the light.
#pragma once

#include <memory>
#include <string_view>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

namespace tidefold {

class Fields;
class LookChange;
struct Level;

/// How a look volume or a bank comes and goes.
struct Onset {
    float ease_s = 2;
    int phase = 0;  // above 0, its `when` is an enemy that must be fighting in this phase or a later one

    void describe(Fields& fields);
};

/// A box that stands on its origin, in which the level looks different.
struct LookVolume {
    static constexpr std::string_view kind = "look";
    static constexpr std::size_t most = 256;

    Vec3 size{1};
    float fade_m = 4;
    int priority = 0;
    Onset onset;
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
    Onset onset;

    void describe(Fields& fields);
};

/// Refuses a `phase` that its `when` never reaches.
[[nodiscard]] Result<> check_phases(const Level& level);

}  // namespace tidefold
