#pragma once

#include <cstdint>

#include "tidefold/rules/dressing/decal.hpp"

namespace tidefold {

/// The picture that a decal names, at its size and in its colour, in sRGB. It is not yet worn.
[[nodiscard]] Image draw_decal(const Decal& decal, std::uint32_t seed);

/// Clears about `wear` of a picture, in flakes.
void flake_off(Image& picture, float wear, std::uint32_t seed);

}  // namespace tidefold
