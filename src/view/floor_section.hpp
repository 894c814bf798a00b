#pragma once

#include <vector>

#include "tidefold/geometry/model.hpp"

namespace tidefold {

/// An imported floor is a skin with nothing under it, which cannot be seen edge on. This hangs a band of ground
/// from the line where the floors cross the Ferrier's depth.
class FloorSection {
public:
    explicit FloorSection(const Model& model) : model_(model) {}

    /// The band, in world space, facing back along `axis`. It is remade only when the plane has moved.
    const Mesh& through(const Vec3& point, const Vec3& axis);

private:
    const Model& model_;
    std::vector<std::array<Vec3, 3>> floors_;
    bool gathered_ = false;
    Vec3 axis_{0};
    float depth_m_ = 0;
    Mesh band_;
};

}  // namespace tidefold
