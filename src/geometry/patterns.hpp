#pragma once

#include <span>
#include <string_view>

#include "tidefold/geometry/image.hpp"

namespace tidefold {

inline constexpr int pattern_texels_per_m = 16;
inline constexpr int pattern_size = 256;

/// The first is "plain". "soil" fills whatever the flat view cuts open.
std::span<const std::string_view> pattern_names();

/// A tile that repeats both ways. Row 0 is v = 0, so on a wall the rows run upwards.
///   red: tone, where 128 leaves the colour as it is and 64 halves it (as seen, not in linear light)
///   green, blue, alpha: ranks spread evenly over 0..255. A texel shows the accent, moss or a puddle where its rank
///   is under the material's `wear`, `moss` or `puddles`.
Image make_pattern(int pattern);

}  // namespace tidefold
