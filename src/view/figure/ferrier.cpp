#include "tidefold/view/figure/ferrier.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/core/noise.hpp"
#include "tidefold/simulation/camera/follower.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold {
namespace {

constexpr float longest_step_s = 1.0f / 120;
/// After a longer gap than this, cloth and springs skip the rest of it.
constexpr float longest_frame_s = 0.25f;
constexpr float settling_s = 1;
/// The clock of breath and wind starts again after this, before it grows too coarse for a step.
constexpr float clock_cycle_s = 3400;
constexpr float scarf_thickness_m = 0.04f;
/// The mover keeps its feet this far above the floor.
constexpr float hover_m = 0.01f;

constexpr float breath_s = 3.4f;
constexpr float look_about_after_s = 4;
constexpr float bow_per_speed = 0.06f;  // radians for each m/s that the body has yet to catch up
constexpr float tilt_per_speed = 0.11f;
constexpr float bow_per_climb = 0.22f;
constexpr float brake_crouch_s = 0.04f;  // metres for each m/s
constexpr float run_bob_m = 0.04f;
constexpr float most_step_lag_m = 0.3f;
constexpr float hand_spread_m = 0.24f;
constexpr float hauled_at = 0.45f;  // of a climb
constexpr float let_go_at = 0.8f;
constexpr float lantern_height_m = 1;
constexpr float lantern_room_m = 0.14f;

}  // namespace

Ferrier::Ferrier(const FerrierStyle& style, const MoverTuning& mover, const FerrierCue& cue,
                 const Surroundings& surroundings)
    : style_(style),
      mover_(mover),
      cue_(cue),
      yaw_{cue.body.yaw},
      gait_(style.gait),
      scarf_({.nodes = 12, .length_m = style.scarf_length_m, .gravity = 17, .air_half_life_s = 0.07f}),
      scarf_end_({.nodes = 5, .length_m = style.scarf_length_m * 0.42f, .gravity = 20, .air_half_life_s = 0.08f}),
      lantern_({.nodes = 2, .length_m = 0.3f, .iterations = 1, .gravity = 26, .air_half_life_s = 0.12f}) {
    cue_.carried = Mat4(1);
    springs_.settle(wanted_posture());
    place_ = {.root = cue.body.feet - world_up * hover_m, .yaw = cue.body.yaw, .posture = springs_.posture()};
    gait_.stand(walker(), [&](const Vec3& from, float reach_m) {
        return probe_ground_precisely(cue.body, from, reach_m, surroundings, mover_);
    });
    for (const Side side : left_and_right) place_.feet[side] = gait_.foot(side);
    skeleton_ = pose_skeleton(place_, style_.physique);
    lay_cloth();
    while (time_s_ < settling_s) advance(cue_, surroundings, longest_frame_s);
}

void Ferrier::advance(const FerrierCue& cue, const Surroundings& surroundings, float elapsed_s) {
    Body from = cue_.body;
    from.feet = transform_point(cue.carried, from.feet);
    const Vec3 slip = depth_slip(from, cue.body);
    carry(make_transform(slip) * cue.carried);
    cue_ = cue;
    if (elapsed_s <= 0) return;

    const Body& body = cue_.body;
    const GroundFinder ground = [&](const Vec3& point, float reach_m) {
        return probe_ground_precisely(body, point, reach_m, surroundings, mover_);
    };

    const Vec3 start = place_.root;
    const Vec3 moved = body.feet - world_up * hover_m - start;
    const bool steps_along = body.grounded() && walking_;
    feel_about(surroundings, ground);

    const float frame_s = std::min(elapsed_s, longest_frame_s);
    for (Chain* chain : {&scarf_, &scarf_end_}) {
        chain->find_walls(surroundings, {.flat = body.fold.flat}, scarf_thickness_m, frame_s);
    }
    const int steps = std::max(1, static_cast<int>(std::ceil(frame_s / longest_step_s - 0.01f)));
    const float share = 1 / static_cast<float>(steps);
    const float step_s = frame_s * share;
    for (int index = 1; index <= steps; ++index) {
        place_.root = start + moved * (static_cast<float>(index) * share);
        velocity_ = glm::mix(velocity_, moved / elapsed_s, approach_share(step_s, 0.02f));
        const float bump_m = steps_along ? moved.y - climb_ * glm::length(horizontal(moved)) : 0;
        step_lag_m_.trail(bump_m * share, SpringStep(6, 1, step_s));
        step(ground, step_s);
    }
}

void Ferrier::feel_about(const Surroundings& surroundings, const GroundFinder& ground) {
    const Body& body = cue_.body;
    const auto wall = cast_ray(surroundings, body.feet + world_up * lantern_height_m, direction_of(yaw_.value),
                               {.flat = body.fold.flat});
    wall_ahead_m_ = wall ? wall->share : 1;
    clearance_m_ = 0;
    perch_ = Vec3(0);
    if (!body.grounded()) return;
    if (const auto under = ground(body.feet + world_up * mover_.step_m, 2.5f * mover_.step_m)) {
        clearance_m_ = std::clamp(body.feet.y - hover_m - under->point.y, 0.0f, most_step_lag_m);
    } else if (const auto edge = probe_ground_broadly(body, mover_.step_m, surroundings, mover_)) {
        perch_ = horizontal(edge->point - body.feet);
    }
}

// The rules leave the ground at once, so the crouch is played as the hips lagging behind while the legs push.
void Ferrier::jump() {
    springs_[Posture::hips].velocity.y -= 3.5f;
    springs_[Posture::torso].velocity.x += 3;
    for (const Side side : left_and_right) springs_[Posture::hand(side)].velocity.y -= 3;
}

void Ferrier::land(float speed) {
    const float impact = std::min(speed, 18.0f);
    springs_[Posture::hips].velocity += Vec3(0, -0.72f, -0.15f) * impact;
    springs_[Posture::torso].velocity.x += impact * 1.1f;
    springs_[Posture::head].velocity.x += impact * 0.9f;
    for (const Side side : left_and_right) springs_[Posture::hand(side)].velocity.y -= impact * 0.3f;
}

void Ferrier::bump_head() {
    springs_[Posture::head].velocity.x += 14;
    springs_[Posture::torso].velocity.x += 6;
}

void Ferrier::catch_ledge() {
    springs_[Posture::hips].velocity += Vec3(0, -2.5f, 1);
    for (const Side side : left_and_right) springs_[Posture::foot(side)].velocity.z += 3;
}

void Ferrier::pull_lever() {
    springs_[Posture::right_hand].velocity += Vec3(-2, 12, 22);
    springs_[Posture::torso].velocity += Vec3(8, 14, 0);
    springs_[Posture::hips].velocity += Vec3(0, -2, 1.5f);
}

void Ferrier::raise_lantern(float hold_s, bool fails) {
    raise_left_s_ = hold_s;
    flare_ = fails ? -0.9f : 1.5f;
    // Time is slow in a fold, so the arm is thrown up rather than left to its spring.
    Spring<Vec3>& hand = springs_[Posture::left_hand];
    hand.velocity = (style_.poses.raise[Posture::left_hand] - hand.value) * 14.0f;
    if (fails) springs_[Posture::head].velocity.y += 16;
}

void Ferrier::carry(const Mat4& move) {
    place_.root = transform_point(move, place_.root);
    for (FootPlace& foot : place_.feet) foot.toe = transform_point(move, foot.toe);
    gait_.carry(move);
    for (Chain* chain : {&scarf_, &scarf_end_, &lantern_}) chain->carry(move);
}

void Ferrier::step(const GroundFinder& ground, float elapsed_s) {
    time_s_ = std::fmod(time_s_ + elapsed_s, clock_cycle_s);
    idle_s_ = cue_.body.grounded() && length_squared(velocity_) < 0.01f ? idle_s_ + elapsed_s : 0;
    raise_left_s_ -= elapsed_s;
    if (raise_left_s_ <= 0) flare_ *= 1 - approach_share(elapsed_s, 0.12f);
    const float climb = walking_ ? velocity_.y / std::max(glm::length(horizontal(velocity_)), 1.0f) : 0;
    climb_ = glm::mix(climb_, std::clamp(climb, -3.0f, 3.0f), approach_share(elapsed_s, 0.08f));
    sag_m_ = glm::mix(sag_m_, clearance_m_, approach_share(elapsed_s, 0.06f));
    momentum_.follow(horizontal(velocity_), SpringStep(2.2f, 1, elapsed_s));
    yaw_.follow(yaw_.value + wrap_angle(cue_.body.yaw - yaw_.value), SpringStep(9, 1, elapsed_s));

    springs_.follow(wanted_posture(), elapsed_s);
    place_.yaw = yaw_.value;
    place_.posture = springs_.posture();
    place_.posture[Posture::hips].y += std::clamp(step_lag_m_.value, -most_step_lag_m, most_step_lag_m) - sag_m_;
    place_feet(ground, elapsed_s);
    add_stride(elapsed_s);
    place_hands(elapsed_s);
    place_.least_sink_m = skeleton_.sink_m * (1 - approach_share(elapsed_s, 0.06f));
    skeleton_ = pose_skeleton(place_, style_.physique);
    move_cloth(elapsed_s);
}

Posture Ferrier::wanted_posture() const {
    const FerrierPoses& poses = style_.poses;
    if (cue_.dying) return poses.slump;
    if (cue_.body.stance == Stance::hanging) return poses.hang;
    if (cue_.body.stance == Stance::climbing) {
        // The arms haul first. Then the body folds over the edge, and stays low enough for the hands to keep hold.
        Posture posture = poses.hang;
        posture.blend_towards(poses.climb, ease_between(0, hauled_at, cue_.body.ledge.climbed));
        return posture;
    }

    Posture posture = cue_.body.grounded() ? ground_posture() : air_posture();
    const Vec3 surge = into_posture(rotation(yaw_.value), horizontal(velocity_) - momentum_.value);
    posture[Posture::torso] += Vec3(surge.z * bow_per_speed, 0, -surge.x * tilt_per_speed);
    posture[Posture::hips].x += surge.x * tilt_per_speed * 0.3f;
    if (walking_) posture[Posture::hips].y -= std::max(0.0f, -surge.z) * brake_crouch_s;
    // The head turns first.
    posture[Posture::head] += Vec3(0, wrap_angle(cue_.body.yaw - yaw_.value), -surge.x * tilt_per_speed / 2);
    if (raise_left_s_ > 0) {
        for (const Posture::Part part : {Posture::left_hand, Posture::head}) posture[part] = poses.raise[part];
        posture[Posture::torso] += poses.raise[Posture::torso];
    }
    return posture;
}

Posture Ferrier::ground_posture() const {
    const FerrierPoses& poses = style_.poses;
    if (cue_.pushing) return poses.push;

    Posture posture = poses.stand;
    posture.add(poses.breath, sine(2 * pi * time_s_ / breath_s));
    const float glance = value_noise({time_s_ * 0.45f, 0}, 7);
    const float looking = ease_between(look_about_after_s, look_about_after_s + 1, idle_s_);
    posture[Posture::head].y += (ease_between(0.6f, 0.7f, glance) - ease_between(0.4f, 0.3f, glance)) * looking * 0.8f;

    const float speed = glm::length(horizontal(velocity_));
    posture.blend_towards(poses.walk, ease_between(0.1f, 0.9f, speed));
    posture.blend_towards(poses.run, gait_.running());
    posture.blend_towards(
        poses.sprint, saturate((speed - mover_.run_speed) / std::max(mover_.sprint_speed - mover_.run_speed, 1.0f)));

    posture[Posture::torso].x += std::clamp(climb_, -1.0f, 1.0f) * bow_per_climb;

    const Vec3 perch = into_posture(rotation(yaw_.value), perch_);
    posture[Posture::hips] += perch * 0.8f;
    for (const Side side : left_and_right) posture[Posture::foot(side)] += perch * 1.5f;
    return posture;
}

Posture Ferrier::air_posture() const {
    const FerrierPoses& poses = style_.poses;
    const float rising = cue_.body.velocity.y;
    Posture posture = poses.leap;
    posture.blend_towards(poses.rise, ease_between(2.5f, 6, rising));
    posture.blend_towards(poses.fall, ease_between(-0.5f, -5, rising));
    // A jump on the spot has no stride in it.
    const float striding = glm::mix(0.35f, 1.0f, saturate(glm::length(horizontal(velocity_)) / mover_.run_speed));
    const float flail = ease_between(-9, -16, rising) * sine(time_s_ * 15);
    for (const Side side : left_and_right) {
        posture[Posture::foot(side)].z = posture[Posture::foot(side)].z * striding + sign_of(side) * flail * 0.2f;
        posture[Posture::hand(side)].z -= sign_of(side) * flail * 0.2f;
    }
    return left_leads_ ? posture : posture.with_legs_swapped();
}

Gait::Walker Ferrier::walker() const {
    Gait::Walker walker{.root = place_.root - world_up * sag_m_,
                        .velocity = horizontal(velocity_),
                        .steepness = std::min(std::abs(climb_), 1.0f),
                        .yaw = place_.yaw};
    const Mat3 facing = rotation(place_.yaw);
    for (const Side side : left_and_right) {
        walker.stance[side] = horizontal(from_posture(facing, place_.posture[Posture::foot(side)]));
    }
    return walker;
}

/// Added after the springs, which would make it lag the feet.
void Ferrier::add_stride(float elapsed_s) {
    const float wanted = walking_ ? ease_between(0.1f, 1.2f, glm::length(horizontal(velocity_))) : 0;
    stride_weight_ = glm::mix(stride_weight_, wanted, approach_share(elapsed_s, 0.04f));
    const float running = gait_.running();
    const float turn = 2 * pi * gait_.phase();
    // A runner's legs are furthest apart before the foot lands.
    Posture swing = style_.poses.swing;
    if (raise_left_s_ > 0) swing[Posture::left_hand] = Vec3(0);
    place_.posture.add(swing, cosine(turn + running * 0.7f) * stride_weight_ * glm::mix(0.45f, 1.0f, running));
    // A runner is lowest over the planted foot, and a walker highest.
    const float over_foot = cosine(2 * turn - 2 * pi * gait_.duty());
    place_.posture[Posture::hips].y += over_foot * stride_weight_ * run_bob_m * glm::mix(0.35f, -1.0f, running);
}

void Ferrier::place_feet(const GroundFinder& ground, float elapsed_s) {
    const bool grounded = cue_.body.grounded();
    const Mat3 facing = rotation(place_.yaw);
    if (walking_ && !grounded) {
        // The springs take the feet from where the gait left them, and the one that was coming through leads.
        left_leads_ = glm::fract(gait_.phase() + 0.05f) >= 0.5f;
        for (const Side side : left_and_right) {
            springs_[Posture::foot(side)] = {into_posture(facing, gait_.foot(side).toe - place_.root)};
            springs_[Posture::toes].value[side] = gait_.foot(side).dip;
        }
        place_.posture = springs_.posture();
    }
    if (!walking_ || !grounded) {
        for (const Side side : left_and_right) {
            place_.feet[side] = {.toe = place_.root + from_posture(facing, place_.posture[Posture::foot(side)]),
                                 .yaw = place_.yaw,
                                 .dip = place_.posture[Posture::toes][side]};
        }
    }
    if (grounded) {
        if (!walking_) gait_.touch_down(walker(), place_.feet, ground);
        gait_.advance(walker(), ground, elapsed_s);
        for (const Side side : left_and_right) place_.feet[side] = gait_.foot(side);
    }
    walking_ = grounded;
}

void Ferrier::place_hands(float elapsed_s) {
    const Body& body = cue_.body;
    const bool on_ledge =
        body.stance == Stance::hanging || (body.stance == Stance::climbing && body.ledge.climbed < let_go_at);
    const bool holds = !cue_.dying && (on_ledge || (cue_.pushing && body.grounded()));
    grip_ = move_towards(grip_, holds ? 1 : 0, elapsed_s / (holds ? 0.06f : 0.15f));
    const float shoulders_ahead_m = glm::dot(skeleton_.chest.position - place_.root, direction_of(place_.yaw));
    for (const Side side : left_and_right) {
        float& ahead_m = place_.posture[Posture::hand(side)].z;
        ahead_m = std::min(ahead_m, wall_ahead_m_ - lantern_room_m - shoulders_ahead_m);
        if (holds) {
            const Vec3 ahead = on_ledge ? -body.ledge.normal : direction_of(place_.yaw);
            const Vec3 middle = on_ledge ? body.ledge.point - place_.root + world_up * 0.03f
                                         : ahead * (mover_.capsule.radius_m - 0.03f) + world_up * 0.95f;
            grip_offsets_[side] = middle + lane_of(ahead) * (sign_of(side) * hand_spread_m);
        }
        place_.grips[side] = {place_.root + grip_offsets_[side], ease_between(0, 1, grip_)};
    }
}

}  // namespace tidefold
