#include "tidefold/program/bench_rules.hpp"

#include <sys/resource.h>

#include "tidefold/core/hash.hpp"
#include "tidefold/rules/bots/run.hpp"

namespace tidefold {

Result<Measurement> time_ticks(const Context& context, const std::string& name) {
    constexpr std::size_t least_samples = 30'000;
    const Result<Level> level = load_level(name, context.content);
    if (!level) return fail(level.error());
    std::vector<Command> commands;
    const BotRun run = play_route(*level, level->routes.front(),
                                  [&commands](const Command& command, const World&) { commands.push_back(command); });
    if (!run.finished) return fail(run.errors.back());
    if (commands.empty()) commands.emplace_back();

    Measurement measurement;
    World world;
    GameEvents events;
    while (measurement.samples_ms.size() < least_samples) {
        world = make_world(*level);
        for (const Command& command : commands) {
            const Stopwatch stopwatch;
            step(world, *level, command, events);
            events.deliver();
            measurement.samples_ms.push_back(stopwatch.elapsed_ms());
        }
    }
    measurement.notes.set("route_ticks", commands.size()).set("hash", hash_text(state_hash(world)));
    return measurement;
}

Result<Measurement> time_loading(const Context& context, const std::string& name) {
    constexpr int repeats = 5;
    Measurement measurement;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        const Stopwatch stopwatch;
        const Result<Level> level = load_level(name, context.content);
        if (!level) return fail(level.error());
        measurement.samples_ms.push_back(stopwatch.elapsed_ms());
        measurement.notes.set("parts", level->model.parts.size()).set("shapes", level->model.shapes.size());
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    measurement.notes.set("peak_resident_mb", usage.ru_maxrss / 1024);  // of the whole process so far
    return measurement;
}

}  // namespace tidefold
