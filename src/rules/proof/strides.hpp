// The manoeuvres that are tried from a node without aiming at anything.
#pragma once

#include <optional>

#include "tidefold/rules/proof/manoeuvre.hpp"
#include "tidefold/rules/proof/survey.hpp"

namespace tidefold {

/// A walk to each neighbouring place and to `end` if that is near, a pull at any lever, and a wait if time matters.
[[nodiscard]] std::vector<Manoeuvre> strides_from(const World& world, const Situation& situation, const Survey& survey,
                                                  const std::optional<Vec3>& end);

/// One; or one for each axis, where the view chooses it.
[[nodiscard]] std::vector<Manoeuvre> folds_in(const Level& level);

/// Jumps in every direction, for a way out that is no foothold, such as a fall.
[[nodiscard]] std::vector<Manoeuvre> blind_leaps(const Body& hero, bool may_fold);

}  // namespace tidefold
