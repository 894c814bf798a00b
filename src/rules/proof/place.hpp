// The prover's resolution: what it takes to be the same place.
#pragma once

#include <cstdint>

#include "tidefold/core/math.hpp"
#include "tidefold/core/random.hpp"

namespace tidefold {

inline constexpr float place_width_m = 1.5f;
inline constexpr float place_height_m = 0.5f;
inline constexpr float crate_cell_m = 0.75f;
/// Of what moves by itself, and is near.
inline constexpr int phase_ticks = 30;
/// Whoever stands further than this from every section's boxes is out of bounds.
inline constexpr float section_surround_m = 6;
/// Among a world's moving solids.
inline constexpr int on_fixed_ground = -1;

/// A cell of floor. On a moving solid it is a cell of that solid, wherever that is.
using PlaceKey = std::uint64_t;

[[nodiscard]] inline std::uint64_t mixed(std::uint64_t key, std::int64_t more) {
    return Random(key ^ Random(static_cast<std::uint64_t>(more)).bits()).bits();
}

[[nodiscard]] inline std::uint64_t mixed(std::uint64_t key, const Vec3& point, const Vec3& cell) {
    const Vec3 whole = glm::floor(point / cell);
    for (int axis = 0; axis < 3; ++axis) key = mixed(key, static_cast<std::int64_t>(whole[axis]));
    return key;
}

/// `feet` are in the solid's own frame, or in the world's.
[[nodiscard]] inline PlaceKey place_key(const Vec3& feet, int solid) {
    // Floors are mostly at round heights, which must not lie between two cells.
    constexpr Vec3 lift{0, 0.23f, 0};
    return mixed(mixed(0, solid), feet + lift, {place_width_m, place_height_m, place_width_m});
}

}  // namespace tidefold
