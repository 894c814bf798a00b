#pragma once

#include <optional>

#include "tidefold/simulation/camera/quarry.hpp"
#include "tidefold/simulation/camera/rigs.hpp"

namespace tidefold {

/// Turns and widens the deep lens, wherever the eye has ended up, to hold a fight. The subject's feet come first.
class FightLens {
public:
    struct Subject {
        Vec3 feet;
        Vec3 eye;
        const Quarry* quarry;  // null if only the subject is to be held
        float care;            // from 0 to 1: how much the lens is the fight's to set
        float faced;           // from 0 to 1: how nearly the boom has finished its turn
    };

    /// A new one goes straight to where it should be.
    BoomLens fit(BoomLens lens, const Subject& subject, float elapsed_s, const LockTuning& tuning);

private:
    std::optional<Spring<Vec3>> change_;  // of the yaw, the pitch and the half view
    float care_ = 0;
};

}  // namespace tidefold
