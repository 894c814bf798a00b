// It may only ever say "hidden" of what would have changed no texel: an occluder claims a cell only where it covers
// all of it with room to spare, and at the furthest depth that it has there.
#pragma once

#include <array>
#include <vector>

#include "tidefold/render/projection.hpp"

namespace tidefold {

/// A coarse depth buffer, drawn by the processor from a few large faces.
class OcclusionBuffer {
public:
    void reset(const Projection& projection);

    /// `corners` are in view space, anticlockwise from the side that is hidden from.
    void add(const std::array<Vec3, 4>& corners, float push_m);

    /// `seen` is a box in view space.
    [[nodiscard]] bool hides(const Bounds& seen, float push_m) const;

private:
    [[nodiscard]] Vec2 to_cells(Vec2 texels) const;

    Projection projection_;
    Int2 size_{0};
    std::vector<float> depths_;
};

}  // namespace tidefold
