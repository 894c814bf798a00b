// All in the body's frame, where the lane is X and depth lies along Z.
#pragma once

#include <array>
#include <memory_resource>
#include <span>
#include <utility>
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
    const Face* face;

    /// The Z from which a point of it was projected.
    [[nodiscard]] float z_at(const Vec3& point) const;
};

/// What is left of a triangle after up to two cuts.
struct Polygon {
    std::array<Vec3, 6> corners;
    int count = 3;

    explicit Polygon(const Face& face) : corners{face.corners[0], face.corners[1], face.corners[2]} {}

    /// Keeps the side of `limit` on an axis that `sign` points to.
    void cut(int axis, float limit, float sign);
};

/// The projecting faces of a run, seen from the side. Few are ever near enough to matter, so a face is cut to the run
/// and taken apart into edges only when it is asked for.
class ProjectedFaces {
public:
    explicit ProjectedFaces(std::pmr::memory_resource* memory) : shown_(memory) {}

    /// The faces must outlive the projection.
    void project(std::span<const NearFace> faces, float least_z, float own_z, float most_z);

    [[nodiscard]] bool empty() const { return shown_.empty(); }

    /// Visits each edge whose flattened box `is_near` accepts.
    template <typename IsNear, typename Visit>
    void each_edge(const IsNear& is_near, const Visit& visit) const {
        for (const Shown& shown : shown_) {
            if (!is_near(shown.bounds)) continue;
            const Polygon outline = outline_of(*shown.face);
            for (int index = 0; index < outline.count; ++index) {
                Vec3 start = outline.corners[index];
                Vec3 end = outline.corners[index + 1 == outline.count ? 0 : index + 1];
                const Four from{start.x, start.y, 0, 0};
                const Four to{end.x, end.y, 0, 0};
                if (!is_near(QuickBox{least_of(from, to), most_of(from, to)})) continue;
                if (std::abs(end.z - own_z_) < std::abs(start.z - own_z_)) std::swap(start, end);
                visit(ProjectedEdge{{start.x, start.y, 0}, {end.x, end.y, 0}, start.z, end.z, shown.face});
            }
        }
    }

private:
    struct Shown {
        QuickBox bounds;  // flattened
        const NearFace* face;
    };

    [[nodiscard]] Polygon outline_of(const NearFace& face) const;

    std::pmr::vector<Shown> shown_;
    float least_z_ = 0;
    float own_z_ = 0;
    float most_z_ = 0;
};

}  // namespace tidefold
