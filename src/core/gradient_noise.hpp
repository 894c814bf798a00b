// Hashed from integers, so that it agrees on every machine and with shaders/wind.glsl.
#pragma once

#include <cstdint>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// Smooth, from 0 to 1 and a half on average, with features one unit across. Unlike value noise, it has no plateaus,
/// so what it drives does not pause at each cell.
float gradient_noise(Vec2 point, std::uint32_t seed);

}  // namespace tidefold
