// What a level is given when it names none, as a bare model never does.
#pragma once

#include "tidefold/rules/level.hpp"

namespace tidefold {

/// Lays a floor under a model whose bounds these are, and gives a place to stand on it beside the model.
[[nodiscard]] Spawn add_floor(Model& model, const Bounds& bounds);

/// One from behind the spawn and one of the whole level, the more useful first.
[[nodiscard]] std::vector<NamedView> default_views(const Level& level, const Bounds& bounds, bool stands_in_it);

/// A short walk from the spawn, with a fold in it, found by trying the ground with the real mover.
[[nodiscard]] Route default_route(const Level& level);

}  // namespace tidefold
