#include "tidefold/rules/bots/run.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "tidefold/rules/bots/random_bot.hpp"
#include "tidefold/simulation/fold/rule_checker.hpp"

namespace tidefold {
namespace {

/// Steps a world, and judges and measures each tick.
class Runner {
public:
    Runner(const Level& level, const Watcher& watch) : run{make_world(level)}, level_(level), watch_(watch) {}

    void play(const Command& command) {
        solids_before_ = run.world.solids;
        const HeroStep moved = step(run.world, level_, command, events_);
        if (moved.stepped) {
            judge(moved);
            measure(moved.before, moved.after);
        }
        events_.deliver();
        if (watch_) watch_(command, run.world);
    }

    BotRun run;

private:
    /// Props break after every body has moved, so the mover met those that broke in this tick.
    [[nodiscard]] std::vector<MovingSolid> solids_met() const {
        std::vector<MovingSolid> solids = run.world.solids;
        for (const GameEvents::Event& happened : events_.pending()) {
            const auto* smashed = std::get_if<event::Smashed>(&happened);
            if (smashed == nullptr) continue;
            const Actor& prop = level_.actors[smashed->actor];
            std::copy_n(solids_before_.begin() + prop.first_solid, prop.solid_count, solids.begin() + prop.first_solid);
        }
        return solids;
    }

    void judge(const HeroStep& moved) {
        constexpr int most_told = 10;
        const std::vector<MovingSolid> solids = solids_met();
        Surroundings surroundings = surroundings_of(level_, run.world);
        surroundings.moving = solids;
        for (const Violation& violation :
             checker_.check(moved.before, moved.after, moved.intent, moved.report, surroundings, level_.tuning.mover)) {
            if (++run.violations > most_told) continue;
            run.errors.push_back({level_.name, 0, fmt::format("at tick {}: {}", run.world.tick, violation.message)});
        }
    }

    void measure(const Body& before, const Body& after) {
        if (after.grounded()) {
            floor_m_ = after.feet.y;
            run.trodden.include(after.feet);
        }
        // Cells are at the height of the last floor, so that jumping over old ground does not make it fresh.
        const Cell cell = cell_of({after.feet.x, floor_m_, after.feet.z}, {1, 2, 1});
        if (cell != cell_) fresh_ = seen_.insert(cell).second;
        cell_ = cell;
        const Vec3 moved = horizontal(after.feet - before.feet);
        const bool flat = before.fold.flat || after.fold.flat;
        if (fresh_) run.fresh_metres += flat ? glm::abs(glm::dot(moved, after.fold.lane())) : glm::length(moved);
    }

    const Level& level_;
    const Watcher& watch_;
    GameEvents events_;
    RuleChecker checker_;
    std::vector<MovingSolid> solids_before_;
    std::set<Cell> seen_;
    std::optional<Cell> cell_;
    bool fresh_ = true;
    float floor_m_ = 0;
};

}  // namespace

BotRun play_route(const Level& level, const Route& route, const Watcher& watch, BotManner manner) {
    Runner runner(level, watch);
    BotRun& run = runner.run;
    RouteBot bot(level, route, 0, manner);
    while (const std::optional<Command> command = bot.next(run.world)) runner.play(*command);

    run.finished = !bot.failure() && (run.world.finished || !level.has_goal());
    if (bot.failure()) {
        run.errors.push_back(*bot.failure());
    } else if (!run.finished) {
        Error& error = run.errors.emplace_back(route.steps.back().place);
        error.message =
            fmt::format("the route \"{}\" ends short of the goal; write a [[route]] that reaches it", route.name);
    }
    return std::move(run);
}

BotRun play_at_random(const Level& level, int ticks, std::uint64_t seed, const Watcher& watch) {
    Runner runner(level, watch);
    RandomBot bot(level, seed, ticks);
    for (int tick = 0; tick < ticks; ++tick) runner.play(bot.next(runner.run.world));
    runner.run.finished = runner.run.world.finished;
    return std::move(runner.run);
}

}  // namespace tidefold
