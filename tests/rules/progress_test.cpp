#include <gmock/gmock.h>

#include "rules/playground.hpp"
#include "support/harbour.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/progress/save_text.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

class Loop : public testing::Test, protected Harbour {
protected:
    void start(Level edited, const SavedGame& saved = {}) {
        level = std::move(edited);
        world = resumed_world(level, saved);
    }
    /// Through the file's text, as a real save goes.
    [[nodiscard]] SavedGame saved(const SavedGame& earlier = {}) const {
        return parse_save(save_text(saved_from(earlier, level, world)), "save").value();
    }
    void run_until_dead(Vec2 stick) {
        Command command;
        command.set_stick(stick);
        for (int tick = 0; tick < 600 && world.dying_ticks == 0; ++tick) send(command);
        ASSERT_GT(world.dying_ticks, 0);
    }
};

TEST_F(Loop, RestingHealsRefillsAndBringsEnemiesBack) {
    const Fighter whole = world.fighter;
    slay(docker);
    EXPECT_GT(worth(docker), 0);
    wait(30);
    EXPECT_EQ(world.coins, worth(docker));
    world.fighter.health = 5;
    world.fighter.flasks = 0;
    rest();
    EXPECT_TRUE(world.progress.resting());
    EXPECT_EQ(world.fighter.health, whole.most_health);
    EXPECT_EQ(world.fighter.flasks, whole.flasks);
    for (const Enemy& enemy : world.enemies) EXPECT_EQ(enemy.fighter.health, enemy.fighter.most_health);
    EXPECT_FALSE(is_on("docker"));
    EXPECT_EQ(world.coins, worth(docker));
    EXPECT_EQ(events_of<event::Rested>(events).size(), 1U);

    wait(600);
    EXPECT_TRUE(world.progress.resting() && world.fighter.busy());
    send({.move_right = 127}, 45);
    EXPECT_FALSE(world.progress.resting());
    EXPECT_GT(world.hero.feet.x, 1.5f);
}

TEST_F(Loop, NobodyRestsWhileHunted) {
    start(harbour_level({{"[22, 0, 0]", "[6, 0, 0]"}}));
    for (int tick = 0; tick < 200 && !is_hunted(world); ++tick) wait(1);
    rest();
    EXPECT_FALSE(world.progress.resting());
    slay(docker);
    tap(Button::use);
    EXPECT_TRUE(world.progress.resting());
}

TEST_F(Loop, CoinsBuyEachTraitAtRisingPricesAndOnlyAtRest) {
    const Fighter born = world.fighter;
    world.coins = 1000;
    send({.choice = choice_of(Trait::vigour)});
    EXPECT_EQ(world.coins, 1000);
    rest();
    int last_price = 0;
    for (const Trait trait : all_traits) {
        const int before = world.coins;
        send({.choice = choice_of(trait)});
        EXPECT_GT(before - world.coins, last_price);
        last_price = before - world.coins;
    }
    world.coins = next_price(level, world.progress) - 1;
    for (int choice = 1; choice < 256; ++choice) {
        if (choice != choice_to_rise) send({.choice = static_cast<std::uint8_t>(choice)});
    }
    EXPECT_EQ(world.progress.bought, (TraitLevels{1, 1, 1}));
    rise();
    die();
    EXPECT_EQ(world.fighter.health, born.most_health + level.progress.health_per_level);
    EXPECT_EQ(world.fighter.stamina, born.most_stamina + static_cast<float>(level.progress.stamina_per_level));
    EXPECT_FLOAT_EQ(world.fighter.strength, 1 + static_cast<float>(level.progress.damage_percent_per_level) / 100);

    world.coins = most_coins;
    rest();
    send({.choice = choice_of(Trait::strength)}, 200);
    EXPECT_EQ(world.progress.levels_of(Trait::strength), level.progress.most_levels);
}

TEST_F(Loop, DyingLeavesTheCoinsAndDyingAgainLosesThem) {
    world.coins = 70;
    stand_at({6, 0, 1});
    die();
    EXPECT_EQ(world.coins, 0);
    EXPECT_THAT(world.progress.lost_at, IsNear(Vec3(6, 0, 1), 0.1f));
    stand_at({5.4f, 0, 1});
    EXPECT_EQ(world.coins, 70);
    EXPECT_EQ(events_of<event::CoinsRecovered>(events).size(), 1U);

    die();
    die();
    stand_at({5.4f, 0, 1});
    EXPECT_EQ(world.coins + world.progress.lost_coins, 0);
}

TEST_F(Loop, LostCoinsAreTakenThroughTheProjection) {
    world.coins = 70;
    stand_at({-3, 0, -5});
    die();
    stand_at({-3, 0, 3});
    EXPECT_EQ(world.coins, 0);
    tap(Button::fold);
    EXPECT_EQ(world.coins, 70);
}

TEST_F(Loop, AFallOrADrowningLeavesThemWhereTheyCanBeFetched) {
    for (
        const char* things :
        {"", R"({ kind = "volume", id = "flood", at = [-4, 0, 0], size = [2, 1, 16], hazard = {} },)",
         R"({ kind = "block", id = "raft", at = [-8, -1, 0], size = [4, 1, 4], mover = { path = [[0, 9, 0]], on = false } },)",
         R"({ kind = "block", at = [-8, -1, 0], size = [4, 1, 4], presence = "deep_only" },)"}) {
        SCOPED_TRACE(things);
        start(harbour_level({with_things(things)}), {.coins = 70});
        run_until_dead({-1, 0});
        await_return();
        const Vec3 place = world.progress.lost_at;
        EXPECT_GT(place.x, -6.3f);
        EXPECT_LT(place.x, -1.5f);
        stand_at(place);
        wait(30);
        EXPECT_EQ(world.deaths, 1);
        EXPECT_EQ(world.coins, 70);
    }
}

TEST_F(Loop, ALevelWithNoMooringKeepsTheCoinsThroughADeath) {
    start(harbour_level({{"rest = {", "checkpoint = {"}}), {.coins = 70});
    slay(docker);
    run_until_dead({-1, 0});
    await_return();
    EXPECT_EQ(world.coins, 70 + worth(docker));
    EXPECT_EQ(world.progress, Progress{});
    EXPECT_TRUE(world.enemies[docker].fighter.alive());
}

TEST_F(Loop, FromDeathToControlTakesUnderThreeSeconds) {
    rest();
    rise();
    stand_at({21, 0, 0});
    run_until_dead({0, 0});
    ASSERT_EQ(events_of<event::Died>(events).at(0).cause, Death::slain);
    int ticks = await_return();
    const Vec3 start = world.hero.feet;
    EXPECT_THAT(start, IsNear(Vec3(1, 0, 0), 0.1f));
    for (; world.hero.feet.x < start.x + 0.1f && ticks < 600; ++ticks) send({.move_right = 127});
    EXPECT_LT(ticks, 3 * ticks_per_second);
}

TEST_F(Loop, DeathResetsALivingBossAndItsGateEveryTime) {
    for (int attempt = 0; attempt < 3; ++attempt) {
        stand_at({44, 0, 0});
        EXPECT_FALSE(is_on("arena_gate"));
        world.enemies[warden].fighter.health /= 3;
        wait(5);
        EXPECT_TRUE(resumed_world(level, saved()).actors[level.find_actor("arena_gate")].on);
        die();
        wait(5);
        EXPECT_TRUE(is_on("arena_gate"));
        EXPECT_EQ(world.enemies[warden].fighter.health, world.enemies[warden].fighter.most_health);
        EXPECT_EQ(world.enemies[warden].mind.phase, 1);
    }
}

TEST_F(Loop, AnArenaDoesNotShutOnceItsBossIsSlain) {
    const std::vector<LevelEdits> arenas{
        {}, {{"trigger = { once = true }", "trigger = {}"}}, {{R"(do = "off")", R"(do = "off", delay_s = 1)"}}};
    for (const LevelEdits& edits : arenas) {
        for (const bool entered : {false, true}) {
            start(harbour_level(edits));
            if (entered) stand_at({44, 0, 0});
            stand_at({48, 0, 0});
            slay(warden);
            stand_at({44, 0, 0});
            EXPECT_TRUE(resumed_world(level, saved()).actors[level.find_actor("arena_gate")].on);
            wait(90);
            EXPECT_TRUE(is_on("arena_gate")) << entered;
        }
    }
}

TEST_F(Loop, ATrapOfEnemiesThatReturnIsOpenAndArmedAfterEveryDeathHoweverItIsWired) {
    for (const auto& [shuts, opens] :
         {std::pair{"off", "on"}, {"off", "follow"}, {"off", "toggle"}, {"toggle", "on"}, {"toggle", "toggle"}}) {
        SCOPED_TRACE(std::string(shuts) + " " + opens);
        start(harbour_level({{R"(when = ["warden"])", R"(when = ["docker"])"},
                             {R"(do = "on")", std::string("do = '") + opens + "'"},
                             {R"(do = "off")", std::string("do = '") + shuts + "'"}}));
        for (const bool won : {true, false, true}) {
            stand_at({44, 0, 0});
            EXPECT_FALSE(is_on("arena_gate"));
            if (won) slay(docker);
            EXPECT_EQ(is_on("arena_gate"), won);
            EXPECT_TRUE(resumed_world(level, saved()).actors[level.find_actor("arena_gate")].on);
            die();
            wait(2);
            EXPECT_TRUE(is_on("arena_gate"));
        }
    }
}

TEST_F(Loop, AGateThatATriggerAndABossBothOpenIsNoTrap) {
    start(harbour_level({{"on = true", "on = false"}, {R"(do = "off")", R"(do = "on")"}}));
    stand_at({44, 0, 0});
    die();
    EXPECT_TRUE(is_on("arena_gate"));
}

TEST_F(Loop, DyingTogetherWithTheBossLeavesItSlainAndPaidForOnce) {
    world.coins = 70;
    stand_at({44, 0, 0});
    world.fighter.health = 0;
    slay(warden);
    const SavedGame while_dying = saved();
    await_return();
    for (const World& after : {World(world), resumed_world(level, while_dying)}) {
        world = after;
        wait(5);
        EXPECT_TRUE(is_on("warden") && is_on("arena_gate"));
        EXPECT_EQ(world.coins, worth(warden));
        EXPECT_EQ(world.progress.lost_coins, 70);
    }
}

TEST_F(Loop, AnArenaIsOpenAfterItsPartsAreRenamed) {
    stand_at({44, 0, 0});
    slay(warden);
    const SavedGame won = saved();
    const LevelEdits gate(3, {R"("arena_gate")", R"("bars")"});
    for (const LevelEdits& more :
         {LevelEdits{}, LevelEdits(2, {R"("arena")", R"("ring")"}),
          LevelEdits{{R"(id = "warden")", R"(id = "heir")"}, {R"(["warden"])", R"(["heir"])"}}}) {
        LevelEdits edits = gate;
        edits.insert(edits.end(), more.begin(), more.end());
        start(harbour_level(edits), won);
        wait(2);
        EXPECT_TRUE(is_on("bars"));
        stand_at({44, 0, 0});
        EXPECT_NE(is_on("bars"), world.enemies[warden].fighter.alive());
    }
}

TEST_F(Loop, WiresInARingGoOnAfterASave) {
    start(harbour_level({with_things(R"(
        { kind = "volume", id = "a", at = [9, 5, 0], size = [1, 1, 1], hazard = {} },
        { kind = "volume", id = "b", at = [9, 7, 0], size = [1, 1, 1], hazard = { on = false } },)"),
                         {"wire = [", R"(wire = [{ when = ["a"], then = ["a", "b"], do = "toggle", delay_s = 0.5 },
                                                 { when = ["b"], then = ["a", "b"], do = "toggle", delay_s = 0.5 },)"}}));
    for (const int ticks : {0, 10, 31, 45}) {
        wait(ticks);
        world = resumed_world(level, saved());
        int changes = 0;
        for (int tick = 0; tick < 130; ++tick) {
            const bool before = is_on("a");
            wait(1);
            changes += is_on("a") != before ? 1 : 0;
            ASSERT_NE(is_on("a"), is_on("b"));
        }
        EXPECT_EQ(changes, 4) << ticks;
    }
}

TEST_F(Loop, LostCoinsLeaveANewHazardButNotThePlaceOfAPropThatIsGone) {
    const Vec3 place{8, 0.01f, 3};
    const SavedGame game{.lost = {"harbour", 70, place}, .levels = {{"harbour", {"", {{"jar", true}}}}}};
    start(harbour_level(
              {with_things("{ kind = 'volume', id = 'flood', at = [8, 0, 3], size = [4, 1, 4], hazard = {} },")}),
          game);
    EXPECT_EQ(world.progress.lost_at, world.checkpoint.feet);
    start(harbour_level({with_things(
              "{ kind = 'block', id = 'jar', at = [8, 0, 3], size = [1, 1, 1], breakable = { once = true } },")}),
          game);
    EXPECT_EQ(world.progress.lost_at, place);
}

TEST_F(Loop, APropThatReturnsOverASlainBossIsSolid) {
    start(harbour_level(
        {with_things("{ kind = 'block', id = 'jar', at = [50, 0, 3], size = [1, 1, 1], breakable = {} },")}));
    const int jar = level.find_actor("jar");
    world.actors[jar].on = true;
    slay(warden);
    world.enemies[warden].body.feet = {50, 0.01f, 3};
    rest();
    EXPECT_TRUE(world.solids[level.actors[jar].first_solid].enabled);
}

TEST_F(Loop, WhatIsDoneStaysDoneThroughDeathRestAndASave) {
    stand_at({5, 0, 5});
    stand_at({44, 0, 0});
    slay(warden);
    pull_lever();
    EXPECT_FALSE(is_on("shortcut"));
    const SavedGame while_the_wire_waits = saved();
    const auto expect_done = [this] {
        stand_at({44, 0, 0});
        wait(90);
        for (const char* id : {"purse", "lever", "shortcut", "warden", "arena_gate"}) EXPECT_TRUE(is_on(id)) << id;
        EXPECT_FALSE(world.enemies[warden].fighter.alive());
        EXPECT_EQ(world.coins + world.progress.lost_coins, 50 + worth(warden));
    };
    stand_at({2, 0, 0});
    rest();
    rise();
    expect_done();
    die();
    expect_done();
    for (const SavedGame& game : {saved(), while_the_wire_waits}) {
        world = resumed_world(level, game);
        EXPECT_NEAR(world.actors[level.find_actor("shortcut")].pose.position.y, 4, 0.01f);
        expect_done();
    }
}

TEST_F(Loop, ASaveOutlivesEditsAndKeepsWhatItDoesNotKnow) {
    rest();
    rise();
    pull_lever();
    slay(warden);
    stand_at({-3, 0, 3});
    die();
    SavedGame first = saved();
    first.levels["works"] = {"turbine", {{"dynamo", true}}};

    // Every index moves, the boss and the mooring go, the lever gains a gate, and the coins are walled in.
    start(harbour_level({with_things(R"({ kind = "block", at = [-3, 0, 3], size = [3, 3, 3] },
              { kind = "block", id = "hatch", at = [9, 0, 7], size = [1, 1, 1], gate = { opens = [0, 2, 0] } },)"),
                         {R"(id = "warden")", R"(id = "heir")"},
                         {R"(when = ["warden"])", R"(when = ["heir"])"},
                         {R"(id = "quay")", R"(id = "pier")"},
                         {R"(then = ["shortcut"])", R"(then = ["shortcut", "hatch"])"}}),
          first);
    wait(90);
    EXPECT_TRUE(is_on("shortcut") && is_on("hatch"));
    EXPECT_TRUE(world.enemies[warden].fighter.alive());
    EXPECT_EQ(world.coins, worth(warden));

    const SavedGame second = saved(first);
    EXPECT_EQ(second.levels.at("works"), first.levels.at("works"));
    start(harbour_level(), second);
    EXPECT_TRUE(is_on("warden"));
    EXPECT_THAT(world.hero.feet, IsNear(Vec3(1, 0, 0), 0.1f));
}

TEST_F(Loop, CoinsLostInAnotherLevelWaitThereUntilTheNextDeath) {
    const SavedGame away{.lost = {"works", 90, {1, 2, 3}}};
    world = resumed_world(level, away);
    EXPECT_EQ(world.progress.lost_coins, 0);
    EXPECT_EQ(saved(away).lost, away.lost);
    die();
    EXPECT_EQ(saved(away).lost.coins, 0);
}

/// Every later build must open this file, which is never to be written again.
TEST_F(Loop, TheVersionOneSaveOpens) {
    const SavedGame game = parse_save(read_file(test_content() / "version-1.save", 4096).value(), "save").value();
    EXPECT_EQ(game.levels.at("Åsa \"東京\"").actors.at("door/2"), false);
    world = resumed_world(level, game);
    EXPECT_EQ(world.coins, 37);
    EXPECT_EQ(world.progress.bought, (TraitLevels{2, 0, 1}));
    EXPECT_EQ(world.progress.lost_coins, 120);
    EXPECT_EQ(world.progress.lost_at, Vec3(12.5f, 0.01f, -3));
    EXPECT_THAT(world.hero.feet, IsNear(Vec3(1, 0, 0), 0.1f));
    EXPECT_TRUE(is_on("warden") && is_on("shortcut") && is_on("arena_gate"));
}

SavedGame random_save(Random& random) {
    const auto whole = [&random](float most) { return static_cast<int>(random.between(0, most)); };
    const auto name = [&whole] {
        std::string text = "é";
        for (int count = whole(9); count > 0; --count) text += static_cast<char>(whole(128));
        return text;
    };
    SavedGame game{.coins = whole(9e8f), .bought = {whole(99), whole(99), whole(99)}};
    game.lost = {name(), 1 + whole(9e8f), {random.between(-1e5f, 1e5f), random.between(-1e-6f, 1e-6f), 3}};
    for (int count = whole(20); count > 0; --count) {
        SavedLevel& level = game.levels[count % 3 == 0 ? name() : "street"];
        level.mooring = name();
        level.actors[name()] = count % 2 == 0;
        if (count % 5 == 0) level.sending.insert(name());
    }
    return game;
}

TEST(SaveText, AnySaveComesBackExactlyAndWithWindowsLineEnds) {
    Random random(7);
    for (int trial = 0; trial < 200; ++trial) {
        const SavedGame game = random_save(random);
        const std::string text = save_text(game);
        std::string edited = "\xEF\xBB\xBF";
        for (const char letter : text) edited += letter == '\n' ? "\r\n" : std::string(1, letter);
        for (const std::string& form : {text, edited}) {
            const auto read = parse_save(form, "save");
            ASSERT_TRUE(read) << read.error().text() << '\n' << text;
            ASSERT_TRUE(*read == game) << text;
        }
    }
}

TEST(SaveText, EveryCutAndEveryFlippedBitIsFound) {
    Random random(3);
    const std::string text = save_text(random_save(random));
    for (std::size_t at = 0; at < text.size(); ++at) {
        ASSERT_THAT(parse_save(text.substr(0, at), "save").error().text(), HasSubstr("save:2: is damaged"));
        for (int bit = 0; bit < 8; ++bit) {
            std::string flipped = text;
            flipped[at] = static_cast<char>(flipped[at] ^ (1 << bit));
            ASSERT_FALSE(parse_save(flipped, "save")) << at << " " << bit;
        }
    }
}

TEST(SaveText, ANewerVersionIsKnownByItsFirstLineAlone) {
    for (const char* text :
         {"version = 3\n\x01\x02", "\xEF\xBB\xBFversion = 10\r\n", "version = 99999999999999999999"}) {
        EXPECT_THAT(parse_save(text, "save").error().text(), HasSubstr("save:1: was saved by a newer version"));
    }
    for (const char* text : {"", "version = ", "version = 1\n", "version = 0\n", "version = -2\n", "version = 2x\n"}) {
        EXPECT_FALSE(is_newer_save(text)) << text;
    }
}

}  // namespace
}  // namespace tidefold
