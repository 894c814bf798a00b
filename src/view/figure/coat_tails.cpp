#include "tidefold/view/figure/coat_tails.hpp"

#include <algorithm>

namespace tidefold {
namespace {

struct RibCut {
    float azimuth;  // from straight ahead
    float length;   // as a share of the longest
};

constexpr std::array<RibCut, CoatTails::ribs_per_panel> rib_cuts{
    {{radians(20), 0.74f}, {radians(60), 0.82f}, {radians(100), 0.9f}, {radians(140), 0.96f}, {pi, 1.0f}}};

constexpr float resting_flare = 0.38f;
constexpr float least_flare = 0.1f;
constexpr float most_swing = 2.4f;
constexpr float swing_per_speed = 0.1f;
constexpr float billow_per_speed = 0.085f;
constexpr float vent_width_m = 0.03f;
constexpr float leg_clearance_m = 0.1f;

Vec3 direction_from(Vec2 swing) {
    const float angle = std::max(glm::length(swing), 1e-4f);
    const Vec2 out = swing * (sine(angle) / angle);
    return {out.x, -cosine(angle), out.y};
}

/// The least flare with which a length of rib clears a point on a leg, given from the rib's top.
float flare_to_clear(const Vec3& point, Vec2 outward, float length_m) {
    const Vec2 level{point.x, point.z};
    const float out_m = glm::dot(level, outward);
    const float aside_m = std::abs(level.x * outward.y - level.y * outward.x);
    const float nearness =
        ease_between(0.3f, 0.12f, aside_m) * ease_between(length_m + 0.25f, length_m, glm::length(point));
    return arc_tangent(out_m + leg_clearance_m, std::max(-point.y, 0.02f)) * nearness;
}

void keep_flare(Spring<Vec2>& swing, Vec2 outward, float least) {
    const float short_by = least - glm::dot(swing.value, outward);
    if (short_by > 0) {
        swing.value += outward * short_by;
        swing.velocity -= outward * std::min(0.0f, glm::dot(swing.velocity, outward));
    }
    swing.value *= std::min(1.0f, most_swing / glm::length(swing.value));
}

/// Joins the panels down the back, following whichever a leg has pushed further out. Apart, they look like trousers.
void sew(CoatTails::Rib& left, CoatTails::Rib& right, const Mat3& facing) {
    const float further_m = glm::dot(right.hem - left.hem, facing[2] + world_up);
    const float share = ease_between(-0.1f, 0.1f, further_m);
    left.middle = right.middle = glm::mix(left.middle, right.middle, share);
    const Vec3 hem = glm::mix(left.hem, right.hem, share);
    left.hem = hem - facing[0] * (vent_width_m / 2);
    right.hem = hem + facing[0] * (vent_width_m / 2);
}

}  // namespace

void CoatTails::advance(const Joints& skeleton, float yaw, const Vec3& air, float length_m, float time_s,
                        float elapsed_s) {
    const Mat3 facing = rotation(yaw);
    const Vec3 felt = air * facing;
    const Vec2 blown = Vec2(felt.x, felt.z) * swing_per_speed;
    const float updraught = std::clamp(felt.y * billow_per_speed, -0.25f, 1.0f);
    const float flutter = std::min(0.04f + glm::length(felt) * 0.04f, 0.35f);
    const SpringStep upper_step(3.6f, 0.55f, elapsed_s);
    const SpringStep lower_step(2.8f, 0.4f, elapsed_s);

    for (const Side side : left_and_right) {
        const Limb& leg = skeleton.legs[side];
        for (std::size_t index = 0; index < rib_cuts.size(); ++index) {
            const RibCut& cut = rib_cuts[index];
            const Vec2 outward{sign_of(side) * sine(cut.azimuth), -cosine(cut.azimuth)};
            const float half_m = cut.length * length_m / 2;
            const float ripple = flutter * sine(time_s * 19 - cut.azimuth * 1.6f + sign_of(side) * 1.2f);
            Swing& swing = swings_[side][index];
            Rib& rib = panels_[side][index];
            rib.waist = skeleton.hips.at(coat_waist * Vec3(outward.x, 1, outward.y));

            // The open front spills the air, so a fall lifts the tails behind rather than the whole skirt.
            const Vec2 billow = (outward * 0.35f + Vec2(0, 0.5f + 0.45f * outward.y)) * updraught;
            const Vec2 wanted = outward * resting_flare + billow + blown;
            swing.upper.follow(wanted, upper_step);
            const float thigh =
                flare_to_clear((glm::mix(leg.root, leg.joint, 0.6f) - rib.waist) * facing, outward, 2 * half_m);
            keep_flare(swing.upper, outward, std::max(least_flare, thigh));
            rib.middle = rib.waist + facing * direction_from(swing.upper.value) * half_m;

            swing.lower.follow(wanted + (blown + billow) * 0.7f + outward * ripple, lower_step);
            float shin = 0;
            for (const Vec3& point : {leg.joint, glm::mix(leg.joint, leg.end, 0.6f)}) {
                shin = std::max(shin, flare_to_clear((point - rib.middle) * facing, outward, half_m));
            }
            keep_flare(swing.lower, outward, std::max(least_flare, shin));
            rib.hem = rib.middle + facing * direction_from(swing.lower.value) * half_m;
        }
    }
    sew(panels_[left_side].back(), panels_[right_side].back(), facing);
}

}  // namespace tidefold
