#pragma once

#include <span>
#include <vector>

#include "tidefold/rules/dressing/placed.hpp"
#include "tidefold/view/decals/stains.hpp"

namespace tidefold {

/// A level's own decals, and the stains of its fights over them.
class Decals {
public:
    [[nodiscard]] Result<> place(std::span<const Placed<Decal>> decals);

    /// Fades stains, and decals that are switched on or off. An infinite `elapsed_s` finishes every fade.
    void advance(std::span<const ActorState> actors, float elapsed_s);
    void spill(const Spill& spill, const Surroundings& surroundings) { stains_.spill(spill, surroundings); }

    /// Valid until the next call.
    [[nodiscard]] const DecalFrame& frame(float time_s, float fold_amount);

private:
    struct Fixed {
        std::vector<DecalStamp> frames;
        float frame_s = 1;
        Showing showing;
        float shown = 0;
    };

    DecalSheet sheet_;
    Stains stains_{sheet_};
    std::vector<Fixed> fixed_;
    DecalFrame frame_;
};

}  // namespace tidefold
