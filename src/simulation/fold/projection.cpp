#include "tidefold/simulation/fold/projection.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// What is left of a triangle after up to two cuts.
struct Polygon {
    std::array<Vec3, 6> corners;
    int count;

    explicit Polygon(const Face& face) : corners{face.corners[0], face.corners[1], face.corners[2]}, count(3) {}

    /// Keeps the side of `limit` on an axis that `sign` points to.
    void cut(int axis, float limit, float sign) {
        const Polygon whole = *this;
        count = 0;
        for (int index = 0; index < whole.count; ++index) {
            const Vec3& start = whole.corners[index];
            const Vec3& end = whole.corners[index + 1 == whole.count ? 0 : index + 1];
            const float start_side = (start[axis] - limit) * sign;
            const float end_side = (end[axis] - limit) * sign;
            if (start_side >= 0) corners[count++] = start;
            if ((start_side >= 0) == (end_side >= 0)) continue;
            corners[count] = start + (end - start) * (start_side / (start_side - end_side));
            corners[count++][axis] = limit;
        }
    }
};

void meet_above(Sweep& sweep, const NearFace& face, float height_m) {
    if (face.bounds.min.y >= height_m) {
        sweep.meet(face);
        return;
    }
    Polygon upper(face);
    upper.cut(1, height_m, 1);
    Face piece = static_cast<const Face&>(face);
    for (int index = 2; index < upper.count; ++index) {
        piece.corners = {upper.corners[0], upper.corners[index - 1], upper.corners[index]};
        // A piece with no area would seem to hold every point along its line.
        if (length_squared(glm::cross(piece.corners[1] - piece.corners[0], piece.corners[2] - piece.corners[0])) < 1e-14f)
            continue;
        if (const auto touch = sweep.against(piece)) sweep.keep(*touch);
    }
}

}  // namespace

float end_of_run(std::span<const NearFace> faces, const Vec3& feet, const Capsule& capsule, float step_m,
                 float target_z) {
    const Pill pill = Pill::of(feet, capsule, run_skin_m);
    const float step_top_m = feet.y + step_m;
    Sweep sweep(pill, {0, 0, target_z - feet.z});
    Bounds swept = sweep.bounds();
    float share = 1;
    for (const NearFace& face : faces) {
        if (!face.projects() || face.bounds.max.y <= step_top_m || !face.bounds.overlaps(swept)) continue;
        meet_above(sweep, face, step_top_m);
        if (!sweep.first()) continue;
        share = sweep.first()->share;
        swept = pill.bounds({0, 0, (target_z - feet.z) * share});
    }
    return feet.z + (target_z - feet.z) * share;
}

float ProjectedEdge::z_at(const Vec3& point) const {
    const Vec3 along = end - start;
    const float squared = length_squared(along);
    return squared < 1e-8f ? start_z : glm::mix(start_z, end_z, saturate(glm::dot(point - start, along) / squared));
}

void project(std::span<const NearFace> faces, const Bounds& run, float own_z, ProjectedEdges& edges) {
    const Bounds window{{run.min.x, run.min.y, 0}, {run.max.x, run.max.y, 0}};
    for (const NearFace& face : faces) {
        if (!face.projects() || !face.bounds.overlaps(run)) continue;
        Polygon kept(face);
        if (face.bounds.min.z < run.min.z) kept.cut(2, run.min.z, 1);
        if (face.bounds.max.z > run.max.z) kept.cut(2, run.max.z, -1);
        for (int index = 0; index < kept.count; ++index) {
            Vec3 start = kept.corners[index];
            Vec3 end = kept.corners[index + 1 == kept.count ? 0 : index + 1];
            if (std::abs(end.z - own_z) < std::abs(start.z - own_z)) std::swap(start, end);
            const Vec3 flat_start(start.x, start.y, 0);
            const Vec3 flat_end(end.x, end.y, 0);
            const Bounds bounds{glm::min(flat_start, flat_end), glm::max(flat_start, flat_end)};
            if (bounds.overlaps(window)) edges.push_back({flat_start, flat_end, start.z, end.z, bounds, &face});
        }
    }
}

}  // namespace tidefold
