#include "tidefold/view/floor_section.hpp"

#include <glm/matrix.hpp>

namespace tidefold {
namespace {

constexpr float band_m = 0.5f;
constexpr float least_floor_rise = 0.5f;

std::vector<std::array<Vec3, 3>> floors_of(const Model& model) {
    std::vector<std::array<Vec3, 3>> floors;
    for (const Part& part : model.parts) {
        if (part.collider < 0 || part.role != Role::solid || part.presence == Presence::deep_only) continue;
        const float outwards = glm::determinant(Mat3(part.transform)) < 0 ? -1 : 1;
        for (const ColliderTriangle& triangle : model.colliders[part.collider]) {
            std::array<Vec3, 3> corners = triangle.corners;
            for (Vec3& corner : corners) corner = transform_point(part.transform, corner);
            const Vec3 normal = normalize_or(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), Vec3(0));
            if (normal.y * outwards > least_floor_rise) floors.push_back(corners);
        }
    }
    return floors;
}

}  // namespace

const Mesh& FloorSection::through(const Vec3& point, const Vec3& axis) {
    const float depth_m = glm::dot(point, axis);
    if (axis == axis_ && std::abs(depth_m - depth_m_) < 0.02f) return band_;
    if (!gathered_) floors_ = floors_of(model_);
    gathered_ = true;
    axis_ = axis;
    depth_m_ = depth_m;

    band_ = {};
    const Vec3 lane = glm::cross(axis, world_up);
    for (const auto& corners : floors_) {
        std::array<Vec3, 2> ends{};
        std::size_t found = 0;
        for (std::size_t index = 0; index < corners.size(); ++index) {
            const Vec3& next = corners[(index + 1) % corners.size()];
            const float from_m = glm::dot(corners[index], axis) - depth_m;
            const float to_m = glm::dot(next, axis) - depth_m;
            if ((from_m < 0) != (to_m < 0)) ends[found++] = glm::mix(corners[index], next, from_m / (from_m - to_m));
        }
        if (found == 0) continue;
        if (glm::dot(ends[1] - ends[0], lane) < 0) std::swap(ends[0], ends[1]);
        const auto first = static_cast<std::uint32_t>(band_.vertices.size());
        for (const Vec3& corner : {ends[0] - world_up * band_m, ends[1] - world_up * band_m, ends[1], ends[0]}) {
            band_.vertices.push_back({.position = corner, .normal = -axis});
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) band_.indices.push_back(first + corner);
    }
    return band_;
}

}  // namespace tidefold
