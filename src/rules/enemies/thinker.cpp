#include "tidefold/rules/enemies/thinker.hpp"

#include "tidefold/simulation/fold/reach.hpp"

namespace tidefold {

Thinker::Thinker(World& in_world, const Level& in_level, int enemy, std::span<const int> live_hazards,
                 GameEvents& posted)
    : world(in_world),
      level(in_level),
      events(posted),
      hazards(live_hazards),
      id(enemy + 1),
      post(level.enemies[enemy]),
      creature(level.creatures[post.creature]),
      temper(creature.temper),
      body(world.enemies[enemy].body),
      fighter(world.enemies[enemy].fighter),
      mind(world.enemies[enemy].mind),
      surroundings(surroundings_of(level, world)),
      quarry(as_met_by(body, world.hero)),
      to_quarry(horizontal(quarry - body.feet)),
      distance_m(glm::length(to_quarry)) {}

Vec3 Thinker::offset_to(const Vec3& place) const {
    const Vec3 offset = horizontal(place - body.feet);
    return body.fold.flat ? body.fold.lane() * glm::dot(offset, body.fold.lane()) : offset;
}

}  // namespace tidefold
