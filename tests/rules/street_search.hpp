// The street, and a search with the real mover that its puzzles are tried by, with the fold and without.
#pragma once

#include <functional>
#include <set>

#include "rules/playground.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/rules/bots/random_bot.hpp"
#include "tidefold/rules/bots/run.hpp"

namespace tidefold {

inline const Level& street() {
    static const Level level = loaded(load_level("street", game_content()));
    return level;
}

/// The Ferrier at a place in the street, with every enemy slain but the Warden, whose death would lower the barrier.
inline World at_peace(const Vec3& feet, float yaw = radians(-90)) {
    World world = make_world(street(), {feet, yaw});
    for (std::size_t index = 0; index < world.enemies.size(); ++index) {
        if (!street().creatures[street().enemies[index].creature].boss) world.enemies[index].fighter.health = 0;
    }
    return world;
}

inline bool is_on(const World& world, std::string_view id) {
    return world.actors.at(street().find_actor(id)).on;
}

inline World after_steps(World world, std::vector<RouteStep> steps) {
    const Route route{"detour", std::move(steps)};
    RouteBot bot(street(), route);
    GameEvents events;
    while (const auto command = bot.next(world)) step(world, street(), *command, events);
    EXPECT_FALSE(bot.failure()) << bot.failure()->message;
    return world;
}

/// What a search is after. Its places are those of the Ferrier's feet.
struct Quest {
    std::function<bool(const Vec3&)> keeps_to;
    std::function<bool(const Vec3&)> is_past;
    float yaw = radians(-90);             // the way that it mostly dashes
    std::vector<std::string> moved{};     // things, such as crates, whose moving makes old places new
    std::vector<std::string> switched{};  // and those, such as gates, whose being on does
    /// One more of this is worth three more tries from a place.
    std::function<float(const World&)> promise = [](const World& world) { return world.hero.feet.y; };
    bool strikes = false;               // whether some dashes have a blow in them
    bool uses = true;                   // whether it pulls at levers
    std::vector<std::string> wanted{};  // things, such as coins, whose being on also ends it
};

/// Keeps a world for each place that it has stood on, and dashes off from one after another: at a sprint, mostly
/// forwards, often jumping at the last moment after an edge, and pulling at whatever is near.
class Search {
public:
    Search(const World& start, Quest quest, bool may_fold) : quest_(std::move(quest)), may_fold_(may_fold) {
        for (const std::string& id : quest_.moved) moved_.push_back(street().find_actor(id));
        for (const std::string& id : quest_.switched) switched_.push_back(street().find_actor(id));
        for (const std::string& id : quest_.wanted) wanted_.push_back(street().find_actor(id));
        keep(start);
    }

    /// Where it stood past the puzzle, if it did within so many ticks.
    std::optional<Vec3> run(int ticks) {
        for (ticks_left_ = ticks; ticks_left_ > 0 && !past_;) dash(choose());
        return past_;
    }

private:
    struct Place {
        World world;
        int tries = 0;
    };

    /// The least tried of a few, leaning towards those with promise.
    World choose() {
        Place* best = nullptr;
        float best_score = -infinity;
        for (int draw = 0; draw < 24; ++draw) {
            Place& place = places_[random_.below(static_cast<int>(places_.size()))];
            const float score = quest_.promise(place.world) * 3 - static_cast<float>(place.tries);
            if (score > best_score) best = &place;
            best_score = glm::max(best_score, score);
        }
        ++best->tries;
        return best->world;
    }

    void dash(World world) {
        float yaw = quest_.yaw + random_.spread(random_.chance(0.7f) ? 1.3f : pi);
        if (random_.chance(0.3f)) yaw = glm::round(yaw / (pi / 2)) * (pi / 2);  // square on, as a crate is pushed
        Command command{.yaw = quantise_angle(yaw)};
        const int idle_ticks = random_.chance(0.1f) ? random_.below(200) : 0;
        const int jump_tick = idle_ticks + (random_.chance(0.5f) ? random_.below(30) : 1000);
        const int late_ticks = random_.below(9);
        const int fold_tick = may_fold_ && random_.chance(0.5f) ? idle_ticks + random_.below(50) : -1;
        const int end_tick = idle_ticks + 20 + random_.below(60);
        const int strike_tick = quest_.strikes && random_.chance(0.3f) ? random_.below(idle_ticks + 20) : -1;
        const Vec3 way = direction_of(angle_of(command.yaw));
        bool jumping = false;
        for (int tick = 0; (tick < end_tick || !world.hero.grounded()) && tick < 400; ++tick, --ticks_left_) {
            const Body& hero = world.hero;
            jumping = jumping || tick == jump_tick || (!hero.grounded() && hero.stance_ticks >= late_ticks);
            const Vec3 lane = hero.fold.lane();
            const Vec3 move = hero.fold.flat ? (glm::dot(way, lane) < 0 ? -lane : lane) : way;
            hold_stick_towards(tick < idle_ticks ? Vec3(0) : move, street(), world, command);
            command.buttons.set(Button::sprint);
            command.buttons.set(Button::jump, jumping);
            command.buttons.set(Button::use, quest_.uses && tick % 2 == 0);
            command.buttons.set(Button::light_attack, tick == strike_tick);
            command.buttons.set(Button::fold, tick == fold_tick);
            step(world, street(), command, events_);
            events_.deliver();
            if (std::ranges::any_of(wanted_, [&world](int actor) { return world.actors.at(actor).on; }))
                past_ = hero.feet;
            if (world.dying_ticks > 0 || !quest_.keeps_to(hero.feet)) return;
            if (hero.grounded()) keep(world);
        }
    }

    void keep(const World& world) {
        const Vec3 feet = world.hero.feet;
        if (quest_.is_past(feet)) past_ = feet;
        int switches = 0;
        for (const int actor : switched_) switches = switches * 2 + (world.actors[actor].on ? 1 : 0);
        const Vec3 cell_m = feet.y > 0.5f ? Vec3(1, 0.5f, 1) : Vec3(2, 1, 2);
        std::vector<Cell> state{cell_of(feet, cell_m), Cell{world.hero.fold.flat, switches, 0}};
        for (const int actor : moved_) state.push_back(cell_of(world.actors[actor].pose.position, {1, 9, 1}));
        if (seen_.insert(std::move(state)).second) places_.push_back({world});
    }

    Quest quest_;
    bool may_fold_;
    std::vector<int> moved_;
    std::vector<int> switched_;
    std::vector<int> wanted_;
    Random random_{1};
    GameEvents events_;
    std::set<std::vector<Cell>> seen_;
    std::vector<Place> places_;
    int ticks_left_ = 0;
    std::optional<Vec3> past_;
};

/// Expects a way past with the fold, and none in the state that `start` is in. The first shows that the search is
/// strong enough for the second to mean something. `TIDEFOLD_SEARCH_TICKS` replaces 100,000 of the ticks.
inline void expect_to_need_the_fold(const World& start, const Quest& quest, int usual_ticks = 100'000) {
    const char* setting = std::getenv("TIDEFOLD_SEARCH_TICKS");
    const int ticks = setting != nullptr ? static_cast<int>(std::stoll(setting) * usual_ticks / 100'000) : usual_ticks;
    const std::optional<Vec3> bypass = Search(start, quest, false).run(ticks);
    EXPECT_FALSE(bypass) << "it stood at " << bypass->x << ", " << bypass->y << ", " << bypass->z;
    EXPECT_TRUE(Search(start, quest, true).run(ticks));
}

/// A tick later, flat or deep as asked.
inline World in_state(World world, bool flat) {
    GameEvents events;
    Command fold;
    fold.buttons.set(Button::fold, world.hero.fold.flat != flat);
    step(world, street(), fold, events);
    EXPECT_EQ(world.hero.fold.flat, flat);
    return world;
}

}  // namespace tidefold
