#include "tidefold/view/figure/gait.hpp"

#include <algorithm>

#include "tidefold/core/fields.hpp"

namespace tidefold {
namespace {

constexpr float least_speed = 0.15f;
constexpr float walking_duty = 0.58f;
/// A foot leaves the ground with at least this share of a cycle to swing in.
constexpr float least_swing = 0.2f;
/// A foot at rest is moved when it is further than this from its place. A twist of a radian counts as `twist_m`.
constexpr float tidy_m = 0.1f;
constexpr float twist_m = 0.2f;
/// These are shares of the stance's length.
constexpr float landing_lead = 0.38f;
constexpr float overreach = 0.68f;
constexpr float most_kick_back = 3.6f;
constexpr float most_paw_back = 1.7f;
/// A foot can be put this far above and below the root. Ground is looked for from higher, which finds obstacles too.
constexpr float highest_step_m = 0.6f;
constexpr float lowest_step_m = 0.42f;
constexpr float look_from_m = 1.1f;
/// A foot a metre below the root costs this much of its level reach.
constexpr float reach_per_drop = 0.6f;
constexpr float heel_lift = 0.95f;

std::optional<Hit> ground_under(const Vec3& toe, const Vec3& root, const GroundFinder& ground) {
    const auto hit = ground({toe.x, root.y + look_from_m, toe.z}, look_from_m + lowest_step_m);
    return hit && hit->face_normal.y > 0.5f && hit->point.y < root.y + highest_step_m ? hit : std::nullopt;
}

/// A cubic with a given slope at each end.
Vec3 curve_between(const Vec3& from, const Vec3& leaving, const Vec3& to, const Vec3& arriving, float share) {
    const float rest = 1 - share;
    return glm::mix(from, to, ease_between(0, 1, share)) + (leaving * rest - arriving * share) * (share * rest);
}

}  // namespace

void GaitTuning::describe(Fields& fields) {
    fields.number("walk_steps_per_s", walk_steps_per_s, {0.2f, 10}, "The cadence of the slowest walk.");
    fields.number("steps_per_m", steps_per_m, {0, 2}, "What each m/s adds to the cadence.");
    fields.number("settle_steps_per_s", settle_steps_per_s, {0.2f, 10}, "The cadence of coming to a stand.");
    fields.number("stance_m", stance_m, {0.1f, 10}, "The furthest that the body passes over a planted foot.");
    fields.number("walk_lift_m", walk_lift_m, {0, 2}, "How high a toe is lifted at a walk.");
    fields.number("run_lift_m", run_lift_m, {0, 2}, "How high a toe is lifted at a run.");
    fields.number("run_from_speed", run_from_speed, {0, 50}, "Above this, in m/s, a walk starts to become a run.");
    fields.number("run_at_speed", run_at_speed, {0, 50}, "At this it is wholly a run.");
    if (run_at_speed <= run_from_speed)
        fields.reject("run_at_speed", "it is too slow; make it more than run_from_speed");
}

void Gait::stand(const Walker& walker, const GroundFinder& ground) {
    for (const Side side : left_and_right) {
        feet_[side].place = {.toe = walker.root + walker.stance[side], .yaw = walker.yaw};
        plant(side, walker, ground);
    }
    resting_ = true;
}

void Gait::touch_down(const Walker& walker, const std::array<FootPlace, 2>& feet, const GroundFinder& ground) {
    stride_ = stride_of(walker);
    const bool left_leads = glm::dot(feet[left_side].toe - feet[right_side].toe, walker.velocity) >= 0;
    phase_ = left_leads ? 0 : 0.5f;
    resting_ = false;
    for (const Side side : left_and_right) {
        feet_[side].place = feet[side];
        if (stride_.running > 0.5f && phase_of(side) > 0) {
            lift(side, walker);
        } else {
            plant(side, walker, ground);
        }
    }
}

void Gait::advance(const Walker& walker, const GroundFinder& ground, float elapsed_s) {
    stride_ = stride_of(walker);
    const auto at_rest = [&](Side side) { return planted(side) && misplacement_m(side, walker) < tidy_m; };
    const bool rests = !stride_.moving && at_rest(left_side) && at_rest(right_side);
    if (resting_ && !rests) wake(walker);
    resting_ = rests;
    if (!resting_) phase_ = glm::fract(phase_ + elapsed_s / stride_.cycle_s);

    for (const Side side : left_and_right) {
        if (planted(side)) {
            bear(side, walker);
        } else {
            swing(side, walker, ground, elapsed_s);
        }
    }
}

void Gait::carry(const Mat4& move) {
    const float turn = yaw_of(-Vec3(move[2]));
    for (Foot& foot : feet_) {
        foot.place.toe = transform_point(move, foot.place.toe);
        foot.place.yaw += turn;
        foot.lifted.toe = Mat3(move) * foot.lifted.toe;
        foot.lifted.yaw += turn;
    }
}

Gait::Stride Gait::stride_of(const Walker& walker) const {
    const float speed = glm::length(walker.velocity);
    const float steps_per_s =
        glm::mix(tuning_.settle_steps_per_s, tuning_.walk_steps_per_s + tuning_.steps_per_m * speed,
                 ease_between(least_speed, 4 * least_speed, speed));
    // On a slope the legs spend their reach on height, so the steps are shorter and quicker.
    const float stance_m = tuning_.stance_m / (1 + walker.steepness * 0.3f);
    const float cycle_s = 2 / (steps_per_s * (1 + walker.steepness * 0.5f));
    return {.moving = speed > least_speed,
            .cycle_s = cycle_s,
            .duty = std::min(walking_duty, stance_m / std::max(speed * cycle_s, 1e-3f)),
            .running = ease_between(tuning_.run_from_speed, tuning_.run_at_speed, speed)};
}

float Gait::phase_of(Side side) const {
    return glm::fract(phase_ + (side == left_side ? 0.0f : 0.5f));
}

float Gait::misplacement_m(Side side, const Walker& walker) const {
    const FootPlace& place = feet_[side].place;
    return std::max(glm::length(horizontal(place.toe - walker.root - walker.stance[side])),
                    std::abs(wrap_angle(place.yaw - walker.yaw)) * twist_m);
}

/// Sets the phase so that the foot with further to go steps at once.
void Gait::wake(const Walker& walker) {
    const bool left_first = stride_.moving ? glm::dot(foot(left_side).toe - foot(right_side).toe, walker.velocity) < 0
                                           : misplacement_m(left_side, walker) > misplacement_m(right_side, walker);
    phase_ = glm::fract(walking_duty + (left_first ? 0.0f : 0.5f));
}

void Gait::bear(Side side, const Walker& walker) {
    Foot& foot = feet_[side];
    const Vec3 offset = horizontal(foot.place.toe - walker.root - walker.stance[side]);
    const float behind = -glm::dot(offset, direction_of(foot.place.yaw)) / tuning_.stance_m;
    foot.place.dip = glm::mix(foot.ground_dip, heel_lift, ease_between(0.05f, overreach, behind));

    const bool its_turn = phase_of(side) >= stride_.duty && phase_of(side) < 1 - least_swing;
    const bool wants_to_step = stride_.moving || misplacement_m(side, walker) >= tidy_m;
    const float below_m = std::max(0.0f, walker.root.y - foot.place.toe.y);
    const bool out_of_reach = glm::length(offset) + below_m * reach_per_drop > overreach * tuning_.stance_m;
    if ((its_turn && wants_to_step) || out_of_reach) lift(side, walker);
}

void Gait::lift(Side side, const Walker& walker) {
    Foot& foot = feet_[side];
    foot.swing_span = std::max(1 - phase_of(side), least_swing);
    foot.swung = 0;
    foot.lifted = foot.place;
    foot.lifted.toe -= walker.root;
    foot.ground_m = foot.lifted.toe.y;
}

// The path is measured from the root, so that no start, stop or turn can leave the foot behind.
void Gait::swing(Side side, const Walker& walker, const GroundFinder& ground, float elapsed_s) {
    Foot& foot = feet_[side];
    const float swing_s = foot.swing_span * stride_.cycle_s;
    foot.swung = std::min(1.0f, foot.swung + elapsed_s / swing_s);
    const float share = foot.swung;

    const Vec3 landing = walker.stance[side] + walker.velocity * (stride_.duty * stride_.cycle_s * landing_lead);
    // It leaves and meets the ground at the ground's own speed. A runner's flings further, which opens the stride.
    const Vec3 ground_passing = -walker.velocity * (swing_s * (1 + 0.35f * stride_.running));
    const Vec3 offset =
        curve_between(foot.lifted.toe, no_longer_than(ground_passing, most_kick_back * tuning_.stance_m), landing,
                      no_longer_than(ground_passing, most_paw_back * tuning_.stance_m), share);
    FootPlace& place = foot.place;
    place.toe = walker.root + offset;
    place.yaw = foot.lifted.yaw + wrap_angle(walker.yaw - foot.lifted.yaw) * ease_between(0, 0.4f, share);
    if (share >= 1) {
        plant(side, walker, ground);
        return;
    }

    const auto hit = ground_under(place.toe, walker.root, ground);
    const float ground_m = hit ? hit->point.y - walker.root.y : 0;
    foot.ground_m = glm::mix(foot.ground_m, ground_m, approach_share(elapsed_s, 0.025f));
    // A runner's heel comes up early and the knee then carries the foot through high; a walker's arc is even.
    const float arc = sine(pi * raise(share, glm::mix(1.0f, 0.72f, stride_.running)));
    const float lift_m = glm::mix(tuning_.walk_lift_m, tuning_.run_lift_m / (1 + walker.steepness), stride_.running);
    place.toe.y = walker.root.y + std::max(foot.ground_m + arc * lift_m, ground_m);

    const float kick = ease_between(0, 0.2f, share) * stride_.running;
    place.dip = glm::mix(glm::mix(foot.lifted.dip, 1.8f, kick), 0.0f, ease_between(0.25f, 0.85f, share));
    place.bearing = ease_between(0.7f, 1, share);
}

void Gait::plant(Side side, const Walker& walker, const GroundFinder& ground) {
    Foot& foot = feet_[side];
    // With nothing to stand on, as past an edge or at a wall, it comes down nearer the body.
    std::optional<Hit> hit;
    for (const float share : {0.0f, 0.25f, 0.5f, 0.75f, 1.0f}) {
        const Vec3 toe = glm::mix(foot.place.toe, walker.root, share);
        hit = ground_under(toe, walker.root, ground);
        if (!hit) continue;
        foot.place.toe = toe;
        break;
    }
    const Vec3 normal = hit ? hit->face_normal : world_up;
    foot.place.toe.y = hit ? hit->point.y : walker.root.y;
    foot.ground_dip = arc_tangent(glm::dot(normal, direction_of(foot.place.yaw)), normal.y);
    foot.place.dip = foot.ground_dip;
    foot.place.bearing = 1;
    foot.swing_span = 0;
}

}  // namespace tidefold
