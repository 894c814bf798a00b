#pragma once

#include "tidefold/geometry/image.hpp"
#include "tidefold/rules/proof/proof.hpp"

namespace tidefold {

/// The colour that the map gives floor of each reach, at its greatest height.
[[nodiscard]] Rgba map_colour(Reach reach);

/// The level from above, and under that from the south, with a key. It fails only if the game's font is missing.
[[nodiscard]] Result<Image> draw_proof_map(const Level& level, const Proof& proof);

}  // namespace tidefold
