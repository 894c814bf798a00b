// The street's puzzles, tried by a search that has the real mover and every button but the fold.
#include <set>

#include "rules/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/bots/random_bot.hpp"
#include "tidefold/rules/bots/run.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

const Level& street() {
    static const Level level = loaded(load_level("street", game_content()));
    return level;
}

/// Where the route first stands at or past an x.
World on_route_at(float x) {
    World found;
    const BotRun run = play_route(street(), street().routes[0], [&](const Command&, const World& after) {
        if (found.tick == 0 && after.hero.feet.x >= x && after.hero.grounded()) found = after;
    });
    EXPECT_TRUE(run.finished);
    return found;
}

struct Puzzle {
    const char* name;
    float from_x;
    float past_x;
    bool flat = false;  // the state that is not enough
    int effort = 1;
};

std::ostream& operator<<(std::ostream& out, const Puzzle& puzzle) {
    return out << puzzle.name;
}

/// Keeps a world for each place that it has stood on, and dashes off from one after another: at a sprint, mostly
/// forwards, often jumping at the last moment after an edge, and always pulling at whatever is near.
class Search {
public:
    /// It keeps to the right of `least_x`.
    Search(const World& start, float least_x, float past_x, bool may_fold)
        : least_x_(least_x), past_x_(past_x), may_fold_(may_fold) {
        keep(start);
    }

    /// Where it stood past `past_x`, if it did within so many ticks.
    std::optional<Vec3> run(int ticks) {
        for (ticks_left_ = ticks; ticks_left_ > 0 && !past_;) dash(choose());
        return past_;
    }

private:
    struct Place {
        World world;
        int tries = 0;
    };

    /// The least tried of a few, leaning towards high ground and a crate that has been moved on.
    World choose() {
        Place* best = nullptr;
        float best_score = -infinity;
        for (int draw = 0; draw < 24; ++draw) {
            Place& place = places_[random_.below(static_cast<int>(places_.size()))];
            const Vec3 crate = place.world.actors[crate_].pose.position;
            const float score = (place.world.hero.feet.y + crate.x * 2 + crate.z) * 3 - static_cast<float>(place.tries);
            if (score > best_score) best = &place;
            best_score = glm::max(best_score, score);
        }
        ++best->tries;
        return best->world;
    }

    void dash(World world) {
        float yaw = radians(-90) + random_.spread(random_.chance(0.7f) ? 1.3f : pi);
        if (random_.chance(0.3f)) yaw = glm::round(yaw / (pi / 2)) * (pi / 2);  // square on, as a crate is pushed
        Command command{.yaw = quantise_angle(yaw)};
        const int idle_ticks = random_.chance(0.1f) ? random_.below(200) : 0;
        const int jump_tick = idle_ticks + (random_.chance(0.5f) ? random_.below(30) : 1000);
        const int late_ticks = random_.below(9);
        const int fold_tick = may_fold_ && random_.chance(0.5f) ? idle_ticks + random_.below(50) : -1;
        const int end_tick = idle_ticks + 20 + random_.below(60);
        const Vec3 way = direction_of(angle_of(command.yaw));
        bool jumping = false;
        for (int tick = 0; (tick < end_tick || !world.hero.grounded()) && tick < 400; ++tick, --ticks_left_) {
            const Body& hero = world.hero;
            jumping = jumping || tick == jump_tick || (!hero.grounded() && hero.stance_ticks >= late_ticks);
            const Vec3 move = hero.fold.flat ? Vec3(way.x < 0 ? -1 : 1, 0, 0) : way;
            hold_stick_towards(tick < idle_ticks ? Vec3(0) : move, street(), world, command);
            command.buttons.set(Button::sprint);
            command.buttons.set(Button::jump, jumping);
            command.buttons.set(Button::use, tick % 2 == 0);
            command.buttons.set(Button::fold, tick == fold_tick);
            step(world, street(), command, events_);
            events_.deliver();
            if (world.dying_ticks > 0 || hero.feet.x < least_x_) return;
            if (hero.grounded()) keep(world);
        }
    }

    void keep(const World& world) {
        const Vec3 feet = world.hero.feet;
        if (feet.x > past_x_) past_ = feet;
        const Vec3 crate = world.actors[crate_].pose.position;
        const Cell state{world.hero.fold.flat, world.actors[gate_].on, 0};
        const Vec3 cell_m = feet.y > 0.5f ? Vec3(1, 0.5f, 1) : Vec3(2, 1, 2);
        if (seen_.insert({cell_of(feet, cell_m), cell_of(crate, {1, 9, 1}), state}).second) places_.push_back({world});
    }

    float least_x_;
    float past_x_;
    bool may_fold_;
    int crate_ = street().find_actor("crate");
    int gate_ = street().find_actor("gate");
    Random random_{1};
    GameEvents events_;
    std::set<std::array<Cell, 3>> seen_;
    std::vector<Place> places_;
    int ticks_left_ = 0;
    std::optional<Vec3> past_;
};

class StreetPuzzle : public testing::TestWithParam<Puzzle> {};

// Getting through when it may fold shows that the search is strong enough for its failure to mean something.
TEST_P(StreetPuzzle, IsSolvedWithTheFoldAndNotWithout) {
    const char* setting = std::getenv("TIDEFOLD_SEARCH_TICKS");
    const Puzzle& puzzle = GetParam();
    const int ticks = puzzle.effort * (setting != nullptr ? std::stoi(setting) : 100'000);
    World start = on_route_at(puzzle.from_x);
    GameEvents events;
    Command fold;
    fold.buttons.set(Button::fold, start.hero.fold.flat != puzzle.flat);
    step(start, street(), fold, events);
    ASSERT_EQ(start.hero.fold.flat, puzzle.flat);

    const std::optional<Vec3> bypass = Search(start, puzzle.from_x - 4, puzzle.past_x, false).run(ticks);
    EXPECT_FALSE(bypass) << "it stood at " << bypass->x << ", " << bypass->y << ", " << bypass->z;
    EXPECT_TRUE(Search(start, puzzle.from_x - 4, puzzle.past_x, true).run(ticks));
}

INSTANTIATE_TEST_SUITE_P(Street, StreetPuzzle,
                         testing::Values(Puzzle{"Ledges", 21, 44.4f}, Puzzle{"Containers", 45, 50.4f, true},
                                         Puzzle{"Stair", 50.5f, 63.6f}, Puzzle{"Bridge", 69, 86},
                                         Puzzle{"LeapDeep", 87, 100}, Puzzle{"LeapFlat", 87, 110, true},
                                         Puzzle{"Lever", 111, 122.2f}, Puzzle{"Crate", 124, 136.2f, false, 4},
                                         Puzzle{"Lifts", 138, 158}),
                         testing::PrintToStringParamName());

TEST(Street, TheRouteReachesTheGoalUnhurtWithACameraThatTurnsGently) {
    float yaw = street().spawn.yaw;
    float fastest = 0;
    const BotRun run = play_route(street(), street().routes[0], [&](const Command& command, const World&) {
        fastest = glm::max(fastest, glm::abs(wrap_angle(angle_of(command.yaw) - yaw)) / tick_s);
        yaw = angle_of(command.yaw);
    });
    EXPECT_TRUE(run.finished) << run.errors.front().text();
    EXPECT_TRUE(run.world.finished);
    EXPECT_EQ(run.world.deaths, 0);
    EXPECT_EQ(run.violations, 0);
    EXPECT_GE(run.world.folds, 6);
    EXPECT_LT(fastest, radians(120));
}

/// Follows some steps from where the route passes an x.
World after_detour(float from_x, std::vector<RouteStep> steps) {
    World world = on_route_at(from_x);
    const Route route{"detour", std::move(steps)};
    RouteBot bot(street(), route);
    GameEvents events;
    while (const auto command = bot.next(world)) step(world, street(), *command, events);
    EXPECT_FALSE(bot.failure()) << bot.failure()->message;
    return world;
}

TEST(Street, TheRouteTakesEveryCoinButThreeSecretsWhichCanBeHadToo) {
    using enum RouteStep::Action;
    const auto has = [](const World& world, std::string_view id) { return world.actors[street().find_actor(id)].on; };
    EXPECT_EQ(on_route_at(165).coins, total_coins(street()) - 3 * 5);
    EXPECT_TRUE(has(after_detour(0, {{fold},
                                     {go, {-5.2f, 0, 0}},
                                     {jump, {-7.6f, 2.85f, 0}},
                                     {jump, {-10.2f, 4.15f, 0}},
                                     {jump, {-10.2f, 4.15f, 0}}}),
                    "hoard"));
    EXPECT_TRUE(has(after_detour(57, {{go, {56.2f, 2.65f, 6.9f}},
                                      {jump, {53.6f, 5.6f, 0}},
                                      {go, {52.6f, 5.6f, 0}},
                                      {jump, {48.6f, 5.2f, 3.1f}}}),
                    "stacked"));
    // Down into the collapse, along its floor, and back up to the road.
    EXPECT_TRUE(has(after_detour(22, {{go, {25, 0, -2}},
                                      {go, {33, -5, -1.2f}},
                                      {go, {42.8f, -5, -1}},
                                      {go, {33, -5, -1.2f}},
                                      {go, {28.4f, -5, 0}},
                                      {jump, {26.8f, -2.7f, 0}},
                                      {jump, {25, 0, 0}}}),
                    "sunken"));
}

TEST(Street, FromWhereverRandomPlayLeavesThingsTheNextCheckpointCanBeReached) {
    std::vector<World> messes;
    const auto sample = [&](const Command&, const World& after) {
        const bool due = after.tick > 2500 * std::ssize(messes);
        if (due && after.hero.grounded() && after.dying_ticks == 0) messes.push_back(after);
    };
    ASSERT_EQ(play_at_random(street(), 60'000, 2, sample).violations, 0);
    for (const World& mess : messes) {
        const Vec3 feet = mess.hero.feet;
        float behind_x = -8;
        float ahead_x = street().actors[street().find_actor("goal")].home.x;
        for (const Actor& actor : street().actors) {
            if (actor.kind != ActorKind::checkpoint) continue;
            if (actor.home.x > feet.x) ahead_x = glm::min(ahead_x, actor.home.x);
            if (actor.home.x <= feet.x) behind_x = glm::max(behind_x, actor.home.x);
        }
        EXPECT_TRUE(Search(mess, behind_x - 4, ahead_x, true).run(600'000))
            << "at tick " << mess.tick << ", from " << feet.x << ", " << feet.y << ", " << feet.z;
    }
}

TEST(Street, RandomPlayCoversItBreaksNoRuleAndNeverLeavesIt) {
    const BotRun run = play_at_random(street(), 120'000, 1);
    EXPECT_EQ(run.violations, 0) << run.errors.front().text();
    EXPECT_GT(run.world.folds, 300);
    EXPECT_GT(run.trodden.max.x, 137);
    const Bounds between_the_facades{{-12, -5.1f, -8}, {170, 12, 8}};
    EXPECT_TRUE(between_the_facades.contains(run.trodden.min) && between_the_facades.contains(run.trodden.max));
}

TEST(Street, EachViewHasTheFerrierStandingAndTheCameraInTheOpen) {
    EXPECT_EQ(street().views.front().name, "postcard");
    for (const NamedView& view : street().views) {
        const World world = make_world(street(), view.hero);
        const Surroundings surroundings = surroundings_of(street(), world);
        EXPECT_TRUE(world.hero.grounded()) << view.name;
        EXPECT_FALSE(cast_ray(surroundings, view.eye, world.hero.feet + world_up * 1.5f - view.eye)) << view.name;
    }
}

}  // namespace
}  // namespace tidefold
