// The fighting bot is evidence that a person can win, so these hold it to what a person has.
#include "rules/playground.hpp"
#include "tidefold/rules/bots/route_bot.hpp"
#include "tidefold/rules/combat/acting.hpp"
#include "tidefold/rules/combat/fighters.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

Result<Level> duel_level(const std::string& things, const std::string& steps) {
    const ScratchFolder folder;
    const std::string route = "[[route]]\nname = \"duel\"\nsteps = [" + steps + "]\n";
    return load_level(folder.write("level.toml", on_a_floor(things, route)), game_content());
}

Level duel_with(const std::string& creature, const std::string& before = "") {
    return loaded(
        duel_level(R"({ kind = "enemy", id = "foe", creature = ")" + creature + R"(", at = [7, 0, 1], yaw = 90 },)",
                   before + R"({ do = "fight", with = ["foe"] })"));
}

struct Duel {
    explicit Duel(const Level& played, std::uint64_t seed = 0, BotManner manner = BotManner::careful)
        : level(played), bot(level, level.routes[0], 0, manner) {
        for (Enemy& enemy : world.enemies) enemy.mind.random = Random(seed);
    }

    std::optional<Command> tick() {
        const std::optional<Command> command = bot.next(world);
        GameEvents events;
        if (command) step(world, level, *command, events);
        return command;
    }
    bool is_won() {
        while (tick()) {
        }
        return !bot.failure() && !world.enemies[0].fighter.alive();
    }

    const Level& level;
    World world = make_world(level);
    RouteBot bot;
};

TEST(FightingBot, BeatsEachLesserEnemyAlone) {
    for (const char* creature : {"husk", "hound", "bulwark", "spitter"}) {
        const Level level = duel_with(creature);
        EXPECT_TRUE(Duel(level, 1).is_won()) << creature;
    }
    for (const char* creature : {"husk", "hound", "spitter", "poster"}) {
        const Level level = duel_with(creature, R"({ do = "fold" },)");
        EXPECT_TRUE(Duel(level, 2).is_won()) << creature << ", flat";
    }
}

TEST(FightingBot, AnswersABlowNoSoonerThanAQuarterOfASecondAfterItBegins) {
    const Level level = duel_with("husk");
    int quickest = Forecast::never;
    for (int begins = 50; begins < 62; ++begins) {
        Duel duel(level);
        while (duel.world.tick < begins) duel.tick();
        // In one of two worlds that were the same, the husk is suddenly elsewhere, and attacking.
        Duel startled = duel;
        GameEvents events;
        startled.world.enemies[0].body.feet = duel.world.hero.feet + Vec3(2.5f, 0, -1.5f);
        begin_move(startled.world, level, 1, creature_of(level, 1).find_move("swipe"), events);
        int ticks = 0;
        while (ticks < 60 && duel.tick() == startled.tick()) ++ticks;
        EXPECT_GE(ticks, ticks_per_second / 4);
        quickest = std::min(quickest, ticks);
    }
    EXPECT_EQ(quickest, ticks_per_second / 4);
}

TEST(FightingBot, SeesNoMindAndNothingBehindTheCameraOrAWall) {
    const Level level = loaded(duel_level(R"(
        { kind = "enemy", id = "ahead", creature = "husk", at = [8, 0, 0] },
        { kind = "enemy", id = "behind", creature = "husk", at = [-8, 0, 0] },
        { kind = "enemy", id = "hidden", creature = "husk", at = [12, 0, 6] },
        { kind = "block", at = [9, 0, 5], size = [1, 4, 4] },)",
                                          R"({ to = [1, 0, 0] })"));
    const World world = make_world(level);
    const auto sight = [&level](const World& seen) { return state_hash(as_seen(seen, level, radians(-90))); };
    const auto shows = [&](void (*change)(World&)) {
        World changed = world;
        change(changed);
        return sight(changed) != sight(world);
    };
    EXPECT_TRUE(shows([](World& other) { other.enemies[0].body.feet.z += 1; }));
    EXPECT_TRUE(shows([](World& other) { other.enemies[0].fighter.move = 0; }));
    EXPECT_FALSE(shows([](World& other) { other.enemies[0].mind = {.mood = Mood::fighting, .random = Random(5)}; }));
    EXPECT_FALSE(shows([](World& other) { other.enemies[0].fighter.poise = 1; }));
    EXPECT_FALSE(shows([](World& other) { other.enemies[1].body.feet.z += 1; }));
    EXPECT_FALSE(shows([](World& other) { other.enemies[2].fighter.move = 0; }));
}

TEST(FightingBot, BeatsTheWardenWithNoLevelBoughtAndFoldsToDoIt) {
    const Level level = duel_with("warden");
    Duel duel(level, 3);
    EXPECT_TRUE(duel.is_won());
    EXPECT_GT(duel.world.folds, 0);
}

TEST(FightingBot, OneThatOnlyMashesAttackLosesToTheWardenDeepOrFlat) {
    for (const char* before : {"", R"({ do = "fold" },)"}) {
        const Level level = duel_with("warden", before);
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Duel duel(level, seed, BotManner::mashes_bosses);
            EXPECT_FALSE(duel.is_won());
            EXPECT_EQ(duel.world.deaths, 1);
            const Fighter& warden = duel.world.enemies[0].fighter;
            EXPECT_LT(warden.health, warden.most_health) << "it must lose by fighting, not by standing about";
        }
    }
}

TEST(FightingBot, GivesUpOnAFoeThatItCannotReach) {
    const Level level = loaded(duel_level(R"(
        { kind = "block", at = [25, -1, 0], size = [4, 1, 4] },
        { kind = "enemy", id = "marooned", creature = "husk", at = [25, 0, 0] },)",
                                          R"({ do = "fight", with = ["marooned"] })"));
    Duel duel(level);
    EXPECT_FALSE(duel.is_won());
    EXPECT_THAT(duel.bot.failure()->message, HasSubstr("was stuck"));
    EXPECT_LT(duel.world.tick, 30 * ticks_per_second);
}

TEST(FightingBot, ARouteThatFightsWhatIsNoEnemyOrBuysWhatIsNotSoldIsRefused) {
    const std::string lever = R"({ kind = "lever", id = "handle", at = [3, 0, 0], lever = {} },)";
    EXPECT_THAT(duel_level(lever, R"({ do = "fight", with = ["handle"] })").error().message,
                HasSubstr("name an enemy"));
    EXPECT_THAT(duel_level(lever, R"({ do = "rest", buy = ["luck"] })").error().message, HasSubstr("vigour"));
}

}  // namespace
}  // namespace tidefold
