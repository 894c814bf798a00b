#pragma once

#include <optional>
#include <vector>

#include "tidefold/geometry/model.hpp"

namespace tidefold {

/// One of a model's pools or spouts, where it is now.
template <typename What>
struct Shown {
    const What* what = nullptr;
    Mat4 transform{1};
    float visibility = 1;
    bool live = true;  // a pool's arcs show only while this is so
};

/// A ring on whatever water or puddle lies round its centre.
struct Ripple {
    static constexpr float speed = 1.1f;  // metres a second
    static constexpr float first_radius_m = 0.1f;

    Vec3 centre{0};
    float strength = 1;  // a footfall's is about a half, and a plunge's 2
    float age_s = 0;     // it is not there until this is 0

    [[nodiscard]] float radius_m() const { return first_radius_m + speed * age_s; }
    [[nodiscard]] float life_s() const { return 0.4f + 1.1f * strength; }
};

/// Rain in a box that stands on the origin of its transform.
struct Shower {
    Mat4 transform{1};
    Vec3 size{infinity};
    float intensity = 1;
    float fade_m = 6;  // it thins over this much inside the box's sides
    float soaked = 1;  // how wet it has made the ground

    [[nodiscard]] Bounds bounds() const;
    /// From 0 outside to 1 well inside.
    [[nodiscard]] float share_at(const Vec3& point) const;
};

struct WaterFrame {
    std::vector<Shown<Pool>> pools;
    std::vector<Shown<Spout>> spouts;
    std::vector<Ripple> ripples;
    std::vector<Shower> showers;
    Vec2 wind{0};      // along x and z, in metres a second
    Vec2 blown_m{0};   // how far it has blown since the start
    float push_m = 0;  // sorts water as if it were this much further away

    /// The height of the water that a point is in, or no more than `above_m` over.
    [[nodiscard]] std::optional<float> top_at(const Vec3& point, float above_m = 0) const;
    /// How hard it rains over a point, roofs aside.
    [[nodiscard]] float rain_at(const Vec3& point) const;
};

}  // namespace tidefold
