#include "tidefold/simulation/collision/surroundings.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

bool passes(const SolidTraits& solid, const Filter& filter) {
    const Presence absent = filter.flat ? Presence::deep_only : Presence::flat_only;
    if (solid.presence == absent || (solid.presence == Presence::both && !filter.lasting)) return false;
    return solid.id != filter.ignored && (filter.backdrop || !solid.backdrop);
}

/// Holds for any yaw, so it spares most solids their sine and cosine.
bool may_touch(const Bounds& shape, const Vec3& position, const Region& region) {
    if (shape.empty()) return false;
    const Vec3 furthest = glm::max(glm::abs(shape.min), glm::abs(shape.max));
    const float reach = furthest.x + furthest.z;
    Bounds stretched = region.box;
    stretched.min.z = std::min(stretched.min.z, region.projecting_least_z);
    stretched.max.z = std::max(stretched.max.z, region.projecting_most_z);
    return stretched.overlaps(
        {position + Vec3(-reach, shape.min.y, -reach), position + Vec3(reach, shape.max.y, reach)});
}

}  // namespace

Frame SolidPose::frame() const {
    if (yaw == 0) return {position};
    return {position, {cosine(yaw), 0, -sine(yaw)}};
}

Vec3 MovingSolid::carry(const Vec3& point) const {
    const Vec3 slide = pose.position - previous.position;
    if (pose.yaw == previous.yaw) return slide;
    const Vec3 arm = point - previous.position;
    return slide + (SolidPose{{}, pose.yaw - previous.yaw}.frame().vector_out(arm) - arm);
}

const MovingSolid* Surroundings::find_moving(SolidId id) const {
    const auto found = std::ranges::find(moving, id, [](const MovingSolid& solid) { return solid.traits.id; });
    return found == moving.end() ? nullptr : &*found;
}

void Surroundings::gather(const Frame& frame, const Region& region, const Filter& filter, NearFaces& found) const {
    const auto first = static_cast<std::ptrdiff_t>(found.size());
    for (const FixedMesh& each : fixed) each.mesh->gather({frame.origin - each.offset, frame.right}, region, found);
    found.erase(std::remove_if(found.begin() + first, found.end(),
                               [&](const NearFace& face) { return !passes(face.solid, filter); }),
                found.end());

    for (const MovingSolid& solid : moving) {
        const CollisionMesh& shape = shapes[solid.shape];
        if (!solid.enabled || !passes(solid.traits, filter)) continue;
        if (!may_touch(shape.bounds(), frame.point_in(solid.pose.position), region)) continue;
        const std::size_t before = found.size();
        shape.gather(solid.pose.frame().frame_in(frame), region, found);
        for (NearFace& face : std::span(found).subspan(before)) {
            face.solid = solid.traits;
            face.moves = true;
        }
    }
}

}  // namespace tidefold
