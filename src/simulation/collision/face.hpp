#pragma once

#include <array>
#include <cstdint>

#include "tidefold/geometry/model.hpp"

namespace tidefold {

/// Names a solid in hits and reports. The level chooses the numbers. Fixed solids may share one, but each that moves
/// or exists in one state only needs its own.
using SolidId = std::int32_t;
inline constexpr SolidId no_solid = -1;

struct SolidTraits {
    SolidId id = 0;
    bool backdrop = false;  // met at a body's own depth only: it neither projects nor ends the free run
    Presence presence = Presence::both;

    bool operator==(const SolidTraits&) const = default;
};

/// An upright capsule, placed by its feet. It is a sphere when the height is twice the radius.
struct Capsule {
    float radius_m = 0.35f;
    float height_m = 1.8f;
};

/// Faces within 45 degrees of level, facing up, do not project.
inline constexpr float walkable_normal_y = 0.7071f;

/// One triangle of a solid. It stops things from both sides; its winding says only which side is outside.
struct Face {
    std::array<Vec3, 3> corners;
    Vec3 normal;
    SolidTraits solid;
    Surface surface;
    bool moves;

    [[nodiscard]] bool projects() const { return !solid.backdrop && normal.y < walkable_normal_y; }
};

/// Which solids a query meets.
struct Filter {
    bool flat = false;  // the state of the world, for solids that exist in only one
    bool backdrop = true;
    SolidId ignored = no_solid;
    bool lasting = true;  // those that exist in both states
};

}  // namespace tidefold
