// What shaders/sway.glsl is told of the wind.
#pragma once

#include "tidefold/geometry/model.hpp"

namespace tidefold {

struct WindFrame;

/// The wind at one object. Phases are those at its origin, so the shader adds only small numbers to them.
/// The defaults move nothing.
struct SwayRecord {
    Vec4 push_lift_gusts{0};           // metres along x and z, and up, for noise of 1; the strength of gusts
    Vec4 eddy_flutter{0};              // where it lies in each of the two noises
    Vec4 wader_phase{0, -1e6f, 0, 0};  // the feet that it bends away from, from its origin; the gusts' phase
    Vec4 front_spacing_wave{0};        // that phase's change by x and z; the gusts' spacing; a ripple's phase
    Vec4 heading_scale_bias{0};        // the push as a unit vector; eddies to the metre; the noise's bias

    friend bool operator==(const SwayRecord&, const SwayRecord&) = default;
};

/// Both distances are for a vertex of full weight.
struct Swaying {
    SwayRecord record;
    float reach_m = 0;  // it moves no further than this
    float usual_m = 0;  // and seldom further than this
};

/// For an object with this origin, which fills `box` in the world.
[[nodiscard]] Swaying swaying_of(const WindFrame& frame, float time_s, const Sway& sway, const Vec3& origin,
                                 const Bounds& box);

}  // namespace tidefold
