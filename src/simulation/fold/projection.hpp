// All in the body's frame, where the lane is X and depth lies along Z.
#pragma once

#include <memory_resource>
#include <span>
#include <vector>

#include "tidefold/simulation/collision/distance.hpp"

namespace tidefold {

// The skins are ordered so that no contact can spoil the next test: a body held off by the projection has a free run
// past it and room to change depth, and one on its own floor never touches that floor's projection.
inline constexpr float run_skin_m = 0.002f;
inline constexpr float crossing_skin_m = 0.004f;
inline constexpr float solid_skin_m = 0.010f;
inline constexpr float projection_skin_m = 0.015f;
inline constexpr float projection_end_skin_m = 0.008f;  // above and below

/// How far a body can slide from its own Z towards `target_z` without touching a projecting face above step height.
float end_of_run(std::span<const NearFace> faces, const Vec3& feet, const Capsule& capsule, float step_m,
                 float target_z);

/// A flattened triangle is often a line, so it is edges that are projected.
struct ProjectedEdge {
    Vec3 start;  // with a Z of 0
    Vec3 end;
    float start_z;  // the nearer to the body
    float end_z;
    Bounds bounds;
    const Face* face;

    /// The Z from which a point of it was projected.
    [[nodiscard]] float z_at(const Vec3& point) const;
};

using ProjectedEdges = std::pmr::vector<ProjectedEdge>;

/// Appends the edges of the projecting faces, cut to the depths of `run`, that show within its other two sides.
void project(std::span<const NearFace> faces, const Bounds& run, float own_z, ProjectedEdges& edges);

}  // namespace tidefold
