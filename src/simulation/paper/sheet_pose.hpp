// A sheet collides as the box round all of it, however its corners curl. It only ever takes a pose whose box touches
// no face, by a move that takes its middle through none, so no part of it is ever in or behind a wall.
#pragma once

#include <optional>

#include "tidefold/simulation/collision/surroundings.hpp"

namespace tidefold {

struct SheetPose {
    static constexpr Vec2 half_size{0.27f, 0.35f};
    static constexpr float dog_ear_m = 0.26f;  // along each edge: the part of a loose corner that curls
    static constexpr float curl_height_m = 0.19f;

    Vec3 centre{0};
    Mat3 axes{1};  // its right, its top and its face; the loose corners are the bottom two, and curl towards the face

    [[nodiscard]] Vec3 at(const Vec3& local) const { return centre + axes * local; }
};

[[nodiscard]] bool is_clear(const SheetPose& pose, const Surroundings& surroundings);

/// As near to `wanted` as it can come from `from`, sliding along what it meets. Nothing if it is wedged.
[[nodiscard]] std::optional<SheetPose> move_sheet(const SheetPose& from, const SheetPose& wanted,
                                                  const Surroundings& surroundings);

/// A turn about a unit axis.
[[nodiscard]] Mat3 turn_about(const Vec3& axis, float angle);

}  // namespace tidefold
