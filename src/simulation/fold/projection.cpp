#include "tidefold/simulation/fold/projection.hpp"

#include <algorithm>

namespace tidefold {
namespace {

void meet_above(Sweep& sweep, const NearFace& face, float height_m) {
    if (face.bounds.min[1] >= height_m) {
        sweep.meet(face);
        return;
    }
    Polygon upper(face);
    upper.cut(1, height_m, 1);
    Face piece = static_cast<const Face&>(face);
    for (int index = 2; index < upper.count; ++index) {
        piece.corners = {upper.corners[0], upper.corners[index - 1], upper.corners[index]};
        const Vec3 area = glm::cross(piece.corners[1] - piece.corners[0], piece.corners[2] - piece.corners[0]);
        // A piece with no area would seem to hold every point along its line.
        if (length_squared(area) < 1e-14f) continue;
        if (const auto touch = sweep.against(piece)) sweep.keep(*touch);
    }
}

}  // namespace

void Polygon::cut(int axis, float limit, float sign) {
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

float end_of_run(std::span<const NearFace> faces, const Vec3& feet, const Capsule& capsule, float step_m,
                 float target_z) {
    const float step_top_m = feet.y + step_m;
    Sweep sweep(Pill::of(feet, capsule, run_skin_m), {0, 0, target_z - feet.z});
    for (const NearFace& face : faces) {
        if (sweep.may_touch(face.bounds) && face.projects() && face.bounds.max[1] > step_top_m)
            meet_above(sweep, face, step_top_m);
    }
    return sweep.first() ? feet.z + (target_z - feet.z) * sweep.first()->share : target_z;
}

float ProjectedEdge::z_at(const Vec3& point) const {
    const Vec3 along = end - start;
    const float squared = length_squared(along);
    return squared < 1e-8f ? start_z : glm::mix(start_z, end_z, saturate(glm::dot(point - start, along) / squared));
}

void ProjectedFaces::project(std::span<const NearFace> faces, float least_z, float own_z, float most_z) {
    least_z_ = least_z;
    own_z_ = own_z;
    most_z_ = most_z;
    shown_.clear();
    shown_.reserve(faces.size());
    const Four flatten{1, 1, 0, 0};
    for (const NearFace& face : faces) {
        if (face.projects() && face.bounds.max[2] >= least_z && face.bounds.min[2] <= most_z)
            shown_.push_back({{face.bounds.min * flatten, face.bounds.max * flatten}, &face});
    }
}

Polygon ProjectedFaces::outline_of(const NearFace& face) const {
    Polygon outline(face);
    if (face.bounds.min[2] < least_z_) outline.cut(2, least_z_, 1);
    if (face.bounds.max[2] > most_z_) outline.cut(2, most_z_, -1);
    return outline;
}

}  // namespace tidefold
