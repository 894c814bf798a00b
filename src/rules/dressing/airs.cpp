#include "tidefold/rules/dressing/airs.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tidefold/geometry/look_change.hpp"
#include "tidefold/rules/dressing/dressing.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/rules/loading/thing.hpp"

namespace tidefold {
namespace {

template <typename What>
Result<> check_phases_of(const Level& level) {
    for (const Placed<What>& placed : level.dressing->all<What>()) {
        const int phase = placed.what.onset.phase;
        if (phase == 0) continue;
        const auto post = std::ranges::find(level.enemies, placed.showing.when, &EnemyPost::actor);
        if (post == level.enemies.end()) {
            return fail(placed.place.file, placed.place.line,
                        "it has a \"phase\" but no enemy; name one with \"when\"");
        }
        const Creature& creature = level.creatures[post->creature];
        if (const auto last = std::ssize(creature.temper.phases) + 1; phase > last) {
            return fail(placed.place.file, placed.place.line,
                        fmt::format("a {} has no phase {}; make \"phase\" {} at most", creature.name, phase, last));
        }
    }
    return {};
}

}  // namespace

void Onset::describe(Fields& fields) {
    fields.number("ease_s", ease_s, {0.35f, 600}, "How long it takes to come or go, by `when` and `until`.");
    fields.integer("phase", phase, {1, 8}, "It is there while the enemy `when` fights, from this phase on.");
}

Result<> check_phases(const Level& level) {
    return check_phases_of<LookVolume>(level).and_then([&] { return check_phases_of<FogBank>(level); });
}

void LookVolume::describe(Fields& fields) {
    fields.vector("size", size, size_range, "The width, height and depth of a box that stands on its origin.");
    fields.require("size");
    fields.number("fade_m", fade_m, {0.1f, 1000}, "How far outside the box the look fades to nothing.");
    fields.integer("priority", priority, {-1000, 1000}, "Where volumes overlap, a higher one goes over a lower.");
    onset.describe(fields);
    fields.number("daylight", daylight, {0, 1}, "The share of the sky's light that reaches what is in the box.");
    fields.vector("daylight_fade_m", daylight_fade_m, {0.05f, 100},
                  "How far outside the box, along each of its axes, the sky's light is whole again.");
    LookChange read;
    read.describe(fields);
    change = std::make_shared<const LookChange>(read);
}

void FogBank::describe(Fields& fields) {
    fields.vector("size", size, {0.5f, 1000}, "The width, height and depth of an egg that is centred on its origin.");
    fields.require("size");
    fields.number("density", per_m, {0, 2}, "The share of light that each metre hides, at its centre.");
    onset.describe(fields);
}

}  // namespace tidefold
