// What hangs from the Ferrier: the coat's tails, the scarf and the lantern.
#include <algorithm>

#include "tidefold/core/noise.hpp"
#include "tidefold/view/figure/ferrier.hpp"

namespace tidefold {
namespace {

/// In the frame of the chest.
constexpr Vec3 scarf_knot{0.05f, 0.12f, 0.19f};
constexpr Vec3 scarf_end_knot{-0.07f, 0.11f, 0.19f};
/// In the frame of the hips: where the lantern is hooked while both hands are busy.
constexpr Vec3 belt_hook{-0.2f, 0.12f, 0.12f};
constexpr float lantern_drop_m = 0.22f;  // from the hand to the flame

std::array<ChainObstacle, 5> obstacles_of(const Joints& skeleton, const CoatTails& tails) {
    const auto tail = [&](Side side) {
        const CoatTails::Rib& rib = tails.panel(side)[CoatTails::ribs_per_panel - 2];
        return ChainObstacle{rib.waist, rib.hem, 0.11f};
    };
    return {{{skeleton.hips.position, skeleton.chest.at({0, -0.1f, 0}), 0.24f},
             {skeleton.chest.at({-0.14f, -0.1f, 0.02f}), skeleton.chest.at({0.14f, -0.1f, 0.02f}), 0.23f},
             {skeleton.head.position, skeleton.head.at({0, 0.04f, 0.04f}), 0.21f},
             tail(left_side),
             tail(right_side)}};
}

/// A wave runs down cloth in a wind, and grows towards its free end.
void blow(Chain& chain, const Vec3& breeze, const Vec3& felt, float time_s) {
    const Vec3 downwind = normalize_or(horizontal(felt), {1, 0, 0});
    const float strength = 6.5f * ease_between(0.5f, 7, glm::length(felt));
    const Vec3 lift = world_up * (std::min(glm::length(horizontal(felt)), 7.0f) * 0.17f);
    float along = 0;
    for (Chain::Node& node : chain.nodes()) {
        const Vec3 snap = world_up * sine(time_s * 18 - along * 9) * 0.7f +
                          lane_of(downwind) * sine(time_s * 8.5f - along * 5) * 0.55f;
        const float swell = sine(time_s * 4.5f - along * 7) * 1.3f;
        node.air_velocity = breeze * (1 + swell * (0.3f + along)) + snap * (strength * (0.3f + along)) + lift;
        along += 1.0f / 12;
    }
}

}  // namespace

void Ferrier::lay_cloth() {
    const Vec3 down_the_back = glm::normalize(skeleton_.chest.turn[2] * 0.5f - world_up);
    scarf_.lay(skeleton_.chest.at(scarf_knot), down_the_back);
    scarf_end_.lay(skeleton_.chest.at(scarf_end_knot), down_the_back);
    lantern_.lay(skeleton_.arms[left_side].end, -world_up);
}

void Ferrier::move_cloth(float elapsed_s) {
    const Vec3 breeze = style_.breeze * (0.35f + 1.3f * value_noise({time_s_ * 0.6f, 0}, 3));
    const Vec3 felt = breeze - velocity_;
    // Climbing a slope is not felt as a fall or a jump.
    tails_.advance(skeleton_, place_.yaw, (walking_ ? horizontal(felt) : felt) - breeze * 0.7f, style_.coat_length_m,
                   time_s_, elapsed_s);

    const auto obstacles = obstacles_of(skeleton_, tails_);
    blow(scarf_, breeze, felt, time_s_);
    blow(scarf_end_, breeze, felt, time_s_ + 0.2f);
    scarf_.step(skeleton_.chest.at(scarf_knot), obstacles, elapsed_s);
    scarf_end_.step(skeleton_.chest.at(scarf_end_knot), obstacles, elapsed_s);

    // It is heavy, and a wrist damps its swing, so it hardly feels the wind.
    lantern_.nodes().back().air_velocity = velocity_ * 0.9f;
    const Vec3 pin =
        glm::mix(skeleton_.arms[left_side].end, skeleton_.hips.at(belt_hook), place_.grips[left_side].weight);
    const Limb& leg = skeleton_.legs[left_side];
    lantern_.step(pin, std::array{obstacles[0], ChainObstacle{leg.root, leg.joint, 0.25f}}, elapsed_s);
}

Bone Ferrier::lantern() const {
    const Vec3& pin = lantern_.nodes().front().position;
    const Vec3 swung = normalize_or(pin - lantern_.nodes().back().position, world_up);
    // Halving the swing keeps it from ever going over the top.
    const Vec3 up = normalize_or(swung + world_up * 1.05f, world_up);
    const Vec3 right = normalize_or(glm::cross(up, -direction_of(place_.yaw)), {1, 0, 0});
    return {pin - up * lantern_drop_m, Mat3(right, up, glm::cross(right, up))};
}

Lamp Ferrier::lamp() const {
    const float flicker = 0.9f + 0.2f * value_noise({time_s_ * 5, 0}, 11);
    return {.position = lantern().position,
            .colour = style_.colours.flame * (style_.lantern_light * flicker * (1 + flare_)),
            .range_m = style_.lantern_range_m};
}

}  // namespace tidefold
