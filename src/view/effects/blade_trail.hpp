#pragma once

#include <optional>

#include "tidefold/render/particles.hpp"
#include "tidefold/rules/combat/creature.hpp"
#include "tidefold/view/effects/feedback.hpp"

namespace tidefold {

/// Where an attack's weapon has just been, `ticks` into the move, or nothing if that is no part of its strike. It is
/// made from the weapon's own curve rather than from earlier frames, so it is as smooth at any frame rate.
[[nodiscard]] std::optional<Ribbon> blade_trail(const Creature& creature, int move, float ticks, const Vec3& feet,
                                                float yaw, const TrailStyle& style);

}  // namespace tidefold
