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

    /// Round all that the segment passes through. What is a radius from this box cannot be touched.
    [[nodiscard]] QuickBox core(const Vec3& motion = Vec3(0)) const {
        const Four start = four_of(base);
        const Four end = start + four_of(motion);
        return {least_of(start, end), most_of(start, end) + Four{0, length_m, 0, 0}};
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
std::optional<Gap> gap_within(const Pill& pill, const Face& face, float reach_m);

/// The gap, if the pill is sunk into the face by more than `least_m`.
inline std::optional<Gap> sunk_into(const Pill& pill, const NearFace& face, float least_m) {
    const float reach_m = pill.radius_m - least_m;
    if (!face.bounds.is_within(reach_m, pill.core())) return {};
    return gap_within(pill, face, reach_m);
}

/// Finds the first contact of a moving pill among whatever it is shown.
class Sweep {
public:
    Sweep(const Pill& pill, const Vec3& motion) : pill_(pill), motion_(motion), core_(pill.core(motion)) {}

    struct Touch {
        Gap gap;
        float share;
        float order;  // lower is sooner; allows for the error in `share`
    };

    [[nodiscard]] Bounds bounds() const { return pill_.bounds(motion_); }
    /// False if nothing in the box can be touched sooner than what is kept.
    [[nodiscard]] bool may_touch(const QuickBox& box) const {
        return box.is_within(pill_.radius_m - graze_m / 2, core_);
    }

    /// These give a touch only if it is sooner than the one kept.
    [[nodiscard]] std::optional<Touch> against(const Face& face) const;
    [[nodiscard]] std::optional<Touch> against(const Vec3& start, const Vec3& end) const;

    void keep(const Touch& touch) {
        first_ = touch;
        core_ = pill_.core(motion_ * saturate(touch.order));
    }
    /// Keeps the face's touch if it is the soonest yet.
    bool meet(const NearFace& face) {
        if (!may_touch(face.bounds)) return false;
        const std::optional<Touch> touch = against(face);
        if (touch) keep(*touch);
        return touch.has_value();
    }
    /// Carries on from another sweep of the same motion.
    void follow(const Sweep& other) {
        if (other.first_) keep(*other.first_);
    }

    [[nodiscard]] const std::optional<Touch>& first() const { return first_; }

private:
    template <typename Measure>
    std::optional<Touch> search(float share, const Measure& measure) const;

    Pill pill_;
    Vec3 motion_;
    QuickBox core_;
    std::optional<Touch> first_;
};

}  // namespace tidefold
