#include "tidefold/program/bench_shards.hpp"

#include <algorithm>

#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/breakables.hpp"
#include "tidefold/view/wreckage.hpp"

namespace tidefold {
namespace {

constexpr int rounds = 100;

std::vector<int> props_of(const Level& level) {
    std::vector<int> props;
    for (int actor = 0; actor < std::ssize(level.actors); ++actor) {
        if (level.actors[actor].kind == ActorKind::breakable) props.push_back(actor);
    }
    return props;
}

Result<Level> level_with_props(const Context& context) {
    Result<Level> level = load_level("street", context.content);
    if (level && props_of(*level).empty()) return fail(level->name, 0, "it has nothing to break; place a breakable");
    return level;
}

/// From another side each round.
Vec3 blow_velocity(int round) {
    return direction_of(static_cast<float>(round)) * 12.0f;
}

}  // namespace

Result<Measurement> time_shards(const Context& context, const std::string& /*level*/) {
    constexpr std::size_t wanted = 200;
    constexpr std::size_t thrown = 230;
    const Result<Level> level = level_with_props(context);
    if (!level) return fail(level.error());
    const std::vector<int> props = props_of(*level);
    Wreckage wreckage(*level);
    const auto moving = [&wreckage] {
        return static_cast<std::size_t>(std::ranges::count(wreckage.shards().all(), false, &Shard::settled));
    };

    Measurement measurement;
    std::size_t moved = 0;
    std::size_t next = 0;
    for (int round = 0; round < rounds; ++round) {
        wreckage.clear();
        for (std::size_t smashes = 0; moving() < thrown && smashes < thrown; ++smashes) {
            const int prop = props[next++ % props.size()];
            wreckage.smash({prop, level->actors[prop].reach.centre(), blow_velocity(round)});
        }
        // A few more are thrown than are asked for, so that the steps in which they land and topple are timed too.
        while (moving() >= wanted) {
            moved += moving();
            const Stopwatch stopwatch;
            wreckage.advance(tick_s);
            measurement.samples_ms.push_back(stopwatch.elapsed_ms());
        }
    }
    if (moved == 0) return fail(level->name, 0, "its breakables leave no shards; give them a look");
    measurement.notes.set("mean_moving", moved / measurement.samples_ms.size())
        .set("steps_a_round", measurement.samples_ms.size() / rounds);
    return measurement;
}

Result<Measurement> time_prop_smash(const Context& context, const std::string& /*level*/) {
    const Result<Level> level = level_with_props(context);
    if (!level) return fail(level.error());
    const Stopwatch preparing;
    Wreckage wreckage(*level);
    Measurement measurement;
    measurement.notes.set("preparing_ms", preparing.elapsed_ms());
    GameEvents events;
    events.listen<event::Smashed>([&wreckage](const event::Smashed& smashed) { wreckage.smash(smashed); });

    const World whole = make_world(*level);
    std::size_t shards = 0;
    for (int round = 0; round < rounds; ++round) {
        for (const int prop : props_of(*level)) {
            World world = whole;
            wreckage.clear();
            const Vec3 point = level->actors[prop].reach.centre();
            const Stopwatch stopwatch;
            smash_props(world, *level, world.hero, {point, point, 0.1f, blow_velocity(round)}, events);
            events.deliver();
            wreckage.advance(tick_s);
            shards += wreckage.instances({}).size();
            measurement.samples_ms.push_back(stopwatch.elapsed_ms());
        }
    }
    measurement.notes.set("props", props_of(*level).size()).set("mean_shards", shards / measurement.samples_ms.size());
    return measurement;
}

}  // namespace tidefold
