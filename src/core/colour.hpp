// Colours in code are linear. Hexadecimal ones, in content and here, are sRGB as a painter picks them.
#pragma once

#include <cstdint>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {

inline float linear_from_srgb(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : raise((encoded + 0.055f) / 1.055f, 2.4f);
}

/// From 0xRRGGBB.
inline Vec3 hex_colour(std::uint32_t rgb) {
    const auto channel = [rgb](unsigned shift) {
        return linear_from_srgb(static_cast<float>((rgb >> shift) & 255U) / 255);
    };
    return {channel(16), channel(8), channel(0)};
}

}  // namespace tidefold
