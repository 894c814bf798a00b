// What a view needs to read from a world. Nothing here changes one.
#pragma once

#include <string_view>
#include <vector>

#include "tidefold/rules/touch.hpp"

namespace tidefold {

struct PosedPart {
    int part = 0;       // an index into the model's parts
    Mat4 transform{1};  // replaces the part's own
    float visibility = 1;
};

[[nodiscard]] SolidPose blended(const SolidPose& from, const SolidPose& to, float blend);

/// Every part that the rules can move or hide, always the same ones, `blend` of the way from `previous` to `current`.
[[nodiscard]] std::vector<PosedPart> pose_parts(const Level& level, const World& previous, const World& current,
                                                float blend);

/// The hint for where the Ferrier is, or nothing. It lives as long as the level.
[[nodiscard]] std::string_view current_hint(const Level& level, const World& world);

/// What the level's pickups are worth together.
[[nodiscard]] int total_coins(const Level& level);

/// What takes a point of an actor from where it is at `home` to where it is in a pose.
[[nodiscard]] Mat4 moved_about(const Vec3& home, const SolidPose& pose);

}  // namespace tidefold
