#include "tidefold/simulation/camera/fight_lens.hpp"

#include <algorithm>

namespace tidefold {
namespace {

// Shares of the way from the picture's middle to its edge.
constexpr float top_share = 0.88f;
constexpr float side_share = 0.78f;
constexpr float feet_spare = 0.07f;  // the lens makes for this far inside the limit, so that it seldom meets it

constexpr float widest_half_view = radians(44);
constexpr float widening_step = radians(0.25f);
constexpr float subject_radius_m = 0.4f;
/// The lens makes up for the boom, so it must be quicker than it.
constexpr float quickness = 1.7f;
constexpr float care_half_life_s = 0.08f;

/// The angle from the picture's middle to a share of the way to its top.
float angle_at(float share, float half_view) {
    return arc_tangent(share * sine(half_view), cosine(half_view));
}

/// The pitch at which a lens of this yaw has a point half way up its picture.
float pitch_to(const Vec3& way, float yaw) {
    // A point that is far to one side is not yet in the picture, and must not swing it.
    return arc_tangent(way.y, std::max(glm::dot(way, direction_of(yaw)), 0.6f * glm::length(horizontal(way))));
}

/// The least and the most yaw, from `yaw`, at which a body is seen.
Vec2 yaws_of(const Vec3& way, float radius_m, float yaw) {
    const float half = arc_tangent(radius_m, glm::length(way));
    const float aside_m = -glm::dot(way, lane_of(direction_of(yaw)));
    return Vec2(-half, half) + arc_tangent(aside_m, std::max(glm::dot(way, direction_of(yaw)), std::abs(way.y) / 2));
}

/// The change of yaw, pitch and half view that holds the subject, and as much of the quarry as can be held too.
Vec3 wanted_change(const BoomLens& lens, const FightLens::Subject& subject, const LockTuning& tuning) {
    const float feet_share = tuning.lowest_feet - feet_spare;
    const Vec3 to_feet = subject.feet - subject.eye;
    if (subject.quarry == nullptr) {
        return {0, std::min(0.0f, pitch_to(to_feet, lens.yaw) + angle_at(feet_share, lens.half_view) - lens.pitch), 0};
    }
    const Quarry& quarry = *subject.quarry;
    const Vec3 to_quarry = quarry.feet - subject.eye;
    const Vec2 own = yaws_of(lens.eye_to_root, subject_radius_m, lens.yaw);
    const Vec2 other = yaws_of(to_quarry + world_up * (quarry.height_m / 2), quarry.radius_m, lens.yaw) * subject.faced;
    const Vec2 both{std::min(own.x, other.x), std::max(own.y, other.y)};
    const Vec3 to_top =
        to_quarry + world_up * quarry.height_m - normalize_or(horizontal(to_quarry), Vec3(0)) * quarry.radius_m;

    for (float half_view = lens.half_view;; half_view += widening_step) {
        const float across = angle_at(side_share * narrowest_aspect, half_view);
        float pan = std::min(std::max(0.0f, both.y - across), both.x + across);
        pan = std::min(std::max(pan, own.y - across), own.x + across);
        const float yaw = lens.yaw + pan;
        const float above = angle_at(top_share, half_view);
        const float for_feet = pitch_to(to_feet, yaw) + angle_at(feet_share, half_view);
        const float highest = std::min(for_feet, pitch_to(to_quarry, yaw) + above);
        float top = std::max(pitch_to(to_top, yaw), pitch_to(lens.eye_to_root + world_up * subject_radius_m, yaw));
        for (const Vec3& tip : quarry.raised) top = std::max(top, pitch_to(to_quarry + tip, yaw));
        const float lowest = std::max(top - above, -tuning.most_pitch);
        if ((lowest <= highest && both.y - both.x <= 2 * across) || half_view >= widest_half_view) {
            // What cannot all be had goes in this order: the limit on the pitch, the quarry's feet, and its top.
            const float pitch =
                std::min(std::max(std::min(std::max(lens.pitch, lowest), highest), top - above), for_feet);
            return {pan, pitch - lens.pitch, half_view - lens.half_view};
        }
    }
}

}  // namespace

BoomLens FightLens::fit(BoomLens lens, const Subject& subject, float elapsed_s, const LockTuning& tuning) {
    const Vec3 wanted = subject.care > 0 ? wanted_change(lens, subject, tuning) * subject.care : Vec3(0);
    if (!change_) {
        change_ = {wanted};
        care_ = subject.care;
    }
    change_->follow(wanted, SpringStep(tuning.turn_hz * quickness, 1, elapsed_s));
    care_ = glm::mix(care_, subject.care, approach_share(elapsed_s, care_half_life_s));
    lens.yaw += change_->value.x;
    lens.pitch += change_->value.y;
    lens.half_view += change_->value.z;
    // A wall pulls the eye in at once, so the feet cannot wait for the spring.
    const float for_feet =
        pitch_to(subject.feet - subject.eye, lens.yaw) + angle_at(tuning.lowest_feet, lens.half_view);
    lens.pitch = std::max(lens.pitch + std::min(0.0f, for_feet - lens.pitch) * care_, -steepest_boom);
    return lens;
}

}  // namespace tidefold
