#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "tidefold/core/spring.hpp"

namespace tidefold {

class Fields;

/// Indexes a pair of limbs.
enum Side : std::uint8_t { left_side, right_side };
inline constexpr std::array<Side, 2> left_and_right{left_side, right_side};

/// -1 for the left and 1 for the right.
constexpr float sign_of(Side side) {
    return side == left_side ? -1.0f : 1.0f;
}

/// A key pose of any body. Places are [right, up, ahead] of the way that it faces. Turns are [bow, turn to the left,
/// tilt to the left]. A part that needs fewer than three numbers leaves the rest at zero.
struct Posture {
    enum Part : std::uint8_t {
        hips,       // a place, from where they are when standing straight
        torso,      // a turn
        head,       // a turn, from upright rather than from the torso
        left_hand,  // places, from their shoulders; on four legs, like the feet
        right_hand,
        left_foot,  // places of the toes, from the body's feet
        right_foot,
        left_toe,  // how far it points down, off the ground
        right_toe,
        jaw,
        tail,
        swell,
        glow,
        tumble,  // a turn of the whole body
        pressed,
        weapon_1,  // how it points while it is only carried
        weapon_2,
        both_hands,  // these two have a share for each weapon
        stowed,
        look,
        neck,  // on four legs: a bow and a turn, from where the chest and the head would hold it
        ears,  // how far each is turned back
        part_count,
    };

    std::array<Vec3, part_count> parts{};

    [[nodiscard]] Vec3& operator[](Part part) { return parts[part]; }
    [[nodiscard]] const Vec3& operator[](Part part) const { return parts[part]; }
    static constexpr Part hand(Side side) { return side == left_side ? left_hand : right_hand; }
    static constexpr Part toe(Side side) { return side == left_side ? left_toe : right_toe; }
    static constexpr Part weapon(int index) { return index == 0 ? weapon_1 : weapon_2; }
    /// The left and the right, and then a four-legged body's left and right forefoot.
    static constexpr Part foot(int index) { return std::array{left_foot, right_foot, left_hand, right_hand}[index]; }
    /// As files spell it.
    static std::string_view name_of(Part part);

    void blend_towards(const Posture& other, float share);
    void add(const Posture& other, float weight);
    /// The same, with the other leg leading.
    [[nodiscard]] Posture with_legs_swapped() const;

    void describe(Fields& fields);
};

/// Degrees in files, radians in `turn`.
void describe_turn(Fields& fields, std::string_view name, Vec3& turn, std::string_view help);

/// Turns a place in a posture into a direction in the world.
inline Vec3 from_posture(const Mat3& facing, const Vec3& place) {
    return facing * Vec3(place.x, place.y, -place.z);
}
inline Vec3 into_posture(const Mat3& facing, const Vec3& direction) {
    const Vec3 turned = direction * facing;
    return {turned.x, turned.y, -turned.z};
}

/// Follows key poses. Each part has a spring of its own, so the hands and head arrive after the hips, and overshoot.
class PostureSprings {
public:
    void settle(const Posture& posture);
    /// `stiffness` multiplies every spring's frequency.
    void follow(const Posture& target, float stiffness, float elapsed_s);

    /// For a blow or a landing, add to a part's velocity.
    [[nodiscard]] Spring<Vec3>& operator[](Posture::Part part) { return springs_[part]; }
    [[nodiscard]] Posture posture() const;

private:
    std::array<Spring<Vec3>, Posture::part_count> springs_{};
};

}  // namespace tidefold
