#include "tidefold/core/hash.hpp"
#include "tidefold/program/play/recorder.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/view/title/title_scene.hpp"

namespace tidefold {
namespace {

/// What one run, or several in a row, came to.
struct Totals {
    bool finished = true;
    int ticks = 0;
    int folds = 0;
    int deaths = 0;
    int coins = 0;
    int violations = 0;
    float fresh_metres = 0;
    std::optional<std::uint64_t> hash;

    void add(const BotRun& run) {
        finished = finished && run.finished;
        ticks += run.world.tick;
        folds += run.world.folds;
        deaths += run.world.deaths;
        coins += run.world.coins;
        violations += run.violations;
        fresh_metres += run.fresh_metres;
        hash = hash ? hash_of(*hash, state_hash(run.world)) : state_hash(run.world);
    }

    void tell(Report& report) const {
        report.set("finished", finished);
        report.set("ticks", ticks);
        report.set("folds", folds);
        report.set("deaths", deaths);
        report.set("coins", coins);
        report.set("violations", violations);
        report.set("fresh_metres", glm::round(fresh_metres * 10) / 10);
        report.set("hash", hash_text(hash.value_or(0)));
    }
};

class BotCommand final : public Subcommand {
public:
    void describe(Options& options) override {
        options.text("LEVEL", level_, "A level's name, the path of a level or a glTF model, or all");
        options.require("LEVEL");
        options.text("--route", route_, "Which of the level's routes to play; the first by default");
        options.integer("--random", random_ticks_, 1, 100'000'000, "Play this many ticks at random instead");
        options.integer("--seed", seed_, 0, std::numeric_limits<int>::max(), "Chooses the random run");
        options.flag("--mash", mash_, "Against a boss, only walk in and press attack");
        recorder_.describe(options);
        options.needs("--seed", "--random");
        options.excludes("--route", "--random");
        options.excludes("--mash", "--random");
    }

    Result<> run(const Context& context, Report& report) override {
        const std::vector<std::string> levels = level_ == "all" ? level_names(context.content) : std::vector{level_};
        if (levels.empty())
            return fail((context.content / "levels").string(), 0, "holds no level; restore the content");
        if (levels.size() > 1 && recorder_.keeps_anything()) {
            return fail("", 0, "a replay or a log holds one level; name it in place of all");
        }
        Totals totals;
        for (const std::string& name : levels) {
            const Result<Level> level = load_level(name, context.content);
            if (!level) return fail(level.error());
            if (level_ == "all" && is_title(*level)) continue;
            const Result<BotRun> run = play(*level);
            if (!run) return fail(run.error());
            totals.add(*run);
            report.errors.insert(report.errors.end(), run->errors.begin(), run->errors.end());
        }
        totals.tell(report);
        return {};
    }

private:
    [[nodiscard]] Result<BotRun> play(const Level& level) {
        const Result<const Route*> route = level.find_route(route_);
        if (!route) return fail(route.error());
        if (const Result<> started = recorder_.start(level); !started) return fail(started.error());
        const Watcher watch = [this](const Command& command, const World& after) { recorder_.record(command, after); };
        BotRun run = random_ticks_ > 0
                         ? play_at_random(level, random_ticks_, static_cast<std::uint64_t>(seed_), watch)
                         : play_route(level, **route, watch, mash_ ? BotManner::mashes_bosses : BotManner::careful);
        if (const Result<> written = recorder_.finish(); !written) run.errors.push_back(written.error());
        return run;
    }

    std::string level_;
    std::string route_;
    int random_ticks_ = 0;
    int seed_ = 1;
    bool mash_ = false;
    Recorder recorder_;
};

}  // namespace

std::unique_ptr<Subcommand> make_bot_command() {
    return std::make_unique<BotCommand>();
}

}  // namespace tidefold
