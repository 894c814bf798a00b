#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tidefold/simulation/collision/face.hpp"

namespace tidefold {

struct PlacedCollider {
    const Collider* collider = nullptr;  // read during construction only
    Mat4 transform{1};                   // may scale and mirror
    SolidTraits traits;
};

/// Triangles that never change, in a tree of boxes. Those with no area or with a corner that is not finite bound
/// nothing, and are left out.
class CollisionMesh {
public:
    CollisionMesh() = default;
    explicit CollisionMesh(std::span<const PlacedCollider> colliders);
    explicit CollisionMesh(const Collider& collider, const SolidTraits& traits = {});

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] std::span<const Face> faces() const { return faces_; }

private:
    Bounds bounds_;
    std::vector<Face> faces_;
};

/// Every solid and backdrop part of a model. A part's index is its id.
CollisionMesh collision_of(const Model& model);

}  // namespace tidefold
