#include "tidefold/program/bench_frames.hpp"

#include <algorithm>

#include "tidefold/program/play/play_loop.hpp"

namespace tidefold {
namespace {

constexpr int runs = 50;
constexpr int frames_per_run = 6;
// The frames skipped before a run would have kept the shadow cache up to date, so its first ones are not typical.
constexpr int untimed_frames = 2;
constexpr int latency_samples = 200;

Result<Measurement> with_play_loop(
    const Context& context, const std::string& name,
    const std::function<Result<Measurement>(const Level&, Screen&, PlayLoop&)>& measure) {
    const auto level = load_level(name, context.content);
    if (!level) return fail(level.error());
    auto screen = Screen::open({.vsync = false}, "low");
    if (!screen) return fail(screen.error());
    const auto loop = PlayLoop::create(*level, *screen, context.content);
    if (!loop) return fail(loop.error());
    auto measured = measure(*level, *screen, **loop);
    if (measured) measured->notes.set("on_screen", screen->window->on_screen());
    return measured;
}

tl::unexpected<Error> interrupted() {
    return fail("", 0, "the benchmark was interrupted; leave its window open and in front");
}

/// For a level whose route is too short in that state: deep, looks all round; flat, paces to and fro.
std::vector<Command> wander(const Level& level, bool flat) {
    constexpr int ticks = 12 * ticks_per_second;
    std::vector<Command> commands(ticks);
    for (int tick = 0; tick < ticks; ++tick) {
        const float turned = flat ? 0 : 2 * pi * static_cast<float>(tick) / ticks;
        commands[tick].yaw = quantise_angle(level.spawn.yaw + turned);
        commands[tick].buttons.set(Button::fold, flat && tick == 0);
        commands[tick].set_stick({(tick + 30) / 60 % 2 == 0 ? 0.5f : -0.5f, 0});
    }
    return commands;
}

std::vector<int> ticks_in_state(const Level& level, const std::vector<Command>& commands, bool flat) {
    std::vector<int> ticks;
    World world = make_world(level);
    GameEvents events;
    for (const Command& command : commands) {
        step(world, level, command, events);
        events.deliver();
        if (world.hero.fold.flat == flat) ticks.push_back(world.tick);
    }
    return ticks;
}

Result<Measurement> time_frames(const Level& level, Screen& screen, PlayLoop& loop, bool flat) {
    auto [commands, failure] = route_commands(level);
    if (failure) return fail(*failure);
    std::vector<int> ticks = ticks_in_state(level, commands, flat);
    const bool on_route = std::ssize(ticks) >= std::ptrdiff_t{runs} * frames_per_run / 2;
    if (!on_route) {
        commands = wander(level, flat);
        ticks = ticks_in_state(level, commands, flat);
    }
    if (ticks.empty()) return fail(level.name, 0, "is never flat on its route or at its start; add a route that folds");

    Script script(commands, level.spawn.yaw);
    Game& game = loop.game();
    Measurement measured;
    std::size_t triangles = 0;
    int flat_frames = 0;
    for (int run = 0; run < runs; ++run) {
        const int start = ticks[ticks.size() * (2 * run + 1) / (2 * std::size_t{runs})] - frames_per_run / 2;
        while (game.world().tick < start) game.advance_one_tick(script);
        for (int frame = -untimed_frames; frame < frames_per_run; ++frame) {
            const Stopwatch watch;
            if (!loop.respond(tick_s, &script)) return interrupted();
            loop.show();
            if (frame < 0) continue;
            measured.samples_ms.push_back(watch.elapsed_ms());
            triangles += screen.renderer->counts().triangles;
            flat_frames += game.world().hero.fold.flat ? 1 : 0;
        }
    }
    measured.notes.set("on_route", on_route)
        .set("flat_frames", flat_frames)
        .set("mean_triangles", triangles / measured.samples_ms.size());
    return measured;
}

Result<Measurement> time_key_presses(const Context& context, PlayLoop& loop) {
    const auto controls = load_control_settings(context.content);
    if (!controls) return fail(controls.error());
    const std::vector<Control>& jumps = controls->bindings[static_cast<std::size_t>(Button::jump)];
    const auto key = std::ranges::find(jumps, Control::Kind::key, &Control::kind);
    if (key == jumps.end()) return fail("controls.toml", 0, "no key jumps; bind one to time it");

    Measurement measured;
    int late = 0;
    for (int sample = 0; sample < latency_samples; ++sample) {
        const bool down = sample % 2 == 0;
        const int tick = loop.game().world().tick;
        queue_key(*key, down);
        const Stopwatch watch;
        if (!loop.respond(tick_s) || loop.game().world().tick == tick) return interrupted();
        measured.samples_ms.push_back(watch.elapsed_ms());
        if (loop.game().world().held.has(Button::jump) != down) ++late;
        loop.show();
    }
    measured.notes.set("missed_next_frame", late);
    return measured;
}

}  // namespace

Result<Measurement> time_deep_frames(const Context& context, const std::string& level) {
    return with_play_loop(context, level, [](auto&... parts) { return time_frames(parts..., false); });
}

Result<Measurement> time_flat_frames(const Context& context, const std::string& level) {
    return with_play_loop(context, level, [](auto&... parts) { return time_frames(parts..., true); });
}

Result<Measurement> time_input_latency(const Context& context, const std::string& /*level*/) {
    return with_play_loop(context, first_level, [&](const Level& /*level*/, Screen& /*screen*/, PlayLoop& loop) {
        return time_key_presses(context, loop);
    });
}

}  // namespace tidefold
