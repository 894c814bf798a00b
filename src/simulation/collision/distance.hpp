// The narrow phase. Every shape is an upright segment with a radius, and every sweep is a search along a distance
// that is convex in time: a Newton step on it can never pass a contact, so nothing tunnels at any speed.
#pragma once

#include <algorithm>
#include <optional>

#include "tidefold/simulation/collision/collision_mesh.hpp"

namespace tidefold {

/// A sweep ignores whatever it would sink into by less than this, so that the seams of a flat floor or wall are not
/// obstacles.
inline constexpr float graze_m = 0.0005f;

/// The points within `radius_m` of a segment that rises `length_m` from `base`.
struct Pill {
    Vec3 base{0};
    float length_m = 0;
    float radius_m = 0;

    static Pill of(const Vec3& feet, const Capsule& capsule, float skin_m = 0) {
        return {feet + Vec3(0, capsule.radius_m, 0), std::max(0.0f, capsule.height_m - 2 * capsule.radius_m),
                capsule.radius_m + skin_m};
    }

    [[nodiscard]] Bounds bounds(const Vec3& motion = Vec3(0)) const {
        return {base + glm::min(motion, Vec3(0)) - radius_m,
                base + glm::max(motion, Vec3(0)) + Vec3(radius_m, radius_m + length_m, radius_m)};
    }
};

/// From something to a pill's segment, by the shortest way.
struct Gap {
    Vec3 point;
    Vec3 normal;
    float distance_m;
    bool interior;  // away from the edges of a face, or from the ends of an edge
};

Gap gap_to_edge(const Vec3& base, float length_m, const Vec3& start, const Vec3& end);
Gap gap_to_face(const Vec3& base, float length_m, const Face& face);

/// How far the pill is sunk into the face, if that is more than `least_m`.
std::optional<Gap> sunk_into(const Pill& pill, const NearFace& face, float least_m);

/// Finds the first contact of a moving pill among whatever it is shown.
class Sweep {
public:
    Sweep(const Pill& pill, const Vec3& motion);

    struct Touch {
        Gap gap;
        float share;
        float order;  // lower is sooner; allows for the error in `share`
    };

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }

    /// These give a touch only if it is sooner than the one kept.
    [[nodiscard]] std::optional<Touch> against(const Face& face) const;
    [[nodiscard]] std::optional<Touch> against(const Vec3& start, const Vec3& end) const;

    void keep(const Touch& touch) { first_ = touch; }
    /// Keeps the face's touch if it is the soonest yet.
    bool meet(const NearFace& face);
    /// Carries on from another sweep of the same motion.
    void follow(const Sweep& other) { first_ = other.first_; }

    [[nodiscard]] const std::optional<Touch>& first() const { return first_; }

private:
    template <typename Measure>
    std::optional<Touch> search(float share, const Measure& measure) const;

    Pill pill_;
    Vec3 motion_;
    Bounds bounds_;
    std::optional<Touch> first_;
};

}  // namespace tidefold
