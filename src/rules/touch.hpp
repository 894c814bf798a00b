// What the Ferrier touches. Flat, that is whatever they overlap in the projection, within their free run.
#pragma once

#include "tidefold/rules/world.hpp"

namespace tidefold {

[[nodiscard]] Bounds hero_bounds(const Level& level, const World& world);

[[nodiscard]] inline bool exists_in(Presence presence, const FoldState& fold) {
    return presence != (fold.flat ? Presence::deep_only : Presence::flat_only);
}

/// Where an actor's reach is now.
[[nodiscard]] Bounds reach_of(const Level& level, const World& world, const Actor& actor);
/// Nothing outside this box is within `margin_m` of the Ferrier, as they meet it.
[[nodiscard]] Bounds reach_of_hero(const Level& level, const World& world, float margin_m);

/// Whether the Ferrier overlaps an actor's reach, or is within `margin_m` of it.
[[nodiscard]] bool touches(const Level& level, const World& world, const Actor& actor, float margin_m = 0);
/// The same for any body.
[[nodiscard]] bool touches(const Level& level, const World& world, const Actor& actor, const Body& body,
                           const MoverTuning& tuning);

/// From the Ferrier's middle to an actor, if it is within `margin_m` of them with a clear line between.
[[nodiscard]] std::optional<float> distance_in_reach(const Level& level, const World& world, const Actor& actor,
                                                     float margin_m);

/// The nearest actor of a kind that the use button can reach and still work, or null.
[[nodiscard]] const Actor* usable_in_reach(const Level& level, const World& world, ActorKind kind);

/// The lever that the use button would pull now, or null.
[[nodiscard]] const Actor* lever_in_reach(const Level& level, const World& world);

}  // namespace tidefold
