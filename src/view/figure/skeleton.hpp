// What posing hands to a skin. Every body has every bone: on four legs the arms are the forelegs.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "tidefold/core/math.hpp"

namespace tidefold {

/// A place and a turn, whose columns are right, up and back.
struct Bone {
    Vec3 position{0};
    Mat3 turn{1};

    [[nodiscard]] Vec3 at(const Vec3& local) const { return position + turn * local; }
    /// A place as files give it: [right, up, ahead].
    [[nodiscard]] Vec3 place(const Vec3& given) const { return at({given.x, given.y, -given.z}); }
};

/// In a body that stands straight with its limbs hanging, on two legs or four, every bone is upright and faces ahead.
/// So a bone of a limb is at its upper joint, and the next joint is straight down from it.
enum class BoneName : std::uint8_t {
    root,   // on the ground under the body
    hips,   // between the hip joints
    belly,  // half way to the chest; its turn is scaled as it swells
    chest,  // between the shoulder joints
    head,   // its middle
    jaw,    // at its hinge
    tail,   // half way along it; ahead is towards the hips
    tail_tip,
    left_shoulder,
    left_elbow,
    left_hand,  // the middle of the fist; on four legs, an ankle
    right_shoulder,
    right_elbow,
    right_hand,
    left_hip,
    left_knee,
    left_foot,  // the ankle
    right_hip,
    right_knee,
    right_foot,
    weapon_1,  // at the grip; ahead is towards the tip
    weapon_2,
    lantern,  // swings under the left hand
    neck,     // half way from the chest to the head, which is straight up from it
    left_ear,
    right_ear,
};

/// As files spell them, in the same order.
inline constexpr std::array<std::string_view, 26> bone_names{
    "root",     "hips",          "belly",      "chest",     "head",           "jaw",         "tail",
    "tail_tip", "left_shoulder", "left_elbow", "left_hand", "right_shoulder", "right_elbow", "right_hand",
    "left_hip", "left_knee",     "left_foot",  "right_hip", "right_knee",     "right_foot",  "weapon_1",
    "weapon_2", "lantern",       "neck",       "left_ear",  "right_ear"};

/// The same bone on the other side. One in the middle is its own.
constexpr BoneName opposite(BoneName name) {
    const auto within = [name](BoneName first) { return name >= first && int(name) < int(first) + 3; };
    if (within(BoneName::left_shoulder) || within(BoneName::left_hip)) return BoneName(int(name) + 3);
    if (within(BoneName::right_shoulder) || within(BoneName::right_hip)) return BoneName(int(name) - 3);
    if (name == BoneName::left_ear) return BoneName::right_ear;
    return name == BoneName::right_ear ? BoneName::left_ear : name;
}

/// In the world.
struct Skeleton {
    std::array<Bone, bone_names.size()> bones{};
    Vec3 glow{0};  // three levels that key poses set, for a skin's lamps and eyes

    [[nodiscard]] Bone& operator[](BoneName name) { return bones[static_cast<std::size_t>(name)]; }
    [[nodiscard]] const Bone& operator[](BoneName name) const { return bones[static_cast<std::size_t>(name)]; }
};

}  // namespace tidefold
