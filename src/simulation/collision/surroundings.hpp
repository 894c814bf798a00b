#pragma once

#include <span>

#include "tidefold/simulation/collision/collision_mesh.hpp"
#include "tidefold/simulation/fold/zone.hpp"

namespace tidefold {

/// A mesh that stands still. Moving the origin changes the offset and leaves the mesh alone.
struct FixedMesh {
    const CollisionMesh* mesh = nullptr;
    Vec3 offset{0};
};

struct SolidPose {
    Vec3 position{0};
    float yaw = 0;

    [[nodiscard]] Frame frame() const;
    bool operator==(const SolidPose&) const = default;
};

/// A lift, a gate or a crate: a shared shape at a pose that belongs to the world's state.
struct MovingSolid {
    int shape = 0;       // an index into the surroundings' shapes
    SolidTraits traits;  // these replace the shape's own
    SolidPose pose;
    SolidPose previous;  // a tick ago: the difference carries riders
    bool enabled = true;

    /// Call once every tick, before bodies step, even when it stands still.
    void move_to(const SolidPose& next) {
        previous = pose;
        pose = next;
    }
    /// Puts it somewhere without carrying anything.
    void place(const SolidPose& at) { previous = pose = at; }

    /// How far the last tick moved a point fixed to it, given where that point was before.
    [[nodiscard]] Vec3 carry(const Vec3& point) const;
    bool operator==(const MovingSolid&) const = default;

    template <typename Visit>
    void each_field(Visit&& visit) const {
        visit(pose.position);
        visit(pose.yaw);
        visit(previous.position);
        visit(previous.yaw);
        visit(enabled);
    }
};

/// A view of all that a body can meet. It owns nothing and costs nothing to make, so make one each tick.
struct Surroundings {
    std::span<const FixedMesh> fixed;
    std::span<const CollisionMesh> shapes;
    std::span<const MovingSolid> moving;
    std::span<const FoldZone> zones;  // with no foldable one, a body brings its own wherever it folds

    /// Null for a fixed solid.
    [[nodiscard]] const MovingSolid* find_moving(SolidId id) const;

    /// Appends the faces that pass the filter and whose bounds touch a region of `frame`.
    void gather(const Frame& frame, const Region& region, const Filter& filter, NearFaces& found) const;
};

}  // namespace tidefold
