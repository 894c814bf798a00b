#include "tidefold/simulation/camera/camera.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// The flat view's near plane is at least this far before the head, so that it never cuts the body.
constexpr float least_flat_near_m = 1;
/// In the move, the near plane keeps this share of the eye's distance between itself and the eye.
constexpr float least_near_gap = 0.005f;

}  // namespace

Camera::Camera(const Body& body, const LookAngles& look, const Surroundings& surroundings, const CameraTuning& tuning,
               const std::optional<Quarry>& quarry)
    : tuning_(tuning),
      follower_(body, tuning.follow),
      side_(body.fold.depth_axis, glm::dot(direction_of(body.yaw), body.fold.lane()), tuning.side),
      move_(body.fold.flat) {
    advance(body, look, surroundings, 0, quarry);
}

void Camera::advance(const Body& body, const LookAngles& look, const Surroundings& surroundings, float elapsed_s,
                     const std::optional<Quarry>& quarry) {
    const float amount_before = move_.amount();
    move_.advance(body.fold.flat, elapsed_s, tuning_.fold);
    follower_.advance(body, elapsed_s, tuning_.follow);
    // A fold starts with no lead, so that the body keeps its place on the screen.
    if (amount_before == 0) side_ = SideRig(body.fold.depth_axis, 0, tuning_.side);

    const LookAngles aimed = lock_.advance(body, follower_, look, quarry, surroundings, elapsed_s, tuning_);
    BoomTuning boom = tuning_.boom;
    boom.length_m += lock_.extra_length_m();
    const BoomLens lens = boom_.advance(follower_, aimed, surroundings, {.flat = body.fold.flat},
                                        lock_.limits(tuning_.lock), elapsed_s, boom);
    const Vec3 eye = follower_.head() + boom_.nudge() - lens.eye_to_root;
    const Framing deep = lock_.fit(lens, eye, body, quarry, elapsed_s, tuning_.lock).framing(boom);
    if (quarry) side_.rest_lead();
    Framing flat =
        side_.advance(follower_, body.fold.depth_axis, tuning_.follow.head_height_m, elapsed_s, tuning_.side);
    lean_.advance(body.feet + world_up * follower_.lag().y, body.fold.lane(), quarry, amount_before > 0, elapsed_s,
                  tuning_);
    flat = lean_.leaned(flat, tuning_.side);
    const bool midway = amount_before > 0 && amount_before < 1;
    const float swing_before = midway ? swing_ : 0;
    swing_ = swing_before + wrap_angle(flat.yaw - deep.yaw - swing_before);
    flat.near_m = std::max(deep.near_m, least_flat_near_m);
    // Counted back from the flat yaw, which is then exact when the move ends.
    Framing start = deep;
    if (move_.amount() > 0) start.yaw = flat.yaw - swing_;

    viewpoint_ = mix(start, flat, move_.amount()).viewpoint(follower_.head() + boom_.nudge() * (1 - move_.amount()));
    if (viewpoint_.convergence > 0) {
        viewpoint_.near_m = std::max(viewpoint_.near_m, (least_near_gap - 1) / viewpoint_.convergence);
    }
}

float Camera::subject_visibility() const {
    if (viewpoint_.convergence == 0) return 1;
    return ease_between(tuning_.boom.fade_to_m, tuning_.boom.fade_from_m, 1 / viewpoint_.convergence);
}

}  // namespace tidefold
