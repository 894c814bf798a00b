#include "tidefold/program/bench_frames.hpp"

#include <algorithm>
#include <cmath>

#include "tidefold/program/frame_meter.hpp"
#include "tidefold/program/play/play_loop.hpp"
#include "tidefold/program/play/title_loop.hpp"
#include "tidefold/render/particles.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

constexpr int runs = 50;
constexpr int frames_per_run = 6;
// The frames skipped before a run would have kept the shadow cache up to date, so its first ones are not typical.
constexpr int untimed_frames = 2;
constexpr std::size_t slowest_runs = 5;
constexpr int latency_samples = 200;

Result<Measurement> on_screen(const Context& context, const std::string& name,
                              const std::function<Result<Measurement>(const Level&, Screen&)>& measure) {
    const auto level = load_level(name, context.content);
    if (!level) return fail(level.error());
    auto screen = Screen::open({.size = context.bench_size, .vsync = false}, context.bench_quality);
    if (!screen) return fail(screen.error());
    auto measured = measure(*level, *screen);
    if (measured) measured->notes.set("on_screen", screen->window->on_screen());
    return measured;
}

std::unexpected<Error> interrupted() {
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

enum class Stretch : std::uint8_t { deep, flat, boss };

bool is_in(Stretch stretch, const Level& level, const World& world) {
    if (stretch != Stretch::boss) return world.hero.fold.flat == (stretch == Stretch::flat);
    for (FighterId id = 1; id < fighter_count(world); ++id) {
        const bool fights = is_in_play(world, id) && world.enemies[id - 1].mind.mood == Mood::fighting;
        if (fights && creature_of(level, id).boss) return true;
    }
    return false;
}

std::vector<int> ticks_in(Stretch stretch, const Level& level, const std::vector<Command>& commands) {
    std::vector<int> ticks;
    World world = make_world(level);
    GameEvents events;
    for (const Command& command : commands) {
        step(world, level, command, events);
        events.deliver();
        if (is_in(stretch, level, world)) ticks.push_back(world.tick);
    }
    return ticks;
}

/// Whether a tick is in a stretch, and far enough into it for the view to have finished folding.
bool is_settled(int tick, const std::vector<int>& stretch) {
    constexpr int folding_ticks = ticks_per_second / 2;
    const auto found = std::ranges::find(stretch, tick);
    return found != stretch.end() && found - stretch.begin() >= folding_ticks &&
           found[-folding_ticks] == tick - folding_ticks;
}

Result<Measurement> time_frames(const Level& level, Screen& screen, PlayLoop& loop, Stretch stretch,
                                FrameMeter::Clock clock) {
    auto [commands, failure] = route_commands(level);
    if (failure) return fail(*failure);
    std::vector<int> ticks = ticks_in(stretch, level, commands);
    const bool on_route = std::ssize(ticks) >= std::ptrdiff_t{runs} * frames_per_run / 2;
    if (!on_route) {
        if (stretch == Stretch::boss)
            return fail(level.name, 0, "its route fights no boss for long; time another level");
        commands = wander(level, stretch == Stretch::flat);
        ticks = ticks_in(stretch, level, commands);
    }
    if (ticks.empty()) return fail(level.name, 0, "is never flat on its route or at its start; add a route that folds");

    Script script(commands, level.spawn.yaw);
    Game& game = loop.game();
    FrameMeter meter(screen, clock);
    int flat_frames = 0;
    bool going = true;
    const auto frame = [&] {
        going = loop.respond(tick_s, &script) && going;
        loop.show();
    };
    std::vector<std::pair<double, int>> runs_ms;
    std::vector<double> settled_ms;
    for (int run = 0; run < runs && going; ++run) {
        const int start = ticks[ticks.size() * (2 * run + 1) / (2 * std::size_t{runs})] - frames_per_run / 2;
        while (game.world().tick < start) game.advance_one_tick(script);
        for (int untimed = 0; untimed < untimed_frames; ++untimed) frame();
        runs_ms.emplace_back(0, game.world().tick);
        for (int timed = 0; timed < frames_per_run; ++timed) {
            const double frame_ms = meter.time(frame);
            runs_ms.back().first += frame_ms / frames_per_run;
            if (is_settled(game.world().tick, ticks)) settled_ms.push_back(frame_ms);
            flat_frames += game.world().hero.fold.flat ? 1 : 0;
        }
    }
    if (!going) return interrupted();

    std::ranges::sort(runs_ms, std::greater());
    Value slowest = Value::table();
    for (const auto& [mean_ms, tick] : std::span(runs_ms).first(slowest_runs)) {
        slowest.set(std::to_string(tick), std::round(mean_ms * 10) / 10);
    }
    Measurement measured = meter.finish();
    measured.notes.set("on_route", on_route).set("flat_frames", flat_frames).set("slowest_ms_by_tick", slowest);
    if (!settled_ms.empty()) measured.notes.set("settled_p99_ms", percentile(std::move(settled_ms), 0.99));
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

Result<Measurement> time_menu(const Context& context, const Level& level, Screen& screen, FrameMeter::Clock clock) {
    auto title = load_title_content(level, context.content);
    if (!title) return fail(title.error());
    const auto loop = TitleLoop::create(level, std::move(*title), false, screen, context.content);
    if (!loop) return fail(loop.error());

    constexpr int frames = runs * frames_per_run;
    FrameMeter meter(screen, clock);
    bool going = true;
    for (int index = -untimed_frames; index < frames && going; ++index) {
        const float round = 4 * pi * static_cast<float>(index) / frames;
        const auto frame = [&] {
            DeviceInput input = screen.devices().poll();
            input.cursor = Vec2(screen.window->drawable_size()) * (Vec2(cosine(round), sine(round)) + 1.0f) / 2.0f;
            going = (*loop)->respond(input, tick_s);
            (*loop)->show();
        };
        if (index < 0) {
            frame();
        } else {
            meter.time(frame);
        }
    }
    if (!going) return interrupted();
    return meter.finish();
}

Result<Measurement> time_stretch(const Context& context, const std::string& name, Stretch stretch,
                                 FrameMeter::Clock clock) {
    return on_screen(context, name, [&](const Level& level, Screen& screen) {
        if (is_title(level) && stretch == Stretch::deep) return time_menu(context, level, screen, clock);
        return PlayLoop::create(level, screen, context.content).and_then([&](const auto& loop) {
            return time_frames(level, screen, *loop, stretch, clock);
        });
    });
}

}  // namespace

Result<Measurement> time_deep_frames(const Context& context, const std::string& level) {
    return time_stretch(context, level, Stretch::deep, FrameMeter::Clock::wall);
}

Result<Measurement> time_flat_frames(const Context& context, const std::string& level) {
    return time_stretch(context, level, Stretch::flat, FrameMeter::Clock::wall);
}

Result<Measurement> time_boss_frames(const Context& context, const std::string& level) {
    return time_stretch(context, level, Stretch::boss, FrameMeter::Clock::wall);
}

bool has_boss(const Level& level) {
    return std::ranges::any_of(level.enemies,
                               [&](const EnemyPost& post) { return level.creatures[post.creature].boss; });
}

Result<Measurement> time_deep_passes(const Context& context, const std::string& level) {
    return time_stretch(context, level, Stretch::deep, FrameMeter::Clock::by_pass);
}

Result<Measurement> time_flat_passes(const Context& context, const std::string& level) {
    return time_stretch(context, level, Stretch::flat, FrameMeter::Clock::by_pass);
}

Result<Measurement> time_particles(const Context& context, const std::string& /*level*/) {
    constexpr int frames = 120;
    const auto screen = Screen::open_hidden("low");
    if (!screen) return fail(screen.error());
    std::vector<ParticleEffect> effects;
    for (const std::string name : {"rain", "slam", "parry", "water"}) {
        auto effect = load_particle_effect(context.content / "effects" / (name + ".toml"));
        if (!effect) return fail(effect.error());
        effects.push_back(std::move(*effect));
    }

    Measurement measured;
    Stopwatch watch;
    screen->renderer->observe_passes([&](std::string_view pass, auto /*written*/, Int2 /*size*/) {
        screen->gpu->finish();
        if (pass == "particles") measured.samples_ms.push_back(watch.elapsed_ms());
        watch = {};
    });
    const Looks looks;
    std::size_t pieces = 0;
    for (int frame = 0; frame < frames; ++frame) {
        const double time_s = frame * double{tick_s};
        ParticleFrame particles{.emissions = {{.effect = effects.data(), .age_s = 10 + time_s}}};
        for (std::size_t blow = 1; blow < effects.size(); ++blow) {
            const Vec3 place(2.5f * static_cast<float>(blow) - 5, 1, 0);
            particles.emissions.push_back(
                {.effect = &effects[blow], .position = place, .drop_m = 1, .age_s = std::fmod(time_s, 0.5)});
        }
        screen->renderer->draw({.viewpoint = Viewpoint::looking_at({0, 3, 7}, {0, 1.5f, 0}, radians(56)),
                                .looks = &looks,
                                .particles = &particles});
        pieces += screen->renderer->counts().particles;
    }
    if (measured.samples_ms.empty()) return fail("effects", 0, "the effects that are timed draw nothing; restore them");
    measured.notes.set("mean_particles", pieces / frames);
    return measured;
}

Result<Measurement> time_input_latency(const Context& context, const std::string& /*level*/) {
    return on_screen(context, first_level, [&](const Level& level, Screen& screen) {
        return PlayLoop::create(level, screen, context.content).and_then([&](const auto& loop) {
            return time_key_presses(context, *loop);
        });
    });
}

}  // namespace tidefold
