#include "tidefold/simulation/camera/rigs.hpp"

#include <algorithm>

#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

constexpr float steepest_boom = radians(88);
constexpr float least_depth_m = 0.01f;
/// The near plane's corners reach this share of the way to the edge of the room round the eye.
constexpr float corner_reach = 0.9f;
/// The lead swings by this for each metre run, so that a shuffle on a ledge hardly moves the picture.
constexpr float lead_per_m = 0.8f;

/// A blend of two ticks can cut a corner, and a solid can appear round a body, so the head is not always clear.
Vec3 clear_of_solids(Vec3 centre, float radius_m, const Surroundings& surroundings, const Filter& filter) {
    constexpr int most_walls = 4;
    for (int wall = 0; wall < most_walls; ++wall) {
        const auto overlap = overlap_sphere(surroundings, centre, radius_m, filter);
        if (!overlap) break;
        centre += overlap->normal * (overlap->depth_m + 0.001f);
    }
    return centre;
}

float free_share(const Vec3& root, const Vec3& boom, float radius_m, const Surroundings& surroundings,
                 const Filter& filter) {
    const auto hit = sweep_sphere(surroundings, root, radius_m, boom, filter);
    return hit ? hit->share : 1;
}

/// Whether the eye has room, and whatever is in the way is slender enough to see past on both sides.
bool sees_round(const Vec3& root, const Vec3& boom, const Surroundings& surroundings, const Filter& filter,
                const BoomTuning& tuning) {
    const Vec3 eye = root + boom;
    const Vec3 aside = lane_of(normalize_or(horizontal(boom), {1, 0, 0})) * (tuning.slender_m + tuning.radius_m);
    const auto blocked = [&](const Vec3& from, const Vec3& motion) {
        return cast_ray(surroundings, from, motion, filter).has_value();
    };
    // Faces are hollow, so the way in from each side is what shows that the eye is not wholly inside something.
    const auto open = [&](const Vec3& side) { return !blocked(root + side, boom) && !blocked(eye + side, -side); };
    return open(aside) && open(-aside) && !overlap_sphere(surroundings, eye, tuning.radius_m, filter);
}

}  // namespace

Framing BoomRig::advance(const Follower& follower, const LookAngles& look, const Surroundings& surroundings,
                         const Filter& filter, float elapsed_s, const BoomTuning& tuning) {
    const float boom_pitch = std::clamp(look.pitch - tuning.rise, -steepest_boom, steepest_boom);
    const Vec3 root = clear_of_solids(follower.head(), tuning.radius_m, surroundings, filter);
    nudge_ = root - follower.head();
    // A short boom must still point backwards.
    const Vec3 lag = no_longer_than(follower.lag(), tuning.length_m / 2);
    const Vec3 boom = lag - direction_of(look.yaw, boom_pitch) * tuning.length_m;

    const float length_m = glm::length(boom);
    const float clear_share = free_share(root, boom, tuning.radius_m, surroundings, filter);
    const Reach before = reach_;
    reach_ = before.extended(clear_share, length_m, elapsed_s, tuning);
    if (clear_share < 1) {
        // A pole that passes between is less of a shock than a jump to the near side of it.
        Filter solids_only = filter;
        solids_only.backdrop = false;
        const Reach past = before.extended(free_share(root, boom, tuning.radius_m, surroundings, solids_only), length_m,
                                           elapsed_s, tuning);
        if (past.share > reach_.share && sees_round(root, boom * past.share, surroundings, filter, tuning))
            reach_ = past;
    }

    // Close in, the lens dips to keep the feet in the picture.
    const float dip = tuning.close_look_down * (1 - reach_.share);
    dip_ = glm::mix(dip_.value_or(dip), dip, approach_share(elapsed_s, tuning.ease_half_life_s));

    Framing framing{.yaw = look.yaw,
                    .pitch = std::max(boom_pitch + tuning.rise - tuning.look_down - *dip_, -steepest_boom),
                    .lens = sine(tuning.field_of_view / 2) / cosine(tuning.field_of_view / 2)};
    const Vec3 eye_to_root = -boom * std::max(reach_.share, least_depth_m / length_m);
    const Vec3 seen = eye_to_root * Viewpoint{.yaw = framing.yaw, .pitch = framing.pitch}.axes();
    const float depth_m = std::max(seen.z, least_depth_m / 10);
    const float corner_per_m = std::sqrt(1 + square(framing.lens) * (1 + square(widest_aspect)));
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
