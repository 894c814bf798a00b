#include "tidefold/program/bench_crowd.hpp"

#include <algorithm>

#include "tidefold/core/hash.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/world.hpp"

namespace tidefold {
namespace {

constexpr int rousing_ticks = 60;  // untimed: until the alarm has reached the back row
constexpr int timed_ticks = 240;
constexpr int repeats = 10;

/// The Ferrier gives ground in a wide arc at about the husks' own pace, so that they have to keep walking.
Command retreat(int tick) {
    Command command{.yaw = quantise_angle(wrap_angle(radians(90 + 0.3f * static_cast<float>(tick))))};
    command.set_stick({0, tick < rousing_ticks ? 0 : 0.4f});
    return command;
}

Result<Measurement> time_crowd(const Context& context, const std::string& file) {
    const Result<Level> level = load_level((context.content / "crowds" / file).string(), context.content);
    if (!level) return fail(level.error());
    Measurement measurement;
    World world;
    GameEvents events;
    std::ptrdiff_t walking = 0;
    for (int repeat = 0; repeat < repeats; ++repeat) {
        world = make_world(*level);
        for (int tick = 0; tick < rousing_ticks + timed_ticks; ++tick) {
            const Command command = retreat(tick);
            const Stopwatch stopwatch;
            step(world, *level, command, events);
            events.deliver();
            if (tick < rousing_ticks) continue;
            measurement.samples_ms.push_back(stopwatch.elapsed_ms());
            const auto is_hunting = [](const Enemy& enemy) {
                return enemy.mind.mood == Mood::fighting || enemy.mind.mood == Mood::searching;
            };
            if (!std::ranges::all_of(world.enemies, is_hunting))
                return fail(level->name, 0, "some of the crowd are not after the Ferrier; move them nearer");
            walking +=
                std::ranges::count_if(world.enemies, [](const Enemy& enemy) { return enemy.body.velocity != Vec3(0); });
        }
    }
    measurement.notes.set("enemies", world.enemies.size())
        .set("mean_walking", walking / std::ssize(measurement.samples_ms))
        .set("hash", hash_text(state_hash(world)));
    return measurement;
}

}  // namespace

Result<Measurement> time_small_crowd(const Context& context, const std::string& /*level*/) {
    return time_crowd(context, "crowd-20.toml");
}

Result<Measurement> time_large_crowd(const Context& context, const std::string& /*level*/) {
    return time_crowd(context, "crowd-200.toml");
}

}  // namespace tidefold
