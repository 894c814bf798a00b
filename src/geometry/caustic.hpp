#pragma once

#include <cstddef>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

class Fields;

/// A moving net of light, cast down through a box that stands on its origin.
struct Caustic {
    static constexpr std::string_view kind = "caustics";
    static constexpr std::size_t most = 256;
    static constexpr bool can_ride = true;

    Vec3 size{4};
    float fade_m = 1.5f;
    Vec2 tiling{0.8f};
    Vec2 offset{0};
    Vec2 drift{0.12f, 0.05f};
    float speed = 1;
    float power = 6;
    Vec3 tint{0.55f, 1, 0.9f};
    float alpha = 1;
    float emission = 1.5f;
    float smoothness = 0.3f;
    float metallic = 0;
    float occlusion = 0.5f;

    void describe(Fields& fields);
};

}  // namespace tidefold
