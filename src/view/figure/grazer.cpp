#include "tidefold/view/figure/grazer.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/core/noise.hpp"

namespace tidefold {
namespace {

constexpr float longest_frame_s = 0.25f;
constexpr float clock_cycle_s = 3400;

/// A visitor who stands still is soon ignored, until they have moved this far.
constexpr float unsettling_m = 1;
constexpr Vec2 stare_s{3.5f, 5};
/// How often a glance goes back to one that it has got used to.
constexpr float checks_on_visitor = 0.4f;
constexpr float visitor_eyes_m = 1.5f;

constexpr Vec2 steps_every_s{2.5f, 7};
constexpr int ways_tried = 8;
constexpr float widest_turn = radians(32);
/// These two are shares of the leg.
constexpr float highest_step = 0.3f;
constexpr float looks_for_ground = 0.8f;

/// The head sinks slowly, comes up with a little overshoot, and is thrown up in a fright.
constexpr float lowering_hz = 0.5f;
constexpr float lifting_hz = 0.6f;
constexpr float startled_hz = 1.05f;
constexpr float head_lag_s = 0.18f;
constexpr float most_head_lag = radians(12);
constexpr float furthest_gaze = radians(125);
constexpr float neck_gaze_share = 0.4f;
constexpr float bite_height_m = 0.035f;
constexpr float most_stoop = radians(35);
constexpr float stoop_per_m_s = 4;

constexpr float chews_per_s = 1.7f;
constexpr float tail_wags_per_s = 2.6f;

float draw_from(Random& random, Vec2 span) {
    return random.between(span.x, span.y);
}

}  // namespace

bool Grazer::Twitch::advance(Random& random, Vec2 every_s, Vec2 lasts_s, float elapsed_s) {
    left_s -= elapsed_s;
    wait_s -= elapsed_s;
    if (wait_s <= 0) {
        left_s = draw_from(random, lasts_s);
        wait_s = left_s + draw_from(random, every_s);
    }
    return left_s > 0;
}

Grazer::Grazer(const Placed<Animal>& placed, const FigureStyle& style, const Creature& creature,
               const Surroundings& surroundings)
    : style_(&style),
      home_(placed.transform[3]),
      roam_m_(placed.what.roam_m),
      notice_m_(placed.what.notice_m),
      random_(placed.seed),
      feet_(home_),
      yaw_(yaw_of(-Vec3(placed.transform[2]))),
      posture_(style.poses.stand) {
    feet_.y = ground_at(feet_, surroundings).value_or(feet_.y);
    spell_left_s_ = draw_from(random_, habits().watch_s);
    step_wait_s_ = draw_from(random_, steps_every_s);
    glance_left_s_ = random_.between(0.5f, 2);
    for (Twitch* twitch : {&tail_, &ears_[left_side], &ears_[right_side]}) twitch->wait_s = random_.between(0.5f, 4);
    performer_.emplace(style, creature, cue(), surroundings, tick_s);
}

FigureCue Grazer::cue() const {
    return {.body = {.feet = feet_ + world_up * Performer::hover_m, .yaw = yaw_, .stance = Stance::grounded},
            .attitude = posture_};
}

std::optional<float> Grazer::ground_at(const Vec3& point, const Surroundings& surroundings) const {
    const float reach_m = looks_for_ground * style_->physique.leg_m();
    const auto hit = cast_ray(surroundings, {point.x, feet_.y + reach_m, point.z}, world_up * (-2 * reach_m));
    return hit && hit->face_normal.y > walkable_normal_y ? std::optional(hit->point.y) : std::nullopt;
}

void Grazer::advance(const Vec3& visitor, const Surroundings& surroundings, float elapsed_s) {
    const float frame_s = std::min(elapsed_s, longest_frame_s);
    if (frame_s <= 0) return;
    time_s_ = std::fmod(time_s_ + frame_s, clock_cycle_s);
    heed(visitor, frame_s);
    choose(surroundings, frame_s);
    walk_on(surroundings, frame_s);
    carry_head(visitor, surroundings, frame_s);
    add_small_motions(frame_s);
    performer_->advance(cue(), surroundings, frame_s);
}

void Grazer::heed(const Vec3& visitor, float elapsed_s) {
    wary_left_s_ -= elapsed_s;
    if (glm::distance(visitor, feet_) >= notice_m_ + (used_to_ ? unsettling_m : 0)) {
        used_to_.reset();
    } else if (!used_to_ || glm::distance(visitor, *used_to_) > unsettling_m) {
        used_to_ = visitor;
        wary_left_s_ = draw_from(random_, stare_s);
        feeding_ = false;
        spell_left_s_ = wary_left_s_ + random_.between(0.5f, 2);
    }
}

void Grazer::choose(const Surroundings& surroundings, float elapsed_s) {
    spell_left_s_ -= elapsed_s;
    if (spell_left_s_ <= 0) {
        feeding_ = !feeding_;
        spell_left_s_ = draw_from(random_, feeding_ ? habits().feed_s : habits().watch_s);
        glance_ = Vec2(0);
        glance_left_s_ = random_.between(1, 1.8f);
    }
    if (walk_ || !feeding_) return;
    step_wait_s_ -= elapsed_s;
    if (step_wait_s_ > 0 || roam_m_ == 0) return;
    step_wait_s_ = draw_from(random_, steps_every_s);
    set_off(surroundings);
}

bool Grazer::has_room(const Walk& walk, const Surroundings& surroundings) const {
    const Physique& physique = style_->physique;
    const Vec3 ahead = direction_of(walk.from_yaw + walk.turn);
    const float nose_m = physique.spine_m / 2 + physique.neck_m;
    for (const float along_m : {-physique.spine_m / 2, 0.0f, physique.spine_m / 2, nose_m}) {
        const auto ground = ground_at(walk.to + ahead * along_m, surroundings);
        if (!ground || std::abs(*ground - feet_.y) > highest_step * physique.leg_m() * (1 + std::abs(along_m)))
            return false;
    }
    const Vec3 way = walk.to - walk.from + ahead * (nose_m + habits().muzzle.z);
    return !cast_ray(surroundings, walk.from + world_up * physique.leg_m(), way);
}

void Grazer::set_off(const Surroundings& surroundings) {
    const Vec3 homeward = horizontal(home_ - feet_);
    const float home_turn = wrap_angle(yaw_of(homeward) - yaw_);
    const float strayed = ease_between(0.4f * roam_m_, roam_m_, glm::length(homeward));
    for (int tried = 0; tried < ways_tried; ++tried) {
        // With no way ahead, it turns where it stands.
        const bool cornered = tried >= ways_tried - 2;
        const float whim = random_.spread(widest_turn);
        const float turn = cornered
                               ? std::copysign(widest_turn, tried % 2 == 0 ? home_turn : -home_turn)
                               : std::clamp(whim * (1 - strayed / 2) + home_turn * strayed, -widest_turn, widest_turn);
        const float length_m = cornered ? 0 : habits().step_m * random_.between(0.6f, 1.4f);
        const Walk walk{.from = feet_,
                        .to = feet_ + direction_of(yaw_ + turn / 2) * length_m,
                        .from_yaw = yaw_,
                        .turn = turn,
                        .lasts_s = (2 + 1.2f * length_m / habits().step_m) / style_->gait.walk_steps_per_s};
        if (glm::length(horizontal(walk.to - home_)) > roam_m_ || !has_room(walk, surroundings)) continue;
        walk_ = walk;
        return;
    }
}

void Grazer::walk_on(const Surroundings& surroundings, float elapsed_s) {
    if (!walk_) return;
    walk_->done += elapsed_s / walk_->lasts_s;
    const float share = ease_between(0, 1, walk_->done);
    const Vec3 place = glm::mix(walk_->from, walk_->to, share);
    feet_ = {place.x, ground_at(place, surroundings).value_or(feet_.y), place.z};
    yaw_ = wrap_angle(walk_->from_yaw + walk_->turn * share);
    if (walk_->done >= 1) walk_.reset();
}

void Grazer::carry_head(const Vec3& visitor, const Surroundings& surroundings, float elapsed_s) {
    const bool wary = wary_left_s_ > 0;
    const Vec3 way = visitor + world_up * visitor_eyes_m - performer_->skeleton()[BoneName::head].position;
    // Measured from where it looks already, so that its head does not swing across as someone passes behind it.
    float turn = gaze_.value.y + wrap_angle(yaw_of(visitor - feet_) - yaw_ - gaze_.value.y);
    if (std::abs(turn) > 2 * pi - furthest_gaze) turn = wrap_angle(turn);
    const Vec2 at_visitor(std::clamp(-arc_tangent(way.y, glm::length(horizontal(way))), -0.4f, 0.4f),
                          std::clamp(turn, -furthest_gaze, furthest_gaze));
    glance_left_s_ -= elapsed_s;
    if (glance_left_s_ <= 0) {
        glance_left_s_ = random_.between(1, 3);
        glance_.x = random_.spread(0.12f);
        glance_.y = random_.spread(feeding_ ? 0.4f : 1.3f);
        if (!feeding_ && used_to_ && random_.chance(checks_on_visitor)) glance_ = at_visitor;
    }
    if (wary) glance_ = at_visitor;

    const float pace = style_->liveliness;
    // It feeds on the move with its muzzle just off the grass.
    const float wanted = feeding_ ? (walk_ ? 0.88f : 1.0f) : 0;
    lowered_.follow(wanted, feeding_ ? SpringStep(lowering_hz * pace, 1, elapsed_s)
                                     : SpringStep((wary ? startled_hz : lifting_hz) * pace, 0.75f, elapsed_s));
    wary_.follow(wary ? 1 : 0, SpringStep((wary ? startled_hz : lowering_hz) * pace, 1, elapsed_s));
    gaze_.follow(glance_, SpringStep((feeding_ ? lowering_hz : startled_hz) * pace, 0.9f, elapsed_s));
    if (const auto ground = lowered_.value > 0.96f ? ground_at(muzzle(), surroundings) : std::nullopt) {
        stoop_ += (muzzle().y - *ground - bite_height_m) * stoop_per_m_s * elapsed_s;
        stoop_ = std::clamp(stoop_, -most_stoop, most_stoop);
    }

    const FigurePoses& poses = style_->poses;
    posture_ = poses.stand;
    posture_.blend_towards(poses.alert, wary_.value);
    posture_.blend_towards(poses.graze, lowered_.value);
    // The neck leads and the head trails it, so the muzzle is the last to come up and the last to go down.
    posture_[Posture::head].x -= std::clamp(lowered_.velocity * head_lag_s / pace, -most_head_lag, most_head_lag);
    posture_[Posture::neck] += Vec3(stoop_ * lowered_.value, gaze_.value.y * neck_gaze_share, 0);
    posture_[Posture::head] += Vec3(gaze_.value, 0);
}

void Grazer::add_small_motions(float elapsed_s) {
    const float down = ease_between(0.9f, 0.98f, lowered_.value);
    const float calm = 1 - wary_.value;
    if (bite_.advance(random_, {0.18f, 0.7f}, {0.12f, 0.22f}, elapsed_s)) posture_.add(style_->poses.nibble, down);

    const float chewing = ease_between(0.3f, 0.5f, value_noise({time_s_ * 0.3f, home_.x}, 11)) * calm * (1 - down);
    posture_[Posture::jaw].x += radians(6) * (1 + sine(2 * pi * chews_per_s * time_s_)) * chewing;

    for (const Side side : left_and_right) {
        const bool flicks = ears_[side].advance(random_, {0.6f, 5}, {0.1f, 0.45f}, elapsed_s);
        if (flicks) posture_[Posture::ears][side] += radians(55) * calm;
    }
    if (tail_.advance(random_, {1.5f, 7}, {0.35f, 0.9f}, elapsed_s)) {
        posture_[Posture::tail] += Vec3(radians(30), radians(28) * sine(2 * pi * tail_wags_per_s * time_s_), 0);
    }
}

}  // namespace tidefold
