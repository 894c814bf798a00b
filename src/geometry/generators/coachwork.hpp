// The shape of a vehicle, and what is done to one that has been stripped.
#pragma once

#include "tidefold/geometry/generators/debris.hpp"

namespace tidefold {

/// Lengths are along x from the middle, with the nose at +X.
struct Coachwork {
    Vec3 size;
    float belt_m;     // the top of the bonnet, and the foot of the windows
    Vec2 cabin_foot;  // its rear and its front
    Vec2 cabin_roof;
    float tuck_m;  // how much narrower each side is at the roof
    float wheel_m;
    float axle_m;
    int windows;
    int blind_windows;  // counted from the rear

    [[nodiscard]] Corners cabin() const;
    /// The share of the cabin's height at which its windows end.
    [[nodiscard]] float window_head() const { return size.y > 2 ? 0.74f : 0.92f; }
    /// Where a side window begins and ends, as shares of the cabin's length from its rear.
    [[nodiscard]] Vec2 window_span(int window) const;
};

/// Anticlockwise from its lower left corner.
using CoachFace = std::array<Vec3, 4>;

/// The part of a face between two shares of its width and height, lifted clear of it.
[[nodiscard]] CoachFace patch_of(const CoachFace& quad, Vec2 least, Vec2 most, float lift_m = decal_m);

/// The cabin's walls as frames that can be seen through, with its seats and what is left of its glass.
void build_gutted_cabin(const Site& site, const Coachwork& car, const Paint& paint);
/// `flank` is the plane of one side, and `nose` the sign of x at the front as that side is seen.
void add_open_door(const Site& flank, const Coachwork& car, float nose, float angle, const Paint& paint);
void add_sprung_bonnet(const Site& site, const Coachwork& car, float angle, const Paint& paint);

}  // namespace tidefold
