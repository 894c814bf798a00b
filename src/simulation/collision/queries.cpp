#include "tidefold/simulation/collision/queries.hpp"

#include <algorithm>
#include <map>

#include "tidefold/simulation/collision/distance.hpp"
#include "tidefold/simulation/collision/scratch.hpp"

namespace tidefold {
namespace {

/// Its X follows the motion, so that a long cast gathers a thin slab.
Frame frame_along(const Vec3& from, const Vec3& motion) {
    return {from, normalize_or(horizontal(motion), {1, 0, 0})};
}

Hit hit_on(const Face& face, const Frame& frame, float share, const Vec3& point, const Vec3& normal) {
    const Vec3 facing = glm::dot(face.normal, normal) < 0 ? -face.normal : face.normal;
    return {share,        frame.point_out(point), frame.vector_out(normal), frame.vector_out(facing),
            face.surface, face.solid.id};
}

Vec3 feet_of_sphere(const Vec3& centre, float radius_m) {
    return centre - Vec3(0, radius_m, 0);
}

/// Where the line through the origin along `direction` passes through a face, in lengths of `direction`. Two faces
/// compute their shared edge alike but for the sign, so no line slips between them.
std::optional<float> crossing(const Face& face, const Vec3& direction) {
    const auto& [first, second, third] = face.corners;
    const Vec3 sides(glm::dot(glm::cross(first, second), direction), glm::dot(glm::cross(second, third), direction),
                     glm::dot(glm::cross(third, first), direction));
    const bool through = std::min({sides.x, sides.y, sides.z}) >= 0 || std::max({sides.x, sides.y, sides.z}) <= 0;
    const float approach = glm::dot(face.normal, direction);
    if (!through || std::abs(approach) <= 1e-6f * glm::length(direction)) return {};
    return glm::dot(face.normal, first) / approach;
}

/// The solids that a ray from the frame's origin leaves more often than it enters.
std::vector<SolidId> solids_left(const Surroundings& surroundings, const Frame& frame, const Vec3& direction,
                                 const Filter& filter) {
    constexpr float beyond_everything_m = 1e10f;
    Scratch scratch;
    surroundings.gather(frame, {Pill{}.bounds(direction * beyond_everything_m)}, filter, scratch.faces);
    std::pmr::map<SolidId, int> exits(&scratch.memory);
    for (const NearFace& face : scratch.faces) {
        if (crossing(face, direction).value_or(0) > 0)
            exits[face.solid.id] += glm::dot(face.normal, direction) > 0 ? 1 : -1;
    }
    std::vector<SolidId> left;
    for (const auto& [solid, count] : exits) {
        if (count > 0) left.push_back(solid);
    }
    return left;
}

}  // namespace

std::optional<Hit> cast_ray(const Surroundings& surroundings, const Vec3& from, const Vec3& motion,
                            const Filter& filter) {
    const Frame frame = frame_along(from, motion);
    const Vec3 ray = frame.vector_in(motion);
    Scratch scratch;
    surroundings.gather(frame, {Pill{}.bounds(ray).padded(graze_m)}, filter, scratch.faces);
    std::optional<Hit> first;
    for (const NearFace& face : scratch.faces) {
        const float share = crossing(face, ray).value_or(-1);
        if (share < 0 || share > 1 || (first && share >= first->share)) continue;
        first = hit_on(face, frame, share, ray * share, glm::dot(face.normal, ray) > 0 ? -face.normal : face.normal);
    }
    return first;
}

std::optional<Hit> sweep_sphere(const Surroundings& surroundings, const Vec3& centre, float radius_m,
                                const Vec3& motion, const Filter& filter) {
    return sweep_capsule(surroundings, feet_of_sphere(centre, radius_m), {radius_m, 2 * radius_m}, motion, filter);
}

std::optional<Hit> sweep_capsule(const Surroundings& surroundings, const Vec3& feet, const Capsule& capsule,
                                 const Vec3& motion, const Filter& filter) {
    const Frame frame = frame_along(feet, motion);
    // A shape thinner than a graze could pass through a face without ever sinking in that far.
    const float thickening_m = std::max(0.0f, 2 * graze_m - capsule.radius_m);
    Sweep sweep(Pill::of(Vec3(0), capsule, thickening_m), frame.vector_in(motion));
    Scratch scratch;
    surroundings.gather(frame, {sweep.bounds()}, filter, scratch.faces);
    const Face* met = nullptr;
    for (const NearFace& face : scratch.faces) {
        if (sweep.meet(face)) met = &face;
    }
    if (met == nullptr) return {};
    const Sweep::Touch& touch = *sweep.first();
    return hit_on(*met, frame, touch.share, touch.gap.point, touch.gap.normal);
}

std::optional<Overlap> overlap_sphere(const Surroundings& surroundings, const Vec3& centre, float radius_m,
                                      const Filter& filter) {
    return overlap_capsule(surroundings, feet_of_sphere(centre, radius_m), {radius_m, 2 * radius_m}, filter);
}

std::optional<Overlap> overlap_capsule(const Surroundings& surroundings, const Vec3& feet, const Capsule& capsule,
                                       const Filter& filter) {
    const Pill pill = Pill::of(Vec3(0), capsule);
    Scratch scratch;
    surroundings.gather({feet}, {pill.bounds()}, filter, scratch.faces);
    std::optional<Overlap> deepest;
    for (const NearFace& face : scratch.faces) {
        if (const std::optional<Gap> gap = sunk_into(pill, face, deepest ? deepest->depth_m : 0))
            deepest = {pill.radius_m - gap->distance_m, gap->normal, face.solid.id};
    }
    return deepest;
}

std::vector<SolidId> solids_around(const Surroundings& surroundings, const Vec3& point, const Filter& filter) {
    // Off the round numbers that levels are built on, where a ray along an edge would count both its faces.
    const Frame frame{point + Vec3(0.00137f, 0.00071f, -0.00229f)};
    std::vector<SolidId> around = solids_left(surroundings, frame, world_up, filter);
    for (const Vec3& direction : {Vec3(0, -1, 0), Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        if (around.empty()) break;
        const std::vector<SolidId> left = solids_left(surroundings, frame, direction, filter);
        std::erase_if(around, [&](SolidId solid) { return !std::ranges::binary_search(left, solid); });
    }
    return around;
}

std::vector<Face> faces_in(const Surroundings& surroundings, const Bounds& box, const Filter& filter) {
    Scratch scratch;
    surroundings.gather({}, {box}, filter, scratch.faces);
    return {scratch.faces.begin(), scratch.faces.end()};
}

}  // namespace tidefold
