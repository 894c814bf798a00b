// Hashed from integers, so that it agrees on every machine and with shaders/noise.glsl.
#pragma once

#include <cstdint>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// From 0 up to 1, fixed for each cell and seed.
float cell_noise(Int2 cell, std::uint32_t seed);

/// Smooth, from 0 up to 1, with features one unit across. It repeats every `period` cells where that is not 0.
float value_noise(Vec2 point, std::uint32_t seed, Int2 period = {0, 0});

/// Octaves of value noise, each half the size and half the strength of the last. From 0 up to 1.
float layered_noise(Vec2 point, std::uint32_t seed, int octaves, Int2 period = {0, 0});

}  // namespace tidefold
