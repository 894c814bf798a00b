#include "tidefold/geometry/mesh.hpp"

namespace tidefold {

Bounds Shape::bounds() const {
    Bounds box;
    for (const auto* vertices : {&body.vertices, &trim.vertices, &distant.vertices, &blades.vertices, &lines}) {
        for (const Vertex& vertex : *vertices) box.include(vertex.position);
    }
    for (const Leaf& leaf : leaves) box.include(Bounds{leaf.position, leaf.position}.padded(leaf.length_m / 2));
    return box;
}

Bounds bounds_of(const Collider& collider) {
    Bounds bounds;
    for (const ColliderTriangle& triangle : collider) {
        for (const Vec3& corner : triangle.corners) bounds.include(corner);
    }
    return bounds;
}

}  // namespace tidefold
