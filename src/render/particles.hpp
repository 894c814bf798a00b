#pragma once

#include <cstdint>
#include <vector>

#include "tidefold/render/particle_effect.hpp"

namespace tidefold {

/// One playing of an effect, at one moment.
struct Emission {
    const ParticleEffect* effect = nullptr;
    Vec3 position{0};  // its particles move with this, but for what `velocity` and `gravity` account for
    Vec3 velocity{0};
    float gravity = 0;
    float yaw = 0;
    float scale = 1;
    Vec3 target{0};    // what attracts them, from `position`
    float drop_m = 0;  // from `position` down to the ground
    double age_s = 0;
    double stopped_s = infinity;  // the age after which it emits nothing
    std::uint32_t seed = 0;
    float push_m = 0;  // sorts it as if it were this much further away
    Vec3 tint{1};
};

/// The smear behind something swung.
struct Ribbon {
    struct Rung {
        Vec3 inner{0};
        Vec3 outer{0};
    };

    std::vector<Rung> rungs;  // at least two, newest first
    Vec3 colour{1};           // the light that it gives off, in both looks
    float width_m = 0.1f;     // of the outer edge, which shows even when the rest is seen edge on
    float worn = 0;           // at 1, it has frayed away
};

/// All that is drawn over a lit frame.
struct ParticleFrame {
    /// Once a frame has this many pieces, later emissions are left out and counted in `FrameCounts`.
    static constexpr std::size_t most_pieces = 65'536;

    std::vector<Emission> emissions;
    std::vector<Ribbon> ribbons;
};

}  // namespace tidefold
