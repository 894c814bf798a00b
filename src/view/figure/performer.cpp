#include "tidefold/view/figure/performer.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/simulation/camera/follower.hpp"
#include "tidefold/simulation/mover/ground_probe.hpp"

namespace tidefold {
namespace {

constexpr float longest_step_s = 1.0f / 120;
/// After a longer gap than this, cloth and springs skip the rest of it.
constexpr float longest_frame_s = 0.25f;
/// The clock of breath and wind starts again after this, before it grows too coarse for a step.
constexpr float clock_cycle_s = 3400;
constexpr float most_step_lag_m = 0.3f;
constexpr float hands_height = 0.55f;  // of the body's
/// In a hit-stop time runs this slowly, which is enough to show a flinch and too little to see anything drift.
constexpr float stopped_pace = 0.02f;
constexpr float wary_s = 2.5f;
constexpr float move_stiffness = 2.8f;
constexpr float shudder_m = 0.045f;
constexpr float shudders_per_s = 24;
constexpr float death_shove = 2.6f;  // m/s

}  // namespace

Performer::Performer(const FigureStyle& style, const Creature& creature, const FigureCue& cue,
                     const Surroundings& surroundings, float settle_s)
    : style_(&style), creature_(&creature), cue_(cue), yaw_{cue.body.yaw}, gait_(style.gait, style.physique) {
    cue_.carried = Mat4(1);
    cue_.stopped = false;
    place_ = {.root = cue.body.feet - world_up * hover_m, .yaw = cue.body.yaw};
    move_start_ = own_posture();
    springs_.settle(wanted_posture());
    place_.posture = springs_.posture();
    tail_tip_ = {place_.posture[Posture::tail]};
    const GroundFinder ground = ground_finder(surroundings);
    gait_.stand(walker(), ground);
    pose(ground, 0);
    outfit_.emplace(style, skeleton_);
    float left_s = std::max(settle_s, longest_step_s);
    while (left_s > 0) {
        advance(cue_, surroundings, std::min(left_s, longest_frame_s));
        left_s -= longest_frame_s;
    }
    // So that those who stand together do not breathe together.
    time_s_ += 7 * glm::fract(cue.body.feet.x * 0.37f + cue.body.feet.z * 0.61f);
}

GroundFinder Performer::ground_finder(const Surroundings& surroundings) const {
    return [this, &surroundings](const Vec3& point, float reach_m) {
        return probe_ground_precisely(cue_.body, point, reach_m, surroundings, creature_->mover);
    };
}

void Performer::advance(const FigureCue& cue, const Surroundings& surroundings, float elapsed_s) {
    const FigureCue last = cue_;
    Body from = last.body;
    from.feet = transform_point(cue.carried, from.feet);
    const Mat4 carried = make_transform(depth_slip(from, cue.body)) * cue.carried;
    if (carried != Mat4(1)) carry(carried);
    cue_ = cue;
    const bool same_move = cue_.move == last.move && cue_.move_count == last.move_count;
    if (!same_move) begin_move();
    if (cue_.body.grounded() && from.stance == Stance::airborne) land(std::max(0.0f, -from.velocity.y));
    if (elapsed_s <= 0) return;
    // A blow is told of before the frame in which its stop is first seen.
    if (shudder_s_ >= 0) shudder_s_ = cue_.stopped || shudder_s_ < tick_s ? shudder_s_ + elapsed_s : -1;

    const float first_ticks = same_move ? last.move_ticks : std::max(0.0f, cue_.move_ticks - elapsed_s / tick_s);
    const float final_ticks = cue_.move_ticks;
    float frame_s = std::min(elapsed_s, longest_frame_s);
    if (cue_.stopped) frame_s = std::clamp((final_ticks - first_ticks) * tick_s, frame_s * stopped_pace, frame_s);

    const GroundFinder ground = ground_finder(surroundings);
    const Vec3 start = place_.root;
    const Vec3 moved = cue_.body.feet - world_up * hover_m - start;
    const bool steps_along = cue_.body.grounded() && walking_;
    feel_about(surroundings, ground);
    outfit_->find_walls(surroundings, cue_.body.fold.flat, frame_s);

    const int steps = std::max(1, static_cast<int>(std::ceil(frame_s / longest_step_s - 0.01f)));
    const float share = 1 / static_cast<float>(steps);
    const float step_s = frame_s * share;
    for (int index = 1; index <= steps; ++index) {
        const float done = index == steps ? 1 : static_cast<float>(index) * share;
        place_.root = start + moved * done;
        cue_.move_ticks = final_ticks - (final_ticks - first_ticks) * (1 - done);
        velocity_ = glm::mix(velocity_, moved / elapsed_s, approach_share(step_s, 0.02f));
        const float bump_m = steps_along ? moved.y - climb_ * glm::length(horizontal(moved)) : 0;
        step_lag_m_.trail(bump_m * share, SpringStep(6, 1, step_s));
        step(ground, step_s);
    }
}

void Performer::feel_about(const Surroundings& surroundings, const GroundFinder& ground) {
    const Body& body = cue_.body;
    const MoverTuning& mover = creature_->mover;
    const float reach_m = style_->physique.arm_m() * 1.7f;
    const auto wall = cast_ray(surroundings, body.feet + world_up * (mover.capsule.height_m * hands_height),
                               direction_of(yaw_.value) * reach_m, {.flat = body.fold.flat});
    wall_ahead_m_ = wall && !cue_.dormant ? wall->share * reach_m : infinity;
    clearance_m_ = 0;
    perch_ = floor_normal_ = Vec3(0);
    if (!body.grounded()) return;
    if (const auto under = ground(body.feet + world_up * mover.step_m, 2.5f * mover.step_m)) {
        clearance_m_ = std::clamp(body.feet.y - hover_m - under->point.y, 0.0f, most_step_lag_m);
        floor_normal_ = under->face_normal;
    } else if (const auto edge = probe_ground_broadly(body, mover.step_m, surroundings, mover)) {
        perch_ = horizontal(edge->point - body.feet);
    }
}

void Performer::begin_move() {
    Vec3& tumble = springs_[Posture::tumble].value;
    for (int axis = 0; axis < 3; ++axis) tumble[axis] = wrap_angle(tumble[axis]);
    move_start_ = springs_.posture();
    for (int foot = 0; foot < style_->physique.legs; ++foot) {
        if (foot_gaps_[foot]) continue;
        move_start_[Posture::foot(foot)] =
            into_posture(rotation(place_.yaw), horizontal(gait_.feet()[foot].toe - place_.root));
    }
}

float Performer::phase(float ticks_ahead) const {
    return cue_.move == no_move ? 0 : creature_->moves[cue_.move].phase_at(cue_.move_ticks + ticks_ahead);
}

// The rules leave the ground at once, so the crouch is played as the hips lagging behind while the legs push.
void Performer::jump() {
    springs_[Posture::hips].velocity.y -= 3.5f;
    springs_[Posture::torso].velocity.x += 3;
    for (const Side side : left_and_right) springs_[Posture::hand(side)].velocity.y -= 3;
}

void Performer::land(float speed) {
    const float impact = std::min(speed, 18.0f);
    const float size = style_->physique.size();
    springs_[Posture::hips].velocity += Vec3(0, -0.72f, -0.15f) * (impact * size);
    springs_[Posture::head].velocity.x += impact * 0.9f;
    if (style_->physique.four_legged()) return;
    springs_[Posture::torso].velocity.x += impact * 1.1f;
    for (const Side side : left_and_right) springs_[Posture::hand(side)].velocity.y -= impact * 0.3f * size;
}

void Performer::bump_head() {
    springs_[Posture::head].velocity.x += 14;
    springs_[Posture::torso].velocity.x += 6;
}

void Performer::catch_ledge() {
    springs_[Posture::hips].velocity += Vec3(0, -2.5f, 1);
    for (const Side side : left_and_right) springs_[Posture::foot(side)].velocity.z += 3;
}

void Performer::pull_lever() {
    springs_[Posture::right_hand].velocity += Vec3(-2, 12, 22);
    springs_[Posture::torso].velocity += Vec3(8, 14, 0);
    springs_[Posture::hips].velocity += Vec3(0, -2, 1.5f);
}

void Performer::raise_lantern(float hold_s, bool fails) {
    raise_left_s_ = hold_s;
    flare_ = fails ? -0.9f : 1.5f;
    // Time is slow in a fold, so the arm is thrown up rather than left to its spring.
    Spring<Vec3>& hand = springs_[Posture::left_hand];
    hand.velocity = (style_->poses.raise[Posture::left_hand] - hand.value) * 14.0f;
    if (fails) springs_[Posture::head].velocity.y += 16;
}

void Performer::flinch(const Vec3& point, const Vec3& direction, float strength) {
    // A cut travels across the body, and also drives it away from the side that it landed on.
    const Vec3 inward = normalize_or(horizontal(place_.root - point), Vec3(0));
    last_blow_ = normalize_or(horizontal(direction) + inward * 0.8f, -direction_of(place_.yaw));
    const Vec3 push = into_posture(rotation(place_.yaw), last_blow_) * (strength * style_->flinch);
    // It is already bent in the frame of the hit, which is the one that a hit-stop holds.
    flinch_.value = no_longer_than(flinch_.value + push * 0.55f, 1.5f);
    flinch_.velocity += push * 11.0f;
    head_flinch_.velocity += push * 16.0f;
    flinch_twist_.velocity += glm::cross(-inward, direction).y * strength * style_->flinch * 11;
    shudder_s_ = 0;
}

Vec3 Performer::shudder() const {
    if (!cue_.stopped || shudder_s_ < 0) return Vec3(0);
    return last_blow_ * (shudder_m * cosine(2 * pi * shudders_per_s * shudder_s_));
}

void Performer::carry(const Mat4& move) {
    place_.root = transform_point(move, place_.root);
    for (Bone& bone : skeleton_.bones) bone = {transform_point(move, bone.position), Mat3(move) * bone.turn};
    gait_.carry(move);
    outfit_->carry(move);
    if (ragdoll_) ragdoll_->carry(move);
}

void Performer::step(const GroundFinder& ground, float elapsed_s) {
    time_s_ = std::fmod(time_s_ + elapsed_s, clock_cycle_s);
    dead_s_ = cue_.slain && (ragdoll_ || phase() >= last_phase) ? dead_s_ + elapsed_s : 0;
    const bool idle = cue_.body.grounded() && length_squared(velocity_) < 0.01f && cue_.move == no_move;
    idle_s_ = idle ? idle_s_ + elapsed_s : 0;
    const bool fights = cue_.guarding || (cue_.move != no_move && creature_->moves[cue_.move].is_attack());
    wary_left_s_ = fights ? wary_s : wary_left_s_ - elapsed_s;
    raise_left_s_ -= elapsed_s;
    if (raise_left_s_ <= 0) flare_ *= 1 - approach_share(elapsed_s, 0.12f);
    const float climb = walking_ ? velocity_.y / std::max(glm::length(horizontal(velocity_)), 1.0f) : 0;
    climb_ = glm::mix(climb_, std::clamp(climb, -3.0f, 3.0f), approach_share(elapsed_s, 0.08f));
    sag_m_ = glm::mix(sag_m_, clearance_m_, approach_share(elapsed_s, 0.06f));
    momentum_.follow(horizontal(velocity_), SpringStep(2.2f, 1, elapsed_s));
    tension_ = cue_.move == no_move ? tension_ * (1 - approach_share(elapsed_s, 0.08f)) : 1;

    if (!cue_.slain) ragdoll_.reset();
    if (ragdoll_) {
        ragdoll_->step(ground, elapsed_s);
        ragdoll_->pose(skeleton_);
        // The keys go on to shut the jaw and put out the glow.
        Posture wanted = wanted_posture();
        wanted[Posture::tail] = Vec3(0);
        springs_.follow(wanted, style_->liveliness, elapsed_s);
        place_.posture = springs_.posture();
        pose_details(skeleton_, place_.posture, place_.posture[Posture::tail], style_->physique);
    } else {
        yaw_.follow(yaw_.value + wrap_angle(cue_.body.yaw - yaw_.value), SpringStep(9, 1, elapsed_s));
        const float limp_from = keys() != nullptr ? keys()->limp_from : 0;
        const auto before =
            cue_.slain && limp_from < last_phase && phase() >= limp_from ? std::optional(skeleton_) : std::nullopt;
        pose(ground, elapsed_s);
        if (before && !cue_.stopped) collapse(*before, elapsed_s);
    }
    skeleton_.glow.x *= 1 + flare_;

    const Vec3& both_hands = place_.posture[Posture::both_hands];
    // Climbing a slope is not felt as a fall or a jump.
    outfit_->step(skeleton_,
                  {.velocity = walking_ ? horizontal(velocity_) : velocity_,
                   .floor_point = place_.root - world_up * clearance_m_,
                   .floor_normal = floor_normal_,
                   .yaw = place_.yaw,
                   .time_s = time_s_,
                   .lantern_hooked = ease_between(0, 1, std::max(grip_, both_hands.x))},
                  elapsed_s);
}

void Performer::pose(const GroundFinder& ground, float elapsed_s) {
    const Posture wanted = wanted_posture();
    springs_.follow(wanted, style_->liveliness * glm::mix(1.0f, move_stiffness, tension_), elapsed_s);
    place_.yaw = yaw_.value;
    place_.posture = springs_.posture();
    place_.posture[Posture::hips].y += std::clamp(step_lag_m_.value, -most_step_lag_m, most_step_lag_m) - sag_m_;
    add_stride(elapsed_s);
    add_flinch(elapsed_s);

    Trunk trunk(place_, style_->physique);
    Gait::Walker walking = walker();
    lead_feet(walking, wanted, trunk, elapsed_s);
    if (cue_.body.grounded() && !walking_) gait_.touch_down(walking, ground);
    walking_ = cue_.body.grounded();
    // Feet that hang against a wall look for no floor in it.
    gait_.advance(walking, cue_.body.on_ledge() ? [](const Vec3&, float) { return std::optional<Hit>(); } : ground,
                  elapsed_s);

    const std::array ruled{ruled_weapon(0), ruled_weapon(1)};
    reach_for_weapons(trunk, ruled, elapsed_s);
    stand_on_feet(trunk, walking, ground, elapsed_s);
    hold_weapons(trunk.facing, ruled, elapsed_s);

    const Vec3& tail = place_.posture[Posture::tail];
    tail_tip_.follow(tail - Vec3(0, yaw_.velocity * 0.12f, 0), SpringStep(2.2f * style_->liveliness, 0.4f, elapsed_s));
    pose_details(skeleton_, place_.posture, tail_tip_.value, style_->physique);
    skeleton_[BoneName::root] = {place_.root, rotation(place_.yaw)};
}

void Performer::collapse(const Skeleton& before, float elapsed_s) {
    const Physique& physique = style_->physique;
    const Mat3 facing = rotation(place_.yaw);
    const Vec3 away = last_blow_ != Vec3(0) ? last_blow_ : -facing[2];
    // A little to one side, or a body would fold up squarely like a chair. Four legs must be pushed right over.
    const float aside = std::copysign(physique.four_legged() ? 1.0f : 0.35f, glm::dot(away, facing[0]));
    Vec2 lengths_m(physique.arm_m());
    for (int weapon = 0; weapon < std::ssize(creature_->weapons); ++weapon) {
        lengths_m[weapon] = std::max(creature_->weapons[weapon].to_m, 0.1f);
    }
    ragdoll_.emplace(before, skeleton_, elapsed_s,
                     glm::normalize(away + facing[0] * aside) * (death_shove * std::sqrt(physique.size())), physique,
                     std::array{style_->weapons[0].holder, style_->weapons[1].holder}, lengths_m);
}

void Performer::build(Mesh& mesh) const {
    const SkinCue cue{.move = cue_.move == no_move ? std::string_view() : creature_->moves[cue_.move].name,
                      .phase = phase(),
                      .stage = cue_.stage,
                      .time_s = time_s_,
                      .drag = momentum_.value};
    style_->skin.build(skeleton_, cue, position(), mesh);
    outfit_->build(skeleton_, position(), mesh);

    const Vec3 kept = 1.0f - glm::clamp(place_.posture[Posture::pressed], 0.0f, 0.98f);
    if (glm::all(glm::greaterThan(kept, Vec3(0.999f)))) return;
    const Mat3 facing = rotation(place_.yaw);
    const Vec3 middle = horizontal(skeleton_[BoneName::hips].position - position());
    for (Vertex& vertex : mesh.vertices) {
        vertex.position = middle + facing * ((vertex.position - middle) * facing * kept);
        vertex.normal = normalize_or(facing * (vertex.normal * facing / kept), world_up);
    }
}

}  // namespace tidefold
