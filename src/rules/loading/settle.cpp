#include "tidefold/rules/loading/settle.hpp"

#include <fmt/core.h>

#include "tidefold/core/wording.hpp"
#include "tidefold/rules/loading/level_source.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {

Surroundings at_rest(const Level& level) {
    return {level.fixed, level.solid_shapes, level.solids, level.zones};
}

Result<Spawn> settle(const Level& level, Spawn spawn, const MoverTuning& tuning, std::string_view who,
                     const Error& place) {
    constexpr float skin_m = 0.01f;
    const Surroundings surroundings = at_rest(level);
    const Vec3 start = spawn.feet + world_up * glm::min(tuning.step_m, 0.2f);
    const Vec3 middle = start + world_up * (tuning.capsule.height_m / 2);
    if (overlap_capsule(surroundings, start, tuning.capsule) || !solids_around(surroundings, middle).empty()) {
        return fail_at(place, fmt::format("{} would start inside a solid here; move the place into the open", who));
    }
    const Vec3 drop = world_up * glm::min(level.kill_height_m - start.y, 0.0f);
    const std::optional<Hit> floor = sweep_capsule(surroundings, start, tuning.capsule, drop);
    if (!floor) {
        return fail_at(place, "there is no floor between here and the kill height; put the place over one");
    }
    spawn.feet = start + drop * floor->share + world_up * skin_m;

    const Bounds body = Bounds{spawn.feet, spawn.feet + world_up * tuning.capsule.height_m};
    for (const Actor& actor : level.actors) {
        const bool deadly = actor.kind == ActorKind::hazard && actor.starts_on && actor.presence != Presence::flat_only;
        if (!deadly || !actor.reach.overlaps(body)) continue;
        return fail_at(place,
                       fmt::format("{} would start in the hazard {}; move one of them", who, in_quotes(actor.id)));
    }
    return spawn;
}

}  // namespace tidefold
