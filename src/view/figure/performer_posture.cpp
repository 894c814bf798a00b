// What a body's springs are pulled towards, and what is added after them.
#include <algorithm>

#include "tidefold/core/noise.hpp"
#include "tidefold/view/figure/performer.hpp"

namespace tidefold {
namespace {

constexpr float breath_s = 3.4f;
constexpr float look_about_after_s = 4;
constexpr float bow_per_speed = 0.06f;  // radians for each m/s that the body has yet to catch up
constexpr float tilt_per_speed = 0.11f;
constexpr float bow_per_climb = 0.22f;
constexpr float brake_crouch_s = 0.04f;  // metres for each m/s
constexpr float hauled_at = 0.45f;       // of a climb
/// A stiffened spring trails its target by about this, so keys are read so far ahead and are met on time.
constexpr float spring_lag_ticks = 1.6f;
constexpr float furthest_look = 1.15f;
/// Past this angle from the way that it faces, a body walks backwards rather than turning its hips.
constexpr float backs_from = radians(110);
constexpr float furthest_legs_turn = radians(55);
constexpr float gallop_rock = 0.16f;

}  // namespace

Posture Performer::wanted_posture() const {
    Posture posture = own_posture();
    if (const KeyPoses* move = keys()) {
        const float now = phase();
        const float ahead = phase(spring_lag_ticks / style_->liveliness);
        const int feet = style_->physique.legs;
        for (std::size_t index = 0; index < Posture::part_count; ++index) {
            const auto part = static_cast<Posture::Part>(index);
            if (!move->moves(part)) continue;
            // Feet have no springs in a move.
            bool is_foot = false;
            for (int foot = 0; foot < feet; ++foot) is_foot = is_foot || part == Posture::foot(foot);
            // The dead do not go back to their usual pose.
            const Vec3 last = cue_.slain ? move->keys[part].back().value : posture[part];
            posture[part] = move->at(part, is_foot ? now : ahead, move_start_[part], last);
        }
        // A held blow sinks further into its coil, and trembles.
        const float strain = cue_.charge * ease_between(1, 0.9f, now);
        posture[Posture::hips].y -= strain * 0.07f * style_->physique.size();
        posture[Posture::torso] *= 1 + strain * (0.2f + 0.25f * sine(time_s_ * 60));
    }
    if (raise_left_s_ > 0) {
        const Posture& raise = style_->poses.raise;
        for (const Posture::Part part : {Posture::left_hand, Posture::head}) posture[part] = raise[part];
        posture[Posture::torso] += raise[Posture::torso];
    }
    look_at_foe(posture);
    return posture;
}

Posture Performer::own_posture() const {
    const FigurePoses& poses = style_->poses;
    if (cue_.dying) return poses.slump;
    if (cue_.dormant) return poses.dormant;
    if (cue_.body.stance == Stance::hanging) return poses.hang;
    if (cue_.body.stance == Stance::climbing) {
        // The arms haul first. Then the body folds over the edge, and stays low enough for the hands to keep hold.
        Posture posture = poses.hang;
        posture.blend_towards(poses.climb, ease_between(0, hauled_at, cue_.body.ledge.climbed));
        return posture;
    }

    Posture posture = cue_.body.grounded() ? ground_posture() : air_posture();
    const Physique& physique = style_->physique;
    const Vec3 surge = into_posture(rotation(yaw_.value), horizontal(velocity_) - momentum_.value) * (1 - tension_);
    const float upright = physique.four_legged() ? 0.3f : 1.0f;
    posture[Posture::torso] += Vec3(surge.z * bow_per_speed * upright, 0, -surge.x * tilt_per_speed);
    posture[Posture::hips].x += surge.x * tilt_per_speed * 0.3f * physique.size();
    if (walking_) posture[Posture::hips].y -= std::max(0.0f, -surge.z) * brake_crouch_s * physique.size();
    // The head turns first.
    posture[Posture::head] += Vec3(0, wrap_angle(cue_.body.yaw - yaw_.value), -surge.x * tilt_per_speed / 2);
    return posture;
}

Posture Performer::ground_posture() const {
    const FigurePoses& poses = style_->poses;
    if (cue_.pushing) return poses.push;

    const Posture& still = cue_.guarding ? poses.guard : (cue_.foe || wary_left_s_ > 0 ? poses.alert : poses.stand);
    Posture posture = poses.stand;
    const MoverTuning& mover = creature_->mover;
    // A move's own travel is no reason to break into a run.
    const bool walks = cue_.move == no_move || creature_->moves[cue_.move].walk > 0;
    const float speed = walks ? glm::length(horizontal(velocity_)) : 0;
    const float moving = ease_between(0.1f, 0.9f, speed);
    const float forwards =
        ease_between(-0.3f, 0.8f, glm::dot(velocity_, direction_of(yaw_.value)) / std::max(speed, 0.1f));
    const float running = walks && !cue_.guarding ? gait_.running() * forwards : 0;
    posture.blend_towards(poses.walk, moving);
    posture.blend_towards(poses.run, running);
    posture.blend_towards(poses.sprint,
                          saturate((speed - mover.run_speed) / std::max(mover.sprint_speed - mover.run_speed, 1.0f)));

    // How it stands before a foe carries into a walk, except for the feet, and gives way to a run.
    Posture attitude = cue_.attitude.value_or(still);
    attitude.add(poses.stand, -1);
    for (int foot = 0; foot < style_->physique.legs; ++foot) attitude[Posture::foot(foot)] *= 1 - moving;
    posture.add(attitude, 1 - running);
    posture.add(poses.breath, sine(2 * pi * time_s_ / breath_s) * (1 - moving));

    const float glance = value_noise({time_s_ * 0.45f, 0}, 7);
    const float looking =
        cue_.foe || cue_.attitude ? 0 : ease_between(look_about_after_s, look_about_after_s + 1, idle_s_);
    posture[Posture::head].y += (ease_between(0.6f, 0.7f, glance) - ease_between(0.4f, 0.3f, glance)) * looking * 0.8f;
    if (style_->physique.four_legged()) return posture;

    posture[Posture::torso].x += std::clamp(climb_, -1.0f, 1.0f) * bow_per_climb;
    const Vec3 perch = into_posture(rotation(yaw_.value), perch_);
    posture[Posture::hips] += perch * 0.8f;
    for (const Side side : left_and_right) posture[Posture::foot(side)] += perch * 1.5f;
    return posture;
}

Posture Performer::air_posture() const {
    const FigurePoses& poses = style_->poses;
    const float rising = cue_.body.velocity.y;
    Posture posture = poses.leap;
    posture.blend_towards(poses.rise, ease_between(2.5f, 6, rising));
    posture.blend_towards(poses.fall, ease_between(-0.5f, -5, rising));
    if (style_->physique.four_legged()) return posture;

    // A jump on the spot has no stride in it.
    const float striding = glm::mix(
        0.35f, 1.0f, saturate(glm::length(horizontal(velocity_)) / std::max(creature_->mover.run_speed, 1.0f)));
    const float flail_m = ease_between(-9, -16, rising) * sine(time_s_ * 15) * 0.2f * style_->physique.size();
    for (const Side side : left_and_right) {
        posture[Posture::foot(side)].z = posture[Posture::foot(side)].z * striding + sign_of(side) * flail_m;
        posture[Posture::hand(side)].z -= sign_of(side) * flail_m;
    }
    return left_leads_ ? posture : posture.with_legs_swapped();
}

void Performer::look_at_foe(Posture& posture) const {
    if (!cue_.foe || cue_.dormant || cue_.slain) return;
    const Vec3 way = *cue_.foe - (place_.root + world_up * (creature_->mover.capsule.height_m * 0.85f));
    const float turn = wrap_angle(yaw_of(way) - yaw_.value);
    // It gives up on what is right behind it, or its head would flick from side to side.
    const float weight = posture[Posture::look].x * ease_between(2.8f, 2.1f, std::abs(turn));
    const float bow = std::clamp(-arc_tangent(way.y, glm::length(horizontal(way))), -0.6f, 0.7f);
    const Vec3 look(bow * 0.7f, std::clamp(turn, -furthest_look, furthest_look), 0);
    posture[Posture::head] += look * weight;
    posture[Posture::torso].y += look.y * weight * 0.25f * (1 - tension_);
}

/// Added after the springs, which would make it lag the feet.
void Performer::add_stride(float elapsed_s) {
    const Physique& physique = style_->physique;
    const float speed = glm::length(horizontal(velocity_));
    const KeyPoses* move = keys();
    const bool own_footwork = move != nullptr && (move->moves(Posture::left_foot) || move->moves(Posture::right_foot));
    const float wanted = walking_ && !own_footwork ? ease_between(0.1f, 1.2f, speed) : 0;
    stride_weight_ = glm::mix(stride_weight_, wanted, approach_share(elapsed_s, 0.04f));

    float legs_turn = wrap_angle(yaw_of(velocity_) - yaw_.value);
    if (std::abs(legs_turn) > backs_from) legs_turn = wrap_angle(legs_turn - pi);
    legs_turn = std::clamp(legs_turn * 0.7f, -furthest_legs_turn, furthest_legs_turn);
    legs_turn_.follow(physique.four_legged() ? 0 : legs_turn * wanted, SpringStep(3.5f, 1, elapsed_s));
    place_.legs_turn = legs_turn_.value;

    const float running = gait_.running();
    const float galloping = gait_.galloping();
    const float turn = 2 * pi * gait_.phase();
    Posture swing = style_->poses.swing;
    if (raise_left_s_ > 0) swing[Posture::left_hand] = Vec3(0);
    for (std::size_t part = 0; part < Posture::part_count && move != nullptr; ++part) {
        if (move->moves(static_cast<Posture::Part>(part))) swing.parts[part] = Vec3(0);
    }
    // A runner's legs are furthest apart before the foot lands.
    const float vigour = glm::mix(0.45f, 1.0f, running) * (1 - galloping) * (cue_.guarding ? 0.4f : 1.0f);
    place_.posture.add(swing, cosine(turn + running * 0.7f) * stride_weight_ * vigour);
    // A runner is lowest over the planted foot, and a walker highest. A gallop rocks from end to end instead.
    const float over_foot = cosine(2 * turn - 2 * pi * gait_.duty()) * glm::mix(0.35f, -1.0f, running);
    const float rock = cosine(turn - 1.2f) * galloping * stride_weight_;
    place_.posture[Posture::hips].y += (over_foot * stride_weight_ * (1 - galloping) - rock * 2) * style_->gait.bob_m;
    place_.posture[Posture::torso].x -= rock * gallop_rock;
    place_.posture[Posture::tail].x -= rock * 0.3f;

    if (!physique.four_legged()) return;
    const Vec2 ground_m(gait_.ground_m(0) + gait_.ground_m(1), gait_.ground_m(2) + gait_.ground_m(3));
    place_.ground_m = glm::mix(place_.ground_m, ground_m / 2.0f, approach_share(elapsed_s, 0.05f));
}

void Performer::add_flinch(float elapsed_s) {
    if (last_blow_ == Vec3(0)) return;
    const float liveliness = style_->liveliness;
    const SpringStep trunk_step(2.6f * liveliness, 0.5f, elapsed_s);
    flinch_.follow(Vec3(0), trunk_step);
    flinch_twist_.follow(0, trunk_step);
    head_flinch_.follow(flinch_.value, SpringStep(3.4f * liveliness, 0.4f, elapsed_s));

    const Physique& physique = style_->physique;
    const Vec3& push = flinch_.value;
    const Vec3& nod = head_flinch_.value;
    Posture& posture = place_.posture;
    posture[Posture::hips] += (push * 0.1f - world_up * (glm::length(push) * 0.07f)) * physique.size();
    posture[Posture::torso] +=
        Vec3(push.z * (physique.four_legged() ? 0.25f : 0.5f), flinch_twist_.value, -push.x * 0.45f);
    posture[Posture::head] += Vec3(nod.z * 0.6f, flinch_twist_.value, -nod.x * 0.5f);
    if (physique.four_legged()) return;
    // The arms are left behind.
    for (const Side side : left_and_right) {
        posture[Posture::hand(side)] += (world_up * glm::length(nod) * 0.2f - nod * 0.3f) * physique.arm_m();
    }
}

}  // namespace tidefold
