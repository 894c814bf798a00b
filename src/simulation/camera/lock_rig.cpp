#include "tidefold/simulation/camera/lock_rig.hpp"

#include <algorithm>

namespace tidefold {
namespace {

/// Anything up to this tall is framed as one of the subject's own size.
constexpr float ordinary_height_m = 2;
/// Room over a quarry's head for what it raises there, as a share of its height.
constexpr float raised_share = 0.3f;
/// The quarry is kept within this share of the way from the picture's middle to its top or bottom.
constexpr float kept_share = 0.82f;
constexpr float most_tilt = radians(30);
/// Nearer than the first, the way to the quarry means nothing, and the view holds still. By the second it is trusted.
constexpr Vec2 trusted_m{0.3f, 1.3f};
/// The view turns ahead by this share of what it would trail a circling quarry by, which would else drift behind the
/// subject. A quarry that moves faster than the second is another one.
constexpr float lead_share = 0.75f;
constexpr float fastest_quarry = 30;
constexpr float edge_margin = radians(4);
constexpr float most_edge_turn = radians(18);
constexpr float flat_margin_m = 1.5f;

/// The look's pitch, and the boom's length, that show all of a quarry at `offset` from the subject's feet.
Vec2 pitch_and_length(const Vec3& offset, const Quarry& quarry, const CameraTuning& tuning) {
    const LockTuning& lock = tuning.lock;
    const float giant = std::max(0.0f, quarry.height_m - ordinary_height_m) / (lock.giant_height_m - ordinary_height_m);
    const float length_m = std::max(1.0f, glm::mix(lock.length_m, lock.giant_length_m, giant));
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

/// How far the flat view must move right and up, and grow, to hold a quarry at `offset` from the subject's feet.
Vec3 lean_for(const Vec3& offset, const Vec3& right, const Quarry& quarry, const SideTuning& side) {
    const float along_m = glm::dot(offset, right);
    const float half_m = side.view_height_m / 2;
    const float bottom_m = std::min(-side.ground_m, offset.y - flat_margin_m);
    const float top_m = std::max({bottom_m + side.view_height_m, ordinary_height_m + flat_margin_m,
                                  offset.y + quarry.height_m * (1 + raised_share) + flat_margin_m});
    const float half_width_m = std::abs(along_m) / 2 + quarry.radius_m + flat_margin_m;
    const float needed_m = std::max((top_m - bottom_m) / 2, half_width_m / LockRig::narrowest_aspect);
    return {along_m / 2, bottom_m + needed_m - (half_m - side.ground_m), needed_m - half_m};
}

}  // namespace

LookAngles LockRig::advance(const Body& body, const LookAngles& held, const std::optional<Quarry>& quarry,
                            float elapsed_s, const CameraTuning& tuning) {
    const SpringStep framing(tuning.lock.frame_hz, 1, elapsed_s);
    if (!placed_) {
        yaw_.value = held.yaw;
        pitch_.value = held.pitch;
    }
    float extra_m = 0;
    Vec3 lean_m{0};
    if (quarry) {
        const Vec3 offset = quarry->feet - body.feet;
        const Vec2 wanted = pitch_and_length(offset, *quarry, tuning);
        extra_m = wanted.y - tuning.boom.length_m;
        lean_m = lean_for(offset, body.fold.lane(), *quarry, tuning.side);
        // Flat, the deep view waits as it was left, and so does the meaning of the stick when it returns.
        turn_to(body.fold.flat ? Vec2(yaw_.value, pitch_.value)
                               : Vec2(wanted_yaw(offset, elapsed_s, tuning.lock), wanted.x),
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
    if (!placed_) {
        extra_length_m_.value = extra_m;
        lean_m_.value = lean_m;
    }
    extra_length_m_.follow(extra_m, framing);
    lean_m_.follow(lean_m, framing);
    placed_ = true;
    locked_ = quarry.has_value();
    return {yaw_.value, pitch_.value};
}

BoomLens LockRig::fit(BoomLens lens, const Body& body, const std::optional<Quarry>& quarry, float elapsed_s,
                      const CameraTuning& tuning) {
    Vec2 wanted{0};
    if (quarry) {
        const Vec3 eye = body.feet + world_up * tuning.follow.head_height_m - lens.eye_to_root;
        const auto off_axis = [&](const Vec3& point) {
            return arc_tangent(point.y - eye.y, glm::dot(point - eye, direction_of(lens.yaw))) - lens.pitch;
        };
        const float inside = lens.half_view - edge_margin;
        wanted.y = std::clamp(off_axis(quarry->feet + world_up * quarry->height_m) - inside, 0.0f, most_edge_turn);
        wanted.x = std::clamp(off_axis(body.feet) + inside, -most_edge_turn, wanted.y);
    }
    if (!edges_) edges_ = {wanted};
    edges_->follow(wanted, SpringStep(tuning.lock.turn_hz, 1, elapsed_s));
    lens.pitch += (edges_->value.y + edges_->value.x) / 2;
    lens.half_view = std::min(lens.half_view + (edges_->value.y - edges_->value.x) / 2, radians(85));
    return lens;
}

float LockRig::wanted_yaw(const Vec3& offset, float elapsed_s, const LockTuning& tuning) {
    const float distance_m = glm::length(horizontal(offset));
    const float off = wrap_angle(yaw_of(offset) - yaw_.value);
    const float aside = std::min(tuning.most_aside, arc_tangent(tuning.aside_m, distance_m));
    // It takes the side that needs the lesser turn, and changes only once the quarry is well over on the other.
    if (!locked_ || off * side_ > aside / 2) side_ = off > 0 ? -1 : 1;
    const bool followed = locked_ && glm::distance(offset, last_offset_) < fastest_quarry * elapsed_s;
    const float circling = followed ? wrap_angle(yaw_of(offset) - yaw_of(last_offset_)) / elapsed_s : 0;
    const float lead = std::clamp(circling * lead_share * SpringStep(tuning.turn_hz, 1, 0).lag_s, -aside, aside);
    last_offset_ = offset;
    return yaw_.value + (off + side_ * aside + lead) * ease_between(trusted_m.x, trusted_m.y, distance_m);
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

Framing LockRig::leaned(Framing flat) const {
    const float half_height_m = flat.half_height_m + lean_m_.value.z;
    flat.place = flat.place * (flat.half_height_m / half_height_m) - Vec2(lean_m_.value) / half_height_m;
    flat.half_height_m = half_height_m;
    return flat;
}

}  // namespace tidefold
