#pragma once

#include "tidefold/simulation/mover/mover.hpp"

namespace tidefold {

/// Folds or unfolds a body at the start of its tick, by its own choice or because of where it has come to be.
void update_fold(Body& body, const Intent& intent, std::span<const FoldZone> zones, const MoverTuning& tuning,
                 StepReport& report);

}  // namespace tidefold
