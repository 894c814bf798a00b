#include "tidefold/simulation/camera/rigs.hpp"

#include <algorithm>

namespace tidefold {
namespace {

constexpr float least_depth_m = 0.01f;
/// The near plane's corners reach this share of the way to the edge of the room round the eye.
constexpr float corner_reach = 0.9f;
/// The lead swings by this for each metre run, so that a shuffle on a ledge hardly moves the picture.
constexpr float lead_per_m = 0.8f;

/// The lens dips by this share of the crane's lift. The rest puts the subject low in the picture, and the way ahead in
/// it.
constexpr float dip_per_lift = 0.8f;
/// By this lift the lens is at its widest.
constexpr float high_lift = radians(55);
/// Pulled in nearer than this, the eye can no longer show a fight.
constexpr float crowding_m = 2.4f;
constexpr float draw_in_half_life_s = 0.08f;

}  // namespace

BoomLens BoomRig::advance(const Follower& follower, const LookAngles& look, const Surroundings& surroundings,
                          const Filter& filter, const BoomLimits& limits, float elapsed_s, const BoomTuning& tuning) {
    const BoomSpace space{&surroundings, filter, &tuning};
    // A blend of two ticks can cut a corner, and a solid can appear round a body, so the head is not always clear.
    const Vec3 root = space.clear_of_solids(follower.head());
    nudge_ = root - follower.head();
    crane_.advance(follower, root, look, space, limits.most_rise, elapsed_s);
    const Vec3& boom = crane_.boom();

    const float length_m = glm::length(boom);
    const Reach before = reach_;
    // It starts to draw in before a wall arrives, which leaves little to do at once.
    const float foreseen = crane_.foreseen_share();
    const float most_share =
        std::max(foreseen, glm::mix(before.share, foreseen, approach_share(elapsed_s, draw_in_half_life_s)));
    const auto reach_to = [&](float free) {
        return before.extended(std::min(free, most_share), length_m, elapsed_s, tuning);
    };
    const float clear_share = space.free_share(root, boom);
    reach_ = reach_to(clear_share);
    if (clear_share < 1) {
        // A pole that passes between is less of a shock than a jump to the near side of it.
        const Reach past = reach_to(space.without_backdrop().free_share(root, boom));
        if (past.share > reach_.share && space.sees_round(root, boom * past.share)) reach_ = past;
    }
    const Reach kept = reach_to(before.share);
    const bool screened =
        limits.screened_s > 0 && eye_ && reach_.share < kept.share && reach_.share * length_m < crowding_m;
    screened_s_ = screened ? screened_s_ + elapsed_s : 0;
    // The eye stays out only along a way that it could itself have slid, so it is never inside anything.
    if (screened && screened_s_ < limits.screened_s) {
        const Vec3 eye = root + boom * kept.share;
        if (space.free_share(*eye_, eye - *eye_) == 1 && space.clear_of_solids(eye) == eye) reach_ = kept;
    }
    eye_ = root + boom * reach_.share;

    // Close in, the lens dips to keep the feet in the picture. From above they are in it already.
    const float high = ease_between(0, high_lift, crane_.lift());
    const float dip = tuning.close_look_down * (1 - reach_.share) * (1 - high);
    dip_ = glm::mix(dip_.value_or(dip), dip, approach_share(elapsed_s, tuning.ease_half_life_s));

    const float held_pitch = std::clamp(look.pitch - tuning.rise, -steepest_boom, steepest_boom) + tuning.rise;
    return {.eye_to_root = -boom * std::max(reach_.share, least_depth_m / length_m),
            .yaw = look.yaw,
            .pitch = std::max(held_pitch - tuning.look_down - *dip_ - crane_.lift() * dip_per_lift, -steepest_boom),
            .half_view = (tuning.field_of_view + tuning.crane_widening * high) / 2};
}

Framing BoomLens::framing(const BoomTuning& tuning) const {
    Framing framing{.yaw = yaw, .pitch = pitch, .lens = sine(half_view) / cosine(half_view)};
    const Vec3 seen = eye_to_root * Viewpoint{.yaw = framing.yaw, .pitch = framing.pitch}.axes();
    const float depth_m = std::max(seen.z, least_depth_m / 10);
    const float corner_per_m = std::sqrt(1 + square(framing.lens) * (1 + square(BoomRig::widest_aspect)));
    framing.half_height_m = depth_m * framing.lens;
    framing.place = Vec2(seen) / framing.half_height_m;
    framing.near_m = depth_m - corner_reach * tuning.radius_m / corner_per_m;
    return framing;
}

BoomRig::Reach BoomRig::Reach::extended(float free, float length_m, float elapsed_s, const BoomTuning& tuning) const {
    if (free <= share) return {free, free < 1 ? tuning.hold_s : 0};
    const float easing_s = std::max(0.0f, elapsed_s - hold_s);
    const float eased = (free - share) * approach_share(easing_s, tuning.ease_half_life_s);
    return {share + std::min(eased, tuning.most_ease_speed * easing_s / length_m), std::max(0.0f, hold_s - elapsed_s)};
}

SideRig::SideRig(const Vec3& depth_axis, float heading, const SideTuning& tuning)
    : yaw_{yaw_of(depth_axis)}, wanted_lead_m_(heading * tuning.lead_m), lead_m_{wanted_lead_m_} {}

Framing SideRig::advance(const Follower& follower, const Vec3& depth_axis, float head_height_m, float elapsed_s,
                         const SideTuning& tuning) {
    yaw_.follow(yaw_.value + wrap_angle(yaw_of(depth_axis) - yaw_.value), SpringStep(tuning.turn_hz, 1, elapsed_s));
    const Vec3 right = lane_of(direction_of(yaw_.value));
    wanted_lead_m_ += glm::dot(follower.moved(), right) * lead_per_m;
    wanted_lead_m_ = std::clamp(wanted_lead_m_, -tuning.lead_m, tuning.lead_m);
    lead_m_.follow(wanted_lead_m_, SpringStep(tuning.lead_hz, 1, elapsed_s));

    const float half_height_m = tuning.view_height_m / 2;
    const Vec2 head_to_centre{lead_m_.value + glm::dot(follower.lag(), right),
                              half_height_m - tuning.ground_m - head_height_m + follower.lag().y};
    return {.yaw = yaw_.value, .place = -head_to_centre / half_height_m, .half_height_m = half_height_m};
}

}  // namespace tidefold
