#include "tidefold/render/occlusion_buffer.hpp"

#include <algorithm>
#include <span>

namespace tidefold {
namespace {

constexpr int cell_texels = 4;
/// An occluder may be snapped half a texel one way; the rest allows for rounding.
constexpr float occluder_slack_cells = 0.6f / cell_texels;
/// What is tested may be snapped too, and a leaf or a line is never under a texel or two across.
constexpr float tested_slack_cells = 2.0f / cell_texels;
/// Keeps a face from hiding itself, or what lies flat on it.
constexpr float least_gap_m = 0.1f;

struct Polygon {
    std::array<Vec3, 6> corners{};
    int count = 0;
};

Polygon beyond_near_plane(const std::array<Vec3, 4>& quad, float near_m) {
    Polygon kept;
    for (std::size_t index = 0; index < quad.size(); ++index) {
        const Vec3& from = quad[index];
        const Vec3& to = quad[(index + 1) % quad.size()];
        if (from.z >= near_m) kept.corners[kept.count++] = from;
        if ((from.z >= near_m) != (to.z >= near_m)) {
            kept.corners[kept.count++] = glm::mix(from, to, (near_m - from.z) / (to.z - from.z));
        }
    }
    return kept;
}

}  // namespace

void OcclusionBuffer::reset(const Projection& projection) {
    projection_ = projection;
    size_ = (projection.size + cell_texels - 1) / cell_texels;
    depths_.assign(static_cast<std::size_t>(size_.x) * size_.y, 0);
}

Vec2 OcclusionBuffer::to_cells(Vec2 texels) const {
    return (texels + Vec2(projection_.size) * 0.5f) / static_cast<float>(cell_texels);
}

void OcclusionBuffer::add(const std::array<Vec3, 4>& corners, float push_m) {
    Polygon polygon = beyond_near_plane(corners, projection_.near_m + least_gap_m);
    if (polygon.count < 3) return;
    const std::span<Vec3> points(polygon.corners.data(), polygon.count);
    Bounds extent;
    for (Vec3& point : points) {
        const Vec4 clip = projection_.to_clip(point, push_m);
        point = {to_cells(Vec2(clip) / clip.w), clip.z / clip.w};
        extent.include(point);
    }
    Vec3 normal(0);
    for (std::size_t index = 2; index < points.size(); ++index) {
        normal += glm::cross(points[index - 1] - points[0], points[index] - points[0]);
    }
    constexpr float least_area_cells = 6;
    if (normal.z < 2 * least_area_cells) return;

    constexpr float reach = 0.5f + occluder_slack_cells;
    const Vec2 slope = -Vec2(normal) / normal.z;
    const float base =
        points[0].z - glm::dot(slope, Vec2(points[0]) - 0.5f) - reach * (std::abs(slope.x) + std::abs(slope.y));
    const Vec2 rows = glm::clamp(Vec2(extent.min.y, extent.max.y), 0.0f, static_cast<float>(size_.y));
    for (int row = static_cast<int>(rows.x); row < static_cast<int>(rows.y); ++row) {
        const auto y = static_cast<float>(row);
        float left = 0;
        auto right = static_cast<float>(size_.x - 1);
        for (std::size_t index = 0; index < points.size(); ++index) {
            const Vec2 from(points[index]);
            const Vec2 edge = Vec2(points[(index + 1) % points.size()]) - from;
            // The cell in column x is inside this edge where x * edge.y <= room.
            const float room =
                edge.x * (y + 0.5f - from.y) + edge.y * (from.x - 0.5f) - reach * (std::abs(edge.x) + std::abs(edge.y));
            if (edge.y > 0) right = std::min(right, room / edge.y);
            if (edge.y < 0) left = std::max(left, room / edge.y);
            if (edge.y == 0 && room < 0) right = -1;
        }
        if (left > right) continue;
        float* cells = &depths_[static_cast<std::size_t>(row) * size_.x];
        for (int column = static_cast<int>(std::ceil(left)); column <= static_cast<int>(right); ++column) {
            cells[column] = std::max(cells[column], base + slope.y * y + slope.x * static_cast<float>(column));
        }
    }
}

bool OcclusionBuffer::hides(const Bounds& seen, float push_m) const {
    const float nearest_m = seen.min.z - least_gap_m;
    if (nearest_m <= projection_.near_m) return false;
    const float near_scale = projection_.texels_per_m / projection_.shrink_at(seen.min.z);
    const float far_scale = projection_.texels_per_m / projection_.shrink_at(seen.max.z);
    const Vec2 low = to_cells(glm::min(Vec2(seen.min) * near_scale, Vec2(seen.min) * far_scale));
    const Vec2 high = to_cells(glm::max(Vec2(seen.max) * near_scale, Vec2(seen.max) * far_scale));
    const Int2 first(glm::clamp(low - tested_slack_cells, Vec2(0), Vec2(size_ - 1)));
    const Int2 last(glm::clamp(high + tested_slack_cells, Vec2(0), Vec2(size_ - 1)));

    const Vec4 clip = projection_.to_clip({0, 0, nearest_m}, push_m);
    const float depth = clip.z / clip.w;
    for (int row = last.y; row >= first.y; --row) {
        const float* cells = &depths_[static_cast<std::size_t>(row) * size_.x];
        if (std::any_of(cells + first.x, cells + last.x + 1, [depth](float held) { return held <= depth; }))
            return false;
    }
    return true;
}

}  // namespace tidefold
