// The Dynamo, in its own chamber. Its blows are tried with every other enemy's in enemy_moves_test.cpp.
#include <set>

#include "rules/playground.hpp"
#include "tidefold/rules/bots/route_bot.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

class Dynamo : public testing::Test, protected Playground {
protected:
    Dynamo() : Playground(loaded(load_level("works", game_content()))) {}

    /// The Ferrier is somewhere in the chamber, and the Dynamo does nothing unless it is told to.
    void enter(const Vec3& feet, bool flat) {
        world = make_world(level, {feet, radians(90)});
        events = {};
        command = {};
        wait(1);
        if (flat) tap(Button::fold);
        do {
            dynamo().mind.pause_ticks = 100'000;
            dynamo().body.feet = level.enemies[id - 1].home.feet;
            wait(1);
        } while (world.tick < 90 || dynamo().fighter.busy());
    }

    const Move& begin(std::string_view name) {
        begin_move(world, level, id, creature().find_move(name), events);
        return creature().moves[dynamo().fighter.move];
    }

    [[nodiscard]] Enemy& dynamo() { return world.enemies[id - 1]; }
    [[nodiscard]] const Creature& creature() const { return creature_of(level, id); }
    [[nodiscard]] std::string doing() {
        const Move* move = move_of(creature(), dynamo().fighter);
        return move == nullptr ? "" : move->name;
    }

    /// With no level bought and nothing learnt, until one of them is dead or five minutes are up.
    bool bot_wins(std::uint64_t seed, BotManner manner, const std::function<void(Command&)>& hamper = {}) {
        const Route route{"duel",
                          {{RouteStep::Action::go, {132, 0, -34}},
                           {.action = RouteStep::Action::fight, .foes = {level.find_actor("dynamo")}}}};
        world = make_world(level, {{138, 0, -34}, radians(90)});
        dynamo().mind.random = Random(seed);
        RouteBot bot(level, route, 0, manner);
        while (std::optional<Command> next = bot.next(world)) {
            if (hamper) hamper(*next);
            step(world, level, *next, events);
            if (!doing().empty()) moves_seen.insert(doing());
            least_health = std::min(least_health, dynamo().fighter.health);
            events.deliver();
        }
        return !dynamo().fighter.alive() && world.deaths == 0;
    }

    FighterId id =
        1 + static_cast<FighterId>(std::ranges::find(level.enemies, level.find_actor("dynamo"), &EnemyPost::actor) -
                                   level.enemies.begin());
    std::set<std::string> moves_seen;
    int least_health = creature().health;
};

constexpr Vec3 in_the_open{130, 0, -34};
constexpr Vec3 behind_a_pillar{133, 0, -40};
constexpr Vec3 on_the_plate{135.6f, 0, -34};

TEST_F(Dynamo, IsBeatenByTheBotWithNoLevelBoughtThroughBothPhases) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) wins += bot_wins(seed, BotManner::careful) ? 1 : 0;
    RecordProperty("wins", wins);
    EXPECT_GE(wins, 3);
    EXPECT_THAT(moves_seen, testing::IsSupersetOf({"discharge", "feed", "stunned", "overload", "wrench"}));
}

TEST_F(Dynamo, IsNotScratchedByOneWhoMashesOrNeverFolds) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        EXPECT_FALSE(bot_wins(seed, BotManner::mashes_bosses));
        EXPECT_FALSE(
            bot_wins(seed, BotManner::careful, [](Command& given) { given.buttons.set(Button::fold, false); }));
    }
    EXPECT_EQ(least_health, creature().health);
}

TEST_F(Dynamo, IsHurtOnlyDeepAndOnlyWhileItIsStunned) {
    for (const bool flat : {false, true}) {
        for (const bool stunned : {false, true}) {
            enter(level.enemies[id - 1].home.feet + Vec3(2.2f, 0, 0), flat);
            if (stunned) begin("stunned");
            wait(30);
            tap(Button::light_attack);
            wait(40);
            EXPECT_THAT(heard<event::Struck>(), testing::SizeIs(1));
            EXPECT_EQ(dynamo().fighter.health < creature().health, stunned && !flat) << flat << stunned;
        }
    }
}

TEST_F(Dynamo, IsStunnedByAFoldOnThePlateOnlyWhileItFeeds) {
    for (const std::string move : {"feed", "overload"}) {
        enter(on_the_plate, false);
        begin(move);
        wait(40);
        EXPECT_EQ(doing(), move);
        tap(Button::fold);
        wait(5);
        EXPECT_EQ(doing(), move == "feed" ? "stunned" : move);
    }
    enter(in_the_open, true);
    begin("feed");
    wait(60);
    EXPECT_EQ(doing(), "feed");
}

TEST_F(Dynamo, ItsDischargeSparesOnlyWhoeverIsDeepAndBehindAPillar) {
    for (const bool flat : {false, true}) {
        for (const Vec3& place : {in_the_open, behind_a_pillar}) {
            enter(place, flat);
            const Move& discharge = begin("discharge");
            wait(discharge.windup_ticks - 1);
            EXPECT_EQ(world.fighter.health, world.fighter.most_health);
            wait(discharge.strike_ticks);
            const bool spared = !flat && place == behind_a_pillar;
            EXPECT_EQ(world.fighter.most_health - world.fighter.health, spared ? 0 : discharge.damage)
                << flat << place.z;
        }
    }
}

TEST_F(Dynamo, ItsWrenchFoldsTheRoomAndHoldsItSoUntilItLetsGo) {
    enter(in_the_open, false);
    world.fighter.health = world.fighter.most_health = 1000;
    const Move& wrench = begin("wrench");
    wait(wrench.windup_ticks + 2);
    EXPECT_TRUE(world.hero.fold.flat);
    tap(Button::fold);
    EXPECT_TRUE(world.hero.fold.flat);
    while (doing() == "wrench") wait(1);
    tap(Button::fold);
    EXPECT_FALSE(world.hero.fold.flat);
}

TEST_F(Dynamo, EveryWaveOfItsWrenchCanBeJumpedEarlyOrLate) {
    for (const float jumps_at_m : {0.0f, 2.2f, 3.2f}) {
        enter(in_the_open, false);
        begin("wrench");
        while (doing() == "wrench" || !world.shots.empty()) {
            const bool comes = std::ranges::any_of(world.shots, [&](const Shot& wave) {
                const float short_m = world.hero.feet.x - wave.position.x;
                return wave.velocity.x > 0 && short_m > 0 && short_m < jumps_at_m;
            });
            command.buttons.set(Button::jump, comes || !world.hero.grounded());
            wait(1);
        }
        EXPECT_EQ(world.fighter.health == world.fighter.most_health, jumps_at_m > 0) << jumps_at_m;
    }
}

}  // namespace
}  // namespace tidefold
