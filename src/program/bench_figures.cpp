#include "tidefold/program/bench_figures.hpp"

#include <numeric>

#include "tidefold/rules/bots/run.hpp"
#include "tidefold/simulation/camera/camera.hpp"
#include "tidefold/view/figure/cast.hpp"

namespace tidefold {

Result<Measurement> time_figures(const Context& context, const std::string& name) {
    const Result<Level> level = load_level(name, context.content);
    if (!level) return fail(level.error());
    GameEvents events;
    const auto cast = Cast::create(*level, events, context.content);
    if (!cast) return fail(cast.error());

    Measurement measurement;
    World world = make_world(*level);
    Camera camera(world.hero, {level->spawn.yaw}, surroundings_of(*level, world), {});
    std::optional<Snapshot> shown;
    double figures = 0;
    double triangles = 0;
    const auto show = [&](const Command& command, const World&) {
        const World previous = world;
        step(world, *level, command, events);
        events.deliver();
        Snapshot now(previous, world, 1);
        camera.advance(now.hero, {angle_of(command.yaw), angle_of(command.pitch)}, now.surroundings(*level, world),
                       tick_s);

        const Stopwatch stopwatch;
        (*cast)->advance(previous, world, now, shown ? &*shown : nullptr, {camera.viewpoint(), 16.0f / 9});
        const std::span<const Figure> built = (*cast)->build();
        measurement.samples_ms.push_back(stopwatch.elapsed_ms());

        figures += static_cast<double>(built.size());
        for (const Figure& figure : built) triangles += static_cast<double>(figure.mesh->indices.size()) / 3;
        shown = std::move(now);
    };
    const BotRun run = play_route(*level, level->routes.front(), show);
    if (!run.finished) return fail(run.errors.back());
    if (measurement.samples_ms.empty()) show({}, world);

    const std::vector<double>& samples = measurement.samples_ms;
    measurement.notes.set("mean_figures", figures / static_cast<double>(samples.size()))
        .set("mean_triangles", triangles / static_cast<double>(samples.size()))
        .set("mean_ms_per_figure", std::accumulate(samples.begin(), samples.end(), 0.0) / figures);
    return measurement;
}

}  // namespace tidefold
