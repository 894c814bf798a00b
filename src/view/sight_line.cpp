#include "tidefold/view/sight_line.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr float widest_brushed_m = 4;
constexpr float chest_m = 1.1f;
/// The sight line is tested from this far out, so that a wall beside or behind the Ferrier stays.
constexpr float elbow_room_m = 1.2f;

Vec3 nearest_in(const Bounds& box, const Vec3& point) {
    return glm::clamp(point, box.min, box.max);
}

}  // namespace

float visibility_near_eye(const Bounds& local, const Mat4& transform, const Vec3& eye) {
    if (length_squared(horizontal(Vec3(transform[3]) - eye)) > square(widest_brushed_m)) return 1;
    const Bounds box = local.transformed(transform);
    if (std::max(box.size().x, box.size().z) > widest_brushed_m) return 1;
    return ramp(0.5f, 1.2f, glm::distance(eye, nearest_in(box, eye)));
}

float visibility_before_hero(const Bounds& box, const Vec3& eye, const Vec3& hero_feet) {
    const Vec3 chest = hero_feet + world_up * chest_m;
    const Bounds way{glm::min(eye, chest), glm::max(eye, chest)};
    if (box.max.y < chest.y || box.contains(chest) || !way.padded(1).overlaps(box)) return 1;
    const Vec3 back = normalize_or(eye - chest, world_up);
    const float length_m = std::max(glm::distance(eye, chest), elbow_room_m);
    // Going to and fro between two convex shapes closes in on their nearest points.
    Vec3 in_box = box.centre();
    Vec3 on_line(0);
    for (int round = 0; round < 16; ++round) {
        on_line = chest + back * glm::clamp(glm::dot(in_box - chest, back), elbow_room_m, length_m);
        in_box = nearest_in(box, on_line);
    }
    return ramp(0.2f, 1, glm::distance(on_line, in_box));
}

}  // namespace tidefold
