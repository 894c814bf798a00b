// Choosing what to lock on to. These change nothing: put the answer in a command's `target`. 0 is nothing.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

/// Whether a lock on this id holds: it is a living enemy in play, and near enough. Any number may be asked about.
[[nodiscard]] bool can_target(const World& world, const Level& level, std::int64_t id);

/// The enemy in sight that is nearest, favouring those that the view looks towards. Flat, the view's yaw does not
/// count, and it favours those that the Ferrier faces.
[[nodiscard]] FighterId choose_target(const World& world, const Level& level, float view_yaw);

/// The next enemy in sight to the right of `current` on the screen, or with a negative `side` to its left. It is
/// `current` if there is none.
[[nodiscard]] FighterId switch_target(const World& world, const Level& level, FighterId current, int side);

/// An enemy's middle, as the Ferrier meets it.
[[nodiscard]] Vec3 target_point(const World& world, const Level& level, FighterId id);

/// Whether nothing solid is between the Ferrier and an enemy.
[[nodiscard]] bool is_in_the_open(const World& world, const Level& level, FighterId id);

}  // namespace tidefold
