#include "tidefold/geometry/mesh_builder.hpp"

#include <algorithm>
#include <vector>

namespace tidefold {
namespace {

/// Normals turn by this, which unlike the frame itself stays right under uneven scaling.
Mat3 cofactors(const Mat4& frame) {
    const Mat3 axes(frame);
    return {glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]), glm::cross(axes[0], axes[1])};
}

/// Level, and to the right as seen from where `facing` points. Floors take +X.
Vec3 level_across(const Vec3& facing) {
    return std::abs(facing.y) > 0.9f ? glm::normalize(Vec3(1, 0, 0) - facing * facing.x)
                                     : glm::normalize(glm::cross(world_up, facing));
}

}  // namespace

Paint Paint::tinted(const Vec3& tint) const {
    Paint paint = *this;
    paint.colour *= tint;
    return paint;
}

Paint Paint::damped(float amount, float reach_m) const {
    Paint paint = *this;
    paint.damp = amount;
    paint.damp_reach_m = reach_m;
    return paint;
}

Vertex Paint::vertex(const Vec3& position, const Vec3& normal, Vec2 uv) const {
    return {position, normal, uv + uv_offset, Vec4(colour, 1), damp * saturate(1 - position.y / damp_reach_m),
            material};
}

Corners corners_of(const Bounds& box) {
    Corners corners;
    for (unsigned index = 0; index < corners.size(); ++index) {
        corners[index] = {(index & 1U) != 0 ? box.max.x : box.min.x, (index & 2U) != 0 ? box.max.y : box.min.y,
                          (index & 4U) != 0 ? box.max.z : box.min.z};
    }
    return corners;
}

Bounds centred_box(const Vec3& centre, const Vec3& size) {
    return {centre - size * 0.5f, centre + size * 0.5f};
}

Bounds standing_box(const Vec3& size, const Vec3& foot) {
    return centred_box(foot + Vec3(0, size.y / 2, 0), size);
}

void MeshBuilder::polygon(std::span<const Vec3> corners, const Paint& paint) const {
    Vec3 area(0);
    for (std::size_t index = 2; index < corners.size(); ++index) {
        area += glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]);
    }
    if (length_squared(area) < 1e-16f) return;
    const Vec3 facing = glm::normalize(area);
    const Vec3 across = level_across(facing);
    const Vec3 upward = glm::cross(facing, across);
    const Vec3 normal = normalize_or(cofactors(frame_) * facing, world_up);
    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    for (const Vec3& corner : corners) {
        const Vec2 uv{glm::dot(corner, across), glm::dot(corner, upward)};
        mesh_->vertices.push_back(paint.vertex(transform_point(frame_, corner), normal, uv));
    }
    for (std::uint32_t index = 2; index < corners.size(); ++index) {
        if (glm::cross(corners[index - 1] - corners[0], corners[index] - corners[0]) == Vec3(0)) continue;
        mesh_->indices.insert(mesh_->indices.end(), {first, first + index - 1, first + index});
    }
}

void MeshBuilder::triangle(const Vec3& a, const Vec3& b, const Vec3& c, const Paint& paint) const {
    polygon(std::array{a, b, c}, paint);
}

void MeshBuilder::quad(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d, const Paint& paint) const {
    polygon(std::array{a, b, c, d}, paint);
}

void MeshBuilder::panel(Vec2 least, Vec2 most, float z, const Paint& paint) const {
    quad({least, z}, {most.x, least.y, z}, {most, z}, {least.x, most.y, z}, paint);
}

void MeshBuilder::box(const Bounds& box, const Paint& paint, Faces faces) const {
    hull(corners_of(box), paint, faces);
}

void MeshBuilder::hull(const Corners& corners, const Paint& paint, Faces faces) const {
    constexpr std::array<std::array<int, 4>, 6> loops{
        {{0, 4, 6, 2}, {5, 1, 3, 7}, {0, 1, 5, 4}, {6, 7, 3, 2}, {1, 0, 2, 3}, {4, 5, 7, 6}}};
    for (unsigned side = 0; side < loops.size(); ++side) {
        if ((faces & (1U << side)) == 0) continue;
        const auto& loop = loops[side];
        quad(corners[loop[0]], corners[loop[1]], corners[loop[2]], corners[loop[3]], paint);
    }
}

void MeshBuilder::beam(const Vec3& from, const Vec3& to, Vec2 section, const Paint& paint, Ends ends) const {
    const Vec3 along = normalize_or(to - from, world_up);
    const Vec3 across = level_across(along);
    // Built along x, so that the grain of a pattern follows the bar.
    const Mat3 turn(along, glm::cross(along, across), -across);
    const Vec3 half{0, section.y / 2, section.x / 2};
    const Faces faces = ends == Ends::capped ? face::all : face::all & ~(face::left | face::right);
    Paint shifted = paint;
    shifted.uv_offset += Vec2(from.x + from.z, from.y);
    at(from, turn).box({-half, half + Vec3(glm::distance(from, to), 0, 0)}, shifted, faces);
}

void MeshBuilder::prism(std::span<const Vec2> outline, float back_z, float front_z, const Paint& paint,
                        Faces faces) const {
    std::vector<Vec3> front;
    std::vector<Vec3> back;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 from = outline[index];
        const Vec2 to = outline[(index + 1) % outline.size()];
        front.emplace_back(from, front_z);
        back.emplace_back(outline[(outline.size() - index) % outline.size()], back_z);
        const Vec2 run = to - from;
        const Faces level = run.x > 0 ? face::bottom : face::top;
        const Faces upright = run.y > 0 ? face::right : face::left;
        if ((faces & (std::abs(run.x) > std::abs(run.y) ? level : upright)) == 0) continue;
        quad({from, back_z}, {to, back_z}, {to, front_z}, {from, front_z}, paint);
    }
    if ((faces & face::front) != 0) polygon(front, paint);
    if ((faces & face::back) != 0) polygon(back, paint);
}

void MeshBuilder::loft(std::span<const Vec3> rings, int ring_size, const Paint& paint, Shading shading,
                       Ends ends) const {
    const auto size = static_cast<std::size_t>(ring_size);
    if (shading == Shading::smooth) {
        smooth_skin(rings, size, paint);
    } else {
        for (std::size_t index = 0; index + size < rings.size(); ++index) {
            const std::size_t next = index - index % size + (index + 1) % size;
            quad(rings[index], rings[next], rings[next + size], rings[index + size], paint);
        }
    }
    if (ends == Ends::open) return;
    std::vector<Vec3> first(rings.begin(), rings.begin() + ring_size);
    std::reverse(first.begin(), first.end());
    polygon(first, paint);
    polygon(rings.last(size), paint);
}

void MeshBuilder::smooth_skin(std::span<const Vec3> rings, std::size_t ring_size, const Paint& paint) const {
    const std::size_t ring_count = rings.size() / ring_size;
    const auto point = [&](std::size_t ring, std::size_t side) { return rings[ring * ring_size + side % ring_size]; };
    const Mat3 normal_turn = cofactors(frame_);
    const auto first = static_cast<std::uint32_t>(mesh_->vertices.size());
    const float side_m = glm::distance(point(ring_count / 2, 0), point(ring_count / 2, 1));
    float along_m = 0;
    for (std::size_t ring = 0; ring < ring_count; ++ring) {
        const std::size_t before = ring == 0 ? 0 : ring - 1;
        const std::size_t after = std::min(ring + 1, ring_count - 1);
        along_m += glm::distance(point(ring, 0), point(before, 0));
        // The seam's vertices are doubled, since u does not wrap there.
        for (std::size_t side = 0; side <= ring_size; ++side) {
            Vec3 round(0);  // summed over the neighbouring rings, so that one shrunk to a point still has a normal
            for (const std::size_t near : {before, ring, after}) {
                round += point(near, side + 1) - point(near, side + ring_size - 1);
            }
            const Vec3 facing = glm::cross(round, point(after, side) - point(before, side));
            mesh_->vertices.push_back(paint.vertex(transform_point(frame_, point(ring, side)),
                                                   normalize_or(normal_turn * facing, world_up),
                                                   {static_cast<float>(side) * side_m, along_m}));
        }
    }
    const auto stride = static_cast<std::uint32_t>(ring_size + 1);
    for (std::uint32_t ring = 0; ring + 1 < ring_count; ++ring) {
        for (std::uint32_t side = 0; side < ring_size; ++side) {
            const std::uint32_t low = first + ring * stride + side;
            const std::uint32_t high = low + stride;
            if (point(ring, side) != point(ring, side + 1)) {
                mesh_->indices.insert(mesh_->indices.end(), {low, low + 1, high + 1});
            }
            if (point(ring + 1, side) != point(ring + 1, side + 1)) {
                mesh_->indices.insert(mesh_->indices.end(), {low, high + 1, high});
            }
        }
    }
}

void MeshBuilder::tube(std::span<const TubePoint> path, int sides, const Paint& paint, Shading shading,
                       Ends ends) const {
    std::vector<Vec3> rings;
    rings.reserve(path.size() * sides);
    Vec3 across(0);
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec3& before = path[index == 0 ? 0 : index - 1].position;
        const Vec3& after = path[std::min(index + 1, path.size() - 1)].position;
        const Vec3 along = normalize_or(after - before, world_up);
        // Carried from ring to ring, so that the tube does not twist at a bend.
        across = normalize_or(across - along * glm::dot(across, along), level_across(along));
        const Vec3 upward = glm::cross(along, across);
        for (int side = 0; side < sides; ++side) {
            const float angle = 2 * pi * (static_cast<float>(side) + 0.5f) / static_cast<float>(sides);
            rings.push_back(path[index].position +
                            (across * cosine(angle) + upward * sine(angle)) * path[index].radius_m);
        }
    }
    loft(rings, sides, paint, shading, ends);
}

void MeshBuilder::tube(const TubePoint& from, const TubePoint& to, int sides, const Paint& paint, Shading shading,
                       Ends ends) const {
    tube(std::array{from, to}, sides, paint, shading, ends);
}

void MeshBuilder::ellipsoid(const Vec3& centre, const Vec3& radii, int sides, const Paint& paint,
                            Shading shading) const {
    const int bands = std::max(2, (sides + 1) / 2);
    std::vector<TubePoint> path;
    for (int ring = 0; ring <= bands; ++ring) {
        const float angle = pi * static_cast<float>(ring) / static_cast<float>(bands);
        path.push_back({{0, -cosine(angle), 0}, ring == 0 || ring == bands ? 0 : sine(angle)});
    }
    at(centre, Mat3(1), radii).tube(path, sides, paint, shading, Ends::open);
}

}  // namespace tidefold
