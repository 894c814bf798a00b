#pragma once

#include <cstdint>

#include "tidefold/simulation/collision/face.hpp"
#include "tidefold/simulation/fold/zone.hpp"

namespace tidefold {

enum class Stance : std::uint8_t { airborne, grounded, hanging, climbing };

/// What a body stands on, or last stood on.
struct Footing {
    Vec3 normal{0, 1, 0};
    Surface surface = Surface::stone;
    SolidId solid = no_solid;
    float foothold_m = 0;    // above the feet: the last firm contact, from which a step's height is measured
    bool firm = true;        // false while rolling over the edge of a step
    bool projected = false;  // at another depth, with the body's own floor less than a step below
};

/// What a body hangs from or climbs.
struct Ledge {
    Vec3 point{0};         // on the edge, between the hands
    Vec3 normal{0, 0, 1};  // level, out from the wall
    SolidId solid = no_solid;
    float climbed = 0;  // from 0 to 1 over a climb
};

/// A stretch of depth. A point's depth is its dot product with the depth axis.
struct DepthRange {
    float least = 0;
    float most = 0;

    [[nodiscard]] bool contains(float depth) const { return depth >= least && depth <= most; }
};

/// All but `flat` keep their last values while deep, so that a view can finish unfolding.
struct FoldState {
    bool flat = false;
    Vec3 depth_axis{0, 0, -1};  // the way that the flat view looks
    int zone = no_zone;         // `no_zone` while flat means that the level has none
    DepthRange zone_depths;
    DepthRange run;  // the free run of the capsule's axis; the solids that end it are a radius further out

    [[nodiscard]] Vec3 lane() const { return lane_of(depth_axis); }
    [[nodiscard]] float depth_of(const Vec3& point) const { return glm::dot(point, depth_axis); }
};

/// All the state of one mover. `Body{.feet = place}` is ready to step.
struct Body {
    Vec3 feet{0};      // a centimetre above the floor when standing
    Vec3 velocity{0};  // its own, on top of `carried`; level while grounded
    Vec3 carried{0};   // from the platform that it rides or jumped from
    float yaw = 0;     // the way that it faces
    Stance stance = Stance::airborne;
    Footing ground;
    Ledge ledge;
    FoldState fold;

    int stance_ticks = 0;  // since the stance last changed
    int coyote_ticks = 0;  // these three count down
    int jump_buffer_ticks = 0;
    int regrab_ticks = 0;
    bool jumping = false;     // in the air by its own jump, so the button still shapes the arc
    bool air_jumped = false;  // since it last stood or hung; not among `each_field`, which older hashes hold
    bool may_overlap = true;  // a solid of one state may have appeared round it, and is intangible until left

    [[nodiscard]] bool grounded() const { return stance == Stance::grounded; }
    [[nodiscard]] bool on_ledge() const { return stance == Stance::hanging || stance == Stance::climbing; }

    /// Follows a move of the origin that adds `offset` to every position.
    void shift(const Vec3& offset);

    /// Calls `visit` with each field, as a bool, an int, a float or a Vec3.
    template <typename Visit>
    void each_field(Visit&& visit) const {
        for (const Vec3& vector : {feet, velocity, carried, ground.normal, ledge.point, ledge.normal, fold.depth_axis})
            visit(vector);
        for (const float number : {yaw, ground.foothold_m, ledge.climbed, fold.zone_depths.least, fold.zone_depths.most,
                                   fold.run.least, fold.run.most})
            visit(number);
        for (const int whole : {static_cast<int>(stance), static_cast<int>(ground.surface), ground.solid, ledge.solid,
                                fold.zone, stance_ticks, coyote_ticks, jump_buffer_ticks, regrab_ticks})
            visit(whole);
        for (const bool flag : {ground.firm, ground.projected, fold.flat, jumping, may_overlap}) visit(flag);
    }
};

}  // namespace tidefold
