#include "tidefold/simulation/camera/lock_rig.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// Room over a quarry's head for what it raises there, as a share of its height.
constexpr float raised_share = 0.3f;
/// The quarry is kept within this share of the way from the picture's middle to its top or bottom.
constexpr float kept_share = 0.82f;
constexpr float most_tilt = radians(30);
/// Nearer than the first, the way to the quarry means nothing, and the view holds still. By the second it is trusted.
constexpr Vec2 trusted_m{0.2f, 0.7f};
/// A quarry that moves faster than this is another one.
constexpr float fastest_quarry = 30;
/// The boom lengthens by this for each metre that a weapon is raised past the room over the head.
constexpr float length_per_raised_m = 0.5f;
/// The subject cannot hide a giant, and from far round its long weapon would cross its face.
constexpr float giant_aside_share = 0.66f;
/// With more than the first of its turn left, the lens does not reach sideways for the quarry. By the second it does.
constexpr Vec2 facing_turns{radians(45), radians(15)};
/// The subject is below the middle of the picture, so the boom can be this much steeper than the lens.
constexpr float rise_past_pitch = radians(14);
constexpr float most_screened_s = 0.6f;
/// Not locked on, a player who looks up by this much means to lose sight of the feet.
constexpr float upward_look = radians(10);

/// 0 for one of the subject's size, and 1 for a giant.
float giant_share(const Quarry& quarry, const LockTuning& lock) {
    return std::max(0.0f, quarry.height_m - ordinary_height_m) / (lock.giant_height_m - ordinary_height_m);
}

/// The look's pitch, and the boom's length, that show all of a quarry at `offset` from the subject's feet.
Vec2 pitch_and_length(const Vec3& offset, const Quarry& quarry, const CameraTuning& tuning) {
    const LockTuning& lock = tuning.lock;
    const float giant = giant_share(quarry, lock);
    const float raised_m = std::max(0.0f, quarry.top_m() - quarry.height_m * (1 + raised_share));
    const float length_m = std::max(1.0f, glm::mix(lock.length_m, lock.giant_length_m, giant)) +
                           raised_m * length_per_raised_m * saturate(giant);
    const float usual = glm::mix(lock.pitch, lock.giant_pitch, saturate(giant));

    const float ahead_m = glm::length(horizontal(offset));
    const float kept = kept_share * tuning.boom.field_of_view / 2;
    float pitch = usual;
    // Tilting the lens also swings the boom, which undoes part of the tilt, so it is found in a few rounds.
    for (int round = 0; round < 6; ++round) {
        const float rise = tuning.boom.rise - pitch;
        const auto off_axis = [&](float height_m) {
            return arc_tangent(offset.y + height_m - tuning.follow.head_height_m - length_m * sine(rise),
                               ahead_m + length_m * cosine(rise)) -
                   (pitch - tuning.boom.look_down);
        };
        pitch +=
            std::max(0.0f, off_axis(quarry.height_m * (1 + raised_share)) - kept) + std::min(0.0f, off_axis(0) + kept);
        pitch = std::clamp(pitch, usual - most_tilt, usual + most_tilt);
    }
    return {pitch, length_m};
}

float most_rise(const LockTuning& tuning) {
    return std::min(tuning.most_pitch + rise_past_pitch, steepest_boom);
}

bool is_locked(const std::optional<Quarry>& quarry) {
    return quarry && quarry->regard == Regard::locked;
}

}  // namespace

LookAngles LockRig::advance(const Body& body, const Follower& follower, const LookAngles& held,
                            const std::optional<Quarry>& quarry, const Surroundings& surroundings, float elapsed_s,
                            const CameraTuning& tuning) {
    if (!placed_) {
        yaw_.value = held.yaw;
        pitch_.value = held.pitch;
    }
    float extra_m = 0;
    if (is_locked(quarry)) {
        const Vec3 offset = quarry->feet - body.feet;
        const Vec2 wanted = pitch_and_length(offset, *quarry, tuning);
        extra_m = wanted.y - tuning.boom.length_m;
        const BoomSpace space{&surroundings, {.flat = body.fold.flat}, &tuning.boom};
        const float distance_m = glm::length(horizontal(offset));
        const float most_aside =
            tuning.lock.most_aside * glm::mix(1.0f, giant_aside_share, saturate(giant_share(*quarry, tuning.lock)));
        const SwingScene scene{
            .space = &space,
            .root = space.clear_of_solids(follower.head()),
            .motion = elapsed_s > 0 ? horizontal(follower.moved()) * (tuning.boom.foresight_s / elapsed_s) : Vec3(0),
            .bearing = yaw_of(offset),
            .distance_m = distance_m,
            .length_m = wanted.y,
            .rise = std::max(tuning.boom.rise - wanted.x, 0.0f),
            .most_rise = most_rise(tuning.lock),
            .aside = std::min(most_aside, arc_tangent(tuning.lock.aside_m, distance_m))};
        // Flat, the deep view waits as it was left, and so does the meaning of the stick when it returns.
        turn_to(body.fold.flat ? Vec2(yaw_.value, pitch_.value)
                               : Vec2(wanted_yaw(offset, scene, elapsed_s, tuning.lock), wanted.x),
                elapsed_s, tuning.lock);
    } else {
        if (locked_) {
            leftover_ = {{wrap_angle(yaw_.value - held.yaw), pitch_.value - held.pitch},
                         {yaw_.velocity, pitch_.velocity}};
        }
        leftover_.follow(Vec2(0), SpringStep(tuning.lock.turn_hz, 1, elapsed_s));
        yaw_ = {held.yaw + leftover_.value.x, leftover_.velocity.x};
        pitch_ = {held.pitch + leftover_.value.y, leftover_.velocity.y};
    }
    if (!placed_) extra_length_m_.value = extra_m;
    extra_length_m_.follow(extra_m, SpringStep(tuning.lock.frame_hz, 1, elapsed_s));
    placed_ = true;
    locked_ = is_locked(quarry);
    return {yaw_.value, pitch_.value};
}

BoomLens LockRig::fit(const BoomLens& lens, const Vec3& eye, const Body& body, const std::optional<Quarry>& quarry,
                      float elapsed_s, const LockTuning& tuning) {
    const float free_care = quarry ? ease_between(upward_look, 0, pitch_.value) : 0;
    return lens_.fit(lens,
                     {.feet = body.feet,
                      .eye = eye,
                      .quarry = locked_ ? &*quarry : nullptr,
                      .care = locked_ ? 1 : free_care,
                      .faced = faced_},
                     elapsed_s, tuning);
}

BoomLimits LockRig::limits(const LockTuning& tuning) const {
    if (!locked_) return {};
    return {swing_.cramped ? steepest_boom : most_rise(tuning), most_screened_s};
}

float LockRig::wanted_yaw(const Vec3& offset, const SwingScene& scene, float elapsed_s, const LockTuning& tuning) {
    const float now = wrap_angle(yaw_.value - scene.bearing);
    // A cut has no way to go, so it starts from straight behind, on the side that is held.
    swing_ = choose_swing(scene, placed_ ? now : now / 100, locked_ ? swing_.angle : now);
    const bool followed = locked_ && glm::distance(offset, last_offset_) < fastest_quarry * elapsed_s;
    const float turn = wrap_angle(swing_.angle - now);
    const float turn_left = placed_ ? std::abs(turn) : 0;
    faced_ = std::max(followed ? faced_ : 0, ease_between(facing_turns.x, facing_turns.y, turn_left));
    // In the open it turns ahead by what it would trail a circling quarry by, which would else drift behind the
    // subject.
    const float circling = followed && std::abs(swing_.angle) == scene.aside
                               ? wrap_angle(scene.bearing - yaw_of(last_offset_)) / elapsed_s
                               : 0;
    const float lead = std::clamp(circling * SpringStep(tuning.turn_hz, 1, 0).lag_s, -scene.aside, scene.aside);
    last_offset_ = offset;
    return yaw_.value + (turn + lead) * ease_between(trusted_m.x, trusted_m.y, scene.distance_m);
}

void LockRig::turn_to(const Vec2& wanted, float elapsed_s, const LockTuning& tuning) {
    if (!placed_) {
        yaw_.value = wanted.x;
        pitch_.value = wanted.y;
    }
    const SpringStep turning(tuning.turn_hz, 1, elapsed_s);
    // A spring trails its target by its speed times its lag, so a bound on the gap is a bound on the speed.
    const float most_gap = tuning.most_turn_speed * turning.lag_s;
    yaw_.follow(move_towards(yaw_.value, wanted.x, most_gap), turning);
    yaw_.value = wrap_angle(yaw_.value);
    pitch_.follow(wanted.y, SpringStep(tuning.frame_hz, 1, elapsed_s));
}

std::optional<LookAngles> LockRig::look() const {
    if (!locked_) return std::nullopt;
    return LookAngles{yaw_.value, pitch_.value};
}

}  // namespace tidefold
