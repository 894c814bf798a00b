#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "tidefold/simulation/collision/face.hpp"
#include "tidefold/simulation/collision/frame.hpp"
#include "tidefold/simulation/collision/quick_box.hpp"

namespace tidefold {

struct PlacedCollider {
    const Collider* collider = nullptr;  // read during construction only
    Mat4 transform{1};                   // may scale and mirror
    SolidTraits traits;
};

/// A face in the frame of whoever asked for it.
struct NearFace : Face {
    QuickBox bounds;
};

using NearFaces = std::pmr::vector<NearFace>;

/// Triangles that never change, in a tree of boxes. Those with no area or with a corner that is not finite bound
/// nothing, and are left out.
class CollisionMesh {
public:
    CollisionMesh() = default;
    explicit CollisionMesh(std::span<const PlacedCollider> colliders);
    explicit CollisionMesh(const Collider& collider, const SolidTraits& traits = {});

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    [[nodiscard]] std::span<const Face> faces() const { return faces_; }

    /// Appends the faces whose bounds touch a region of `frame`, which is given in the mesh's own space.
    void gather(const Frame& frame, const Region& region, NearFaces& found) const;

private:
    class Builder;
    using FourWhole = std::int32_t __attribute__((vector_size(16)));

    /// Four boxes, tested at once.
    struct Node {
        std::array<Four, 3> centre;
        std::array<Four, 3> half;  // hugely negative for an unused place
        FourWhole child;           // a node's index, or the complement of a face's
        FourWhole projects;        // all ones if any face below does
    };

    std::vector<Node> nodes_;
    Bounds bounds_;
    std::vector<Face> faces_;
};

/// Every solid and backdrop part of a model. A part's index is its id.
CollisionMesh collision_of(const Model& model);

}  // namespace tidefold
