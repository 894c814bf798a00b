#include "tidefold/program/bench_character.hpp"

#include <numeric>

#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/level.hpp"
#include "tidefold/simulation/mover/mover.hpp"

namespace tidefold {
namespace {

constexpr int batch_steps = 100;
constexpr float looking_east = -pi / 2;

struct Course {
    Surroundings surroundings;
    MoverTuning tuning;
    Vec3 start{0};
    float lowest_m = -infinity;
    std::vector<Intent> intents;
};

Collider rolling_ground() {
    constexpr int cells = 224;
    const auto at = [](int column, int row) {
        const Vec2 place(column, row);
        return Vec3(place.x, sine(place.x * 0.2f) * cosine(place.y * 0.17f) * 1.5f, place.y);
    };
    Collider ground;
    for (int x = 0; x < cells; ++x) {
        for (int z = 0; z < cells; ++z) {
            ground.push_back({{at(x, z), at(x, z + 1), at(x + 1, z)}});
            ground.push_back({{at(x + 1, z), at(x, z + 1), at(x + 1, z + 1)}});
        }
    }
    return ground;
}

/// Flat, the circle is seen from the side: to and fro, still at full speed.
std::vector<Intent> circling(bool flat) {
    constexpr int steps = 20000;
    std::vector<Intent> intents;
    for (int step = 0; step < steps; ++step) {
        const float heading = static_cast<float>(step) * 0.003f;
        const Vec3 way(cosine(heading), 0, sine(heading));
        intents.push_back({.move = flat ? Vec3(way.x < 0 ? -1 : 1, 0, 0) : way, .view_yaw = looking_east});
    }
    return intents;
}

/// Flat, it folds afresh at each turn, so that it crosses the level by many lanes.
std::vector<Intent> roaming(bool flat) {
    constexpr int steps = 200000;
    Random random(1);
    std::vector<Intent> intents;
    float yaw = 0;
    int jump_ticks = 0;
    for (int step = 0; step < steps; ++step) {
        const bool turns = random.chance(0.015f);
        if (turns) yaw = random.spread(pi);
        const bool jumps = random.chance(0.015f);
        jump_ticks = jumps ? 25 : jump_ticks - 1;
        intents.push_back({.move = direction_of(yaw),
                           .jump_pressed = jumps,
                           .jump_held = jump_ticks > 0,
                           .fold_pressed = flat && turns,
                           .view_yaw = yaw});
    }
    return intents;
}

Measurement time_course(const Course& course, bool flat) {
    Measurement measurement;
    Body body{.feet = course.start};
    double metres = 0;
    int flat_steps = 0;
    int grounded_steps = 0;
    for (std::size_t first = 0; first < course.intents.size(); first += batch_steps) {
        const Stopwatch stopwatch;
        for (Intent intent : std::span(course.intents).subspan(first, batch_steps)) {
            intent.fold_pressed = intent.fold_pressed || (flat && !body.fold.flat);
            const Vec3 before = body.feet;
            const StepReport report = step_body(body, intent, course.surroundings, course.tuning);
            metres += glm::distance(before, body.feet);
            flat_steps += body.fold.flat ? 1 : 0;
            grounded_steps += body.grounded() ? 1 : 0;
            if (report.crushed || body.feet.y < course.lowest_m) body = {.feet = course.start};
        }
        measurement.samples_ms.push_back(stopwatch.elapsed_ms() / batch_steps);
    }
    const std::vector<double>& samples = measurement.samples_ms;
    measurement.notes
        .set("mean_ms", std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()))
        .set("steps", course.intents.size())
        .set("flat_steps", flat_steps)
        .set("grounded_steps", grounded_steps)
        .set("metres", metres);
    return measurement;
}

Result<Measurement> time_steps(const Context& context, const std::string& name, bool flat) {
    if (name.empty()) {
        const CollisionMesh ground(rolling_ground());
        const FixedMesh fixed{&ground};
        return time_course({.surroundings = {.fixed = {&fixed, 1}}, .start = {100, 4, 100}, .intents = circling(flat)},
                           flat);
    }
    const Result<Level> level = load_level(name, context.content);
    if (!level) return fail(level.error());
    const Surroundings surroundings{level->fixed, level->solid_shapes, level->solids, level->zones};
    return time_course({surroundings, level->tuning.mover, level->spawn.feet, level->kill_height_m, roaming(flat)},
                       flat);
}

}  // namespace

Result<Measurement> time_deep_steps(const Context& context, const std::string& level) {
    return time_steps(context, level, false);
}

Result<Measurement> time_flat_steps(const Context& context, const std::string& level) {
    return time_steps(context, level, true);
}

}  // namespace tidefold
