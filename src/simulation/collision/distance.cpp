#include "tidefold/simulation/collision/distance.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr float tolerance_m = 2e-5f;
constexpr float least_approach_m = 1e-6f;  // over the whole motion; below this it is rounding
constexpr int most_newton_steps = 24;

struct Nearest {
    Vec3 point;   // relative to the base
    Vec3 offset;  // from there to the segment
    float squared;
    bool interior;
};

inline Nearest nearest_on_edge(float length_m, const Vec3& start, const Vec3& end) {
    const Vec3 along = end - start;
    const float level_squared = along.x * along.x + along.z * along.z;
    float share = level_squared > 1e-12f ? saturate(-(start.x * along.x + start.z * along.z) / level_squared) : 0;
    const float height = start.y + along.y * share;
    if (height < 0 || height > length_m) {
        const Vec3 to_end = Vec3(0, height < 0 ? 0 : length_m, 0) - start;
        const float squared = level_squared + along.y * along.y;
        share = squared > 1e-12f ? saturate(glm::dot(to_end, along) / squared) : 0;
    }
    const Vec3 point = start + along * share;
    const Vec3 offset(-point.x, std::clamp(point.y, 0.0f, length_m) - point.y, -point.z);
    return {point, offset, length_squared(offset), share > 0 && share < 1};
}

Gap gap_of(const Nearest& nearest, const Vec3& base, const Vec3& fallback, bool interior) {
    const float distance = std::sqrt(nearest.squared);
    return {base + nearest.point, distance > 1e-6f ? nearest.offset * (1 / distance) : fallback, distance, interior};
}

/// The segment's distance from a face's plane, and the plane's normal on that side. Zero where they cross.
struct PlaneGap {
    float distance_m;
    Vec3 normal;
    float height_m;  // above the base, of the segment's nearest point
};

inline PlaneGap gap_to_plane(const Vec3& base, float length_m, const Face& face) {
    const float low = glm::dot(face.normal, base - face.corners[0]);
    const float high = low + face.normal.y * length_m;
    const Vec3 normal = low + high >= 0 ? face.normal : -face.normal;
    if ((low < 0) != (high < 0)) return {0, normal, length_m * low / (low - high)};
    // On a wall that is upright but for rounding, the lower end always wins.
    if (std::abs(low) <= std::abs(high) + 1e-6f) return {std::abs(low), normal, 0};
    return {std::abs(high), normal, length_m};
}

/// Whether a point in a face's plane lies within its edges.
inline bool is_within(const Face& face, const Vec3& point) {
    const auto inside = [&](const Vec3& start, const Vec3& end) {
        return glm::dot(glm::cross(end - start, point - start), face.normal) >= 0;
    };
    const auto& [first, second, third] = face.corners;
    return inside(first, second) && inside(second, third) && inside(third, first);
}

Gap gap_to_face(const Vec3& base, float length_m, const Face& face) {
    const PlaneGap plane = gap_to_plane(base, length_m, face);
    const Vec3 foot = base + Vec3(0, plane.height_m, 0) - plane.normal * plane.distance_m;
    if (is_within(face, foot)) return {foot, plane.normal, plane.distance_m, true};

    const Vec3 first = face.corners[0] - base;
    const Vec3 second = face.corners[1] - base;
    const Vec3 third = face.corners[2] - base;
    Nearest nearest = nearest_on_edge(length_m, first, second);
    for (const Nearest& other : {nearest_on_edge(length_m, second, third), nearest_on_edge(length_m, third, first)}) {
        if (other.squared < nearest.squared) nearest = other;
    }
    return gap_of(nearest, base, plane.normal, false);
}

}  // namespace

Gap gap_to_edge(const Vec3& base, float length_m, const Vec3& start, const Vec3& end) {
    const Nearest nearest = nearest_on_edge(length_m, start - base, end - base);
    return gap_of(nearest, base, world_up, nearest.interior);
}

std::optional<Gap> gap_within(const Pill& pill, const Face& face, float reach_m) {
    if (gap_to_plane(pill.base, pill.length_m, face).distance_m >= reach_m) return {};
    const Gap gap = gap_to_face(pill.base, pill.length_m, face);
    if (gap.distance_m >= reach_m) return {};
    return gap;
}

// It looks for the moment of sinking in by a graze, then steps back to the moment of touching.
template <typename Measure>
std::optional<Sweep::Touch> Sweep::search(float share, const Measure& measure) const {
    const float latest = first_ ? std::min(first_->order, 1.0f) : 1;
    for (int step = 0; share <= latest; ++step) {
        const Gap gap = measure(pill_.base + motion_ * share);
        const float approach = -glm::dot(gap.normal, motion_);
        if (approach <= least_approach_m) return {};
        const float room = gap.distance_m - (pill_.radius_m - graze_m);
        if (room > tolerance_m && step < most_newton_steps) {
            share += room / approach;
            continue;
        }
        // Where a face and an edge of it tie, the face has the truer normal.
        const float order = share + (room + (gap.interior ? 0 : 2 * tolerance_m)) / approach;
        if (first_ && order >= first_->order) return {};
        return Touch{gap, std::max(0.0f, share + (room - graze_m) / approach), order};
    }
    return {};
}

std::optional<Sweep::Touch> Sweep::against(const Face& face) const {
    const PlaneGap plane = gap_to_plane(pill_.base, pill_.length_m, face);
    const float room = plane.distance_m - (pill_.radius_m - graze_m);
    const float approach = -glm::dot(plane.normal, motion_);
    if (room > 0 && approach <= room) return {};
    return search(room > 0 ? room / approach : 0,
                  [&](const Vec3& base) { return gap_to_face(base, pill_.length_m, face); });
}

std::optional<Sweep::Touch> Sweep::against(const Vec3& start, const Vec3& end) const {
    return search(0, [&](const Vec3& base) { return gap_to_edge(base, pill_.length_m, start, end); });
}

}  // namespace tidefold
