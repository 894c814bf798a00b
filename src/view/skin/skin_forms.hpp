// The kinds of shape that a skin is made of.
#pragma once

#include <string>
#include <string_view>

#include "tidefold/view/skin/pinned_mesh.hpp"

namespace tidefold {

class Fields;

/// What a shape may name, and the bone and paint that it has unless a part of it names another.
struct SkinScope {
    std::span<const std::string_view> paints;
    BoneName bone = BoneName::root;
    std::uint32_t paint = 0;

    /// With the table's own `bone` and `paint`, where it gives them.
    [[nodiscard]] SkinScope narrowed(Fields& fields) const;
};

inline constexpr float longest_skin_m = 50;

/// From [right, up, ahead], as files have it, to a bone's axes.
inline Vec3 along_bone_axes(const Vec3& place) {
    return {place.x, place.y, -place.z};
}

/// Reads a turn in degrees: [bow, turn to the left, tilt to the left].
Mat3 read_skin_turn(Fields& fields, std::string_view name, std::string_view help);

/// Reads a shape's `kind` and that kind's own settings, and builds it about the origin.
PinnedMesh read_skin_form(Fields& fields, const SkinScope& scope);

}  // namespace tidefold
