#include "tidefold/simulation/paper/sheet_pose.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float skin_m = 0.01f;
constexpr Vec3 box_half{SheetPose::half_size.x + skin_m, SheetPose::half_size.y + skin_m,
                        SheetPose::curl_height_m / 2 + skin_m};
constexpr Vec3 box_middle{0, 0, SheetPose::curl_height_m / 2};
/// From a sheet's centre: its own corners, and the most that it is pushed.
constexpr float gathered_m = 0.9f;
constexpr int most_pushes = 4;

/// The shortest move that parts the sheet's box from a face, by separating axes. Zero if they are apart.
Vec3 way_out(const SheetPose& pose, const Face& face) {
    std::array<Vec3, 3> corners{};
    for (std::size_t index = 0; index < 3; ++index) {
        corners[index] = (face.corners[index] - pose.centre) * pose.axes - box_middle;
    }
    Vec3 shortest(0);
    float least_m = infinity;
    const auto overlaps_along = [&](const Vec3& direction) {
        if (length_squared(direction) < 1e-10f) return true;
        const Vec3 axis = glm::normalize(direction);
        const auto [low, high] =
            std::minmax({glm::dot(corners[0], axis), glm::dot(corners[1], axis), glm::dot(corners[2], axis)});
        const float reach_m = glm::dot(box_half, glm::abs(axis));
        const float depth_m = std::min(high + reach_m, reach_m - low);
        if (depth_m < least_m) {
            least_m = depth_m;
            shortest = axis * (high + low < 0 ? 1.0f : -1.0f) * (depth_m + 1e-3f);
        }
        return depth_m > 0;
    };
    if (!overlaps_along(face.normal * pose.axes)) return Vec3(0);
    for (const Vec3& side : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
        if (!overlaps_along(side)) return Vec3(0);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            if (!overlaps_along(glm::cross(side, corners[(edge + 1) % 3] - corners[edge]))) return Vec3(0);
        }
    }
    return pose.axes * shortest;
}

std::vector<Face> faces_near(const Vec3& centre, const Surroundings& surroundings) {
    return faces_in(surroundings, Bounds{centre, centre}.padded(gathered_m));
}

bool touches_none(const SheetPose& pose, std::span<const Face> faces) {
    return std::ranges::all_of(faces, [&pose](const Face& face) { return way_out(pose, face) == Vec3(0); });
}

std::optional<SheetPose> try_move(const SheetPose& from, SheetPose pose, const Surroundings& surroundings) {
    // Its middle stops short of a face, so that what pushes it out pushes it back the way that it came.
    const Vec3 start = from.at(box_middle);
    if (const auto hit = cast_ray(surroundings, start, pose.at(box_middle) - start)) {
        pose.centre += hit->face_normal * (glm::dot(hit->point - pose.at(box_middle), hit->face_normal) + skin_m);
    }
    const Vec3 gathered_at = pose.centre;
    const std::vector<Face> faces = faces_near(gathered_at, surroundings);
    for (int round = 0; round < most_pushes; ++round) {
        if (touches_none(pose, faces)) {
            const bool known =
                glm::distance(pose.centre, gathered_at) < gathered_m - glm::length(box_half + box_middle);
            if (!known || cast_ray(surroundings, start, pose.at(box_middle) - start)) break;
            return pose;
        }
        for (const Face& face : faces) pose.centre += way_out(pose, face);
    }
    return std::nullopt;
}

}  // namespace

bool is_clear(const SheetPose& pose, const Surroundings& surroundings) {
    return touches_none(pose, faces_near(pose.centre, surroundings));
}

std::optional<SheetPose> move_sheet(const SheetPose& from, const SheetPose& wanted, const Surroundings& surroundings) {
    for (const SheetPose& pose : {wanted, SheetPose{wanted.centre, from.axes}, from}) {
        if (const auto moved = try_move(from, pose, surroundings)) return moved;
    }
    return std::nullopt;
}

Mat3 turn_about(const Vec3& axis, float angle) {
    const float kept = cosine(angle);
    const float swung = sine(angle);
    Mat3 turn(1);
    for (int column = 0; column < 3; ++column) {
        const Vec3 along = axis * axis[column];
        turn[column] = along + (turn[column] - along) * kept + glm::cross(axis, turn[column]) * swung;
    }
    return turn;
}

}  // namespace tidefold
