// The air of one picture. shaders/fog.glsl integrates the same density along rays.
#pragma once

#include <vector>

#include "tidefold/geometry/look.hpp"

namespace tidefold {

/// An egg of fog in its place. Its density falls with the square of the way from its centre to its skin.
struct FogEgg {
    Mat4 to_world{1};  // from a ball of radius 1
    float per_m = 0;
};

/// A box that shuts out the sky's light.
struct Room {
    Mat4 to_world{1};  // from a cube that reaches 1 each way
    Vec3 fade_m{0.3f};
    float daylight = 0;
};

struct FogFrame {
    /// A picture draws the nearest this many of each. The next fades in as it takes the place of another.
    static constexpr std::size_t most_drawn = 4;

    Vec3 drift_m{0};  // how far the wind has carried the drifts
    std::vector<FogEgg> banks;
    std::vector<Room> rooms;

    /// The share of light that a metre hides at a point.
    [[nodiscard]] float density_at(const GroundFog& ground, const Vec3& point) const;
};

/// From a point to the nearest of the cube that reaches 1 each way, once `to_world` has placed it.
[[nodiscard]] float metres_outside(const Mat4& to_world, const Vec3& point);

/// Columns: the cycles in a metre of the three waves that make the drifts.
[[nodiscard]] Mat3 drift_waves();

}  // namespace tidefold
