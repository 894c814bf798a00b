// What every enemy does, shown on husks.
#include "rules/enemy_skirmish.hpp"
#include "tidefold/core/toml_document.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

constexpr Vec3 along{1, 0, 0};
const std::string floor_with_pit = block({-14, -1, 0}, {32, 1, 24}) + block({17, -1, 0}, {26, 1, 24});  // x = 2 to 4

bool notices(const std::string& things, bool flat = false) {
    Skirmish scene(things);
    if (flat) scene.tap(Button::fold);
    scene.wait(30);
    return !scene.heard<event::Noticed>().empty();
}

TEST(EnemyMind, NoticesOnlyWithinItsConeAndRangeAndByAClearLine) {
    EXPECT_TRUE(notices(foe("husk", {8, 0, 0})));
    EXPECT_FALSE(notices(foe("husk", {8, 0, 0}, -90)));
    EXPECT_FALSE(notices(foe("husk", {15, 0, 0})));
    EXPECT_FALSE(notices(foe("husk", {8, 0, 0}) + block({4, 0, 0}, {1, 3, 2})));
}

TEST(EnemyMind, FlatItSeesThroughTheProjectionAndCoverAtAnyDepthHides) {
    const std::string far_in_depth = foe("husk", {9, 0, -10});
    EXPECT_FALSE(notices(far_in_depth));
    EXPECT_TRUE(notices(far_in_depth, true));

    Skirmish scene(far_in_depth + block({4, 0, 8}, {1, 3, 1}));
    scene.tap(Button::fold);
    scene.wait(60);
    EXPECT_TRUE(scene.is_in(Mood::idle));
}

TEST(EnemyMind, FlatAWideOneReachesAFerrierWhoHugsAWallButNotOneBehindIt) {
    for (const bool behind : {false, true}) {
        Skirmish scene(foe("warden", {4, 0, 0}) + block({0, 0, -3}, {50, 6, 0.04f}));
        scene.put_ferrier({0, 0, behind ? -3.39f : -2.61f});
        scene.tap(Button::fold);
        EXPECT_EQ(scene.until([&] { return scene.is_hurt(); }, 300), !behind);
    }
}

TEST(EnemyMind, HearsASprintBehindItButNotAWalk) {
    for (const bool sprints : {false, true}) {
        Skirmish scene(foe("husk", {9, 0, 0}, -90));
        scene.command.buttons.set(Button::sprint, sprints);
        scene.steer(along * (sprints ? 1 : 0.5f));
        ASSERT_TRUE(scene.until([&] { return scene.distance_m() < 4; }));
        scene.steer(Vec3(0));
        EXPECT_EQ(scene.until([&] { return scene.is_in(Mood::fighting); }, 120), sprints);
    }
}

TEST(EnemyMind, AWoundRousesOneThatNeitherSeesNorHears) {
    Skirmish scene(foe("husk", {10, 0, 0}, -90));
    scene.wait(10);
    ASSERT_TRUE(scene.is_in(Mood::idle));
    --scene.enemy().fighter.health;
    scene.wait(1);
    EXPECT_TRUE(scene.is_in(Mood::fighting));
}

TEST(EnemyMind, AnAlarmReachesNeighboursAndGoesNoFurther) {
    Skirmish scene(foe("husk", {8, 0, 0}) + foe("husk", {12, 0, 2}, -90) + foe("husk", {17, 0, 2}, -90));
    scene.wait(60);
    EXPECT_TRUE(scene.is_in(Mood::fighting, 1));
    EXPECT_TRUE(scene.is_in(Mood::idle, 2));
}

TEST(EnemyMind, SearchesTheLastKnownPlaceThenGoesHomeAndHeals) {
    Skirmish scene(foe("husk", {10, 0, 0}) + block({0, 0, 7}, {60, 4, 1}));
    scene.enemy().mind.felt_health = --scene.enemy().fighter.health;  // an old wound
    scene.wait(60);
    ASSERT_TRUE(scene.is_in(Mood::fighting));
    scene.put_ferrier({-25, 0, 10});
    ASSERT_TRUE(scene.until([&] { return scene.is_in(Mood::searching); }));
    ASSERT_TRUE(scene.until([&] { return scene.is_in(Mood::going_home); }));
    EXPECT_THAT(scene.enemy().body.feet, IsNear(Vec3(0), 0.5f));
    EXPECT_LT(scene.enemy().fighter.health, scene.creature().health);
    ASSERT_TRUE(scene.until([&] { return scene.is_in(Mood::idle); }));
    EXPECT_THAT(scene.enemy().body.feet, IsNear(Vec3(10, 0, 0), 0.5f));
    EXPECT_EQ(scene.enemy().fighter.health, scene.creature().health);
}

TEST(EnemyMind, OneThatCannotGetHomeHealsWhereItStands) {
    Skirmish scene(foe("husk", {10, 0, 0}), floor_with_pit);
    scene.put_ferrier({-29, 0, 0});
    Enemy& husk = scene.enemy();
    husk.body.feet.x = 0;
    husk.mind.felt_health = --husk.fighter.health;
    husk.mind.mood = Mood::going_home;
    ASSERT_TRUE(scene.until([&] { return scene.is_in(Mood::idle); }));
    scene.wait(120);
    EXPECT_TRUE(scene.is_in(Mood::idle));
    EXPECT_EQ(husk.fighter.health, scene.creature().health);
    EXPECT_THAT(husk.body.feet, IsNear(Vec3(1.3f, 0, 0), 0.5f));
}

TEST(EnemyMind, GivesUpAtTheEndOfItsLeashThoughItStillSees) {
    Skirmish scene(foe("husk", {6, 0, 0}));
    scene.hold_attacks();
    const float leash_m = scene.creature().temper.leash_m;
    scene.wait(30);
    scene.steer(-along * 0.35f);
    ASSERT_TRUE(scene.until([&] { return scene.world.hero.feet.x < -leash_m; }));
    EXPECT_TRUE(scene.is_in(Mood::fighting));
    scene.steer(Vec3(0));
    EXPECT_TRUE(scene.until([&] { return scene.is_in(Mood::idle); }, 1500));
    EXPECT_THAT(scene.enemy().body.feet, IsNear(Vec3(6, 0, 0), 0.5f));
}

TEST(EnemyMind, DeepItWalksRoundWhatStopsItFlat) {
    // Low enough to be seen over, and shaped so that walking straight at the Ferrier ends in a corner.
    const std::string pen = foe("husk", {8, 0, 0}) + block({4, 0, 0}, {0.4f, 0.8f, 8}) +
                            block({5.5f, 0, 4}, {3.4f, 0.8f, 0.4f}) + block({5.5f, 0, -4}, {3.4f, 0.8f, 0.4f});
    Skirmish deep(pen);
    EXPECT_TRUE(deep.until([&] { return deep.is_hurt(); }));
    Skirmish flat(pen);
    flat.tap(Button::fold);
    flat.wait(600);
    EXPECT_NEAR(flat.enemy().body.feet.z, 0, 0.01f);
    EXPECT_GT(flat.enemy().body.feet.x, 4);
    EXPECT_LT(flat.enemy().body.feet.x, 7.8f);
}

TEST(EnemyMind, GoesRoundAShutGateAndThroughAnOpenOne) {
    const std::string fence = block({4, 0, -6.5f}, {0.4f, 0.8f, 11}) + block({4, 0, 4}, {0.4f, 0.8f, 6});
    for (const bool open : {false, true}) {
        Skirmish scene(
            foe("husk", {8, 0, 0}) + fence +
            block({4, 0, 0}, {0.4f, 0.8f, 2}, R"(, id = "gate", gate = { opens = [0, 4, 0], travel_s = 0.4 })"));
        scene.world.actors[scene.level.find_actor("gate")].on = open;
        ASSERT_TRUE(scene.until([&] { return scene.enemy().body.feet.x < 4; }));
        EXPECT_EQ(scene.enemy().body.feet.z > 7, !open);
    }
}

TEST(EnemyMind, GoesRoundAHazardDeepAndStopsAtItFlat) {
    const std::string fire = R"({ kind = "volume", id = "fire", at = [4, 0, 0], size = [1, 0.3, 6], hazard = {} },)";
    for (const bool flat : {false, true}) {
        Skirmish scene(foe("husk", {8, 0, 0}) + fire);
        if (flat) scene.tap(Button::fold);
        EXPECT_EQ(scene.until([&] { return scene.is_hurt(); }, 600), !flat);
        EXPECT_TRUE(scene.enemy().fighter.alive());
    }
}

TEST(EnemyMind, NoWalkerWalksIntoAPit) {
    for (const std::string_view creature : {"husk", "hound", "bulwark", "warden"}) {
        for (const bool flat : {false, true}) {
            Skirmish scene(foe(creature, {9, 0, 0}), floor_with_pit);
            scene.hold_attacks();
            scene.put_ferrier({-0.5f, 0, 0});
            if (flat) scene.tap(Button::fold);
            scene.wait(60);
            scene.steer(-along);
            scene.wait(30);
            scene.steer(Vec3(0));
            scene.wait(300);
            EXPECT_GT(scene.enemy().body.feet.y, -0.05f) << creature << flat;
            EXPECT_LT(scene.enemy().body.feet.x, 6) << creature << flat;
        }
    }
}

TEST(EnemyMind, UnfoldingDropsItFromAFlatBridgeAndKillsIt) {
    const std::string bridge = block({3, -0.3f, 0}, {2.4f, 0.3f, 24}, R"(, presence = "flat_only")");
    const std::string water = R"({ kind = "volume", id = "water", at = [3, -4, 0], size = [2, 2, 24], hazard = {} },)";
    for (const bool wet : {false, true}) {
        Skirmish scene(foe("husk", {8, 0, 0}) + bridge + (wet ? water : ""), floor_with_pit);
        scene.tap(Button::fold);
        ASSERT_TRUE(scene.until([&] { return scene.enemy().body.feet.x < 3.4f; }));
        scene.tap(Button::fold);
        scene.wait(120);
        ASSERT_EQ(scene.heard<event::Slain>().size(), 1U);
        EXPECT_NEAR(scene.heard<event::Slain>()[0].feet.y, wet ? -2 : -8, 0.5f);
        EXPECT_TRUE(scene.world.actors[scene.level.enemies[0].actor].on);
    }
}

TEST(EnemyMind, FoldsWithTheFerrierUnlessItStandsWhereNothingFolds) {
    Skirmish scene(foe("husk", {8, 0, 3}, -90) + foe("husk", {16, 0, 0}, -90) +
                   R"({ kind = "unfoldable", at = [16, -1, 0], size = [4, 6, 4] },)");
    scene.command.buttons.set(Button::fold);
    scene.wait(1);
    EXPECT_TRUE(scene.enemy(0).body.fold.flat);
    EXPECT_FALSE(scene.enemy(1).body.fold.flat);
    scene.command = {};
    scene.wait(1);
    scene.tap(Button::fold);
    EXPECT_FALSE(scene.enemy(0).body.fold.flat);
}

TEST(EnemyMind, OneThatIsFarAndIdleIsNotStepped) {
    Skirmish scene(foe("husk", {25, 0, 0}));
    scene.put_ferrier({-20, 0, 0});
    scene.wait(1);
    const int last_tick = scene.enemy().fighter.last.tick;
    scene.wait(60);
    EXPECT_EQ(scene.enemy().fighter.last.tick, last_tick);
    scene.put_ferrier({5, 0, 0});
    scene.wait(1);
    EXPECT_EQ(scene.enemy().fighter.last.tick, scene.world.tick);
}

TEST(EnemyMind, UnderRandomPlayNoBodySinksIntoASolidAndACopyKeepsInStep) {
    Skirmish scene(foe("husk", {6, 0, 2}) + foe("husk", {7, 0, -3}) + foe("hound", {-6, 0, 4}, -90) +
                   foe("bulwark", {-5, 0, -4}, -90) + foe("spitter", {2, 0, 9}, 0) +
                   foe("poster", {-2, 0, -7.5f}, 180) + foe("warden", {10, 0, 0}) + block({0, 0, -8}, {30, 6, 1}) +
                   block({3, 0, 3}, {1, 3, 1}) + block({-3, 0, -1}, {2, 0.3f, 2}) + block({-13, 0, 0}, {1, 6, 24}) +
                   block({14, 0, 0}, {1, 6, 24}) + block({0, 0, 11}, {30, 6, 1}));
    scene.outlast_every_blow();
    World copy = scene.world;
    GameEvents unheard;
    Random random(7);
    for (int tick = 0; tick < 2400; ++tick) {
        if (tick % 20 == 0) scene.steer(random.in_box({1, 0, 1}));
        for (const Button button : {Button::fold, Button::jump, Button::roll, Button::light_attack})
            scene.command.buttons.set(button, random.chance(0.012f));
        scene.wait(1);
        step(copy, scene.level, scene.command, unheard);
        for (int index = 0; index < std::ssize(scene.world.enemies); ++index) {
            if (scene.enemy(index).mind.dormant) continue;
            const auto sunk = overlap_capsule(surroundings_of(scene.level, scene.world), scene.enemy(index).body.feet,
                                              scene.creature(index).mover.capsule);
            ASSERT_LT(sunk ? sunk->depth_m : 0, 0.02f) << scene.creature(index).name << " at tick " << tick;
        }
    }
    EXPECT_EQ(state_hash(copy), state_hash(scene.world));
    EXPECT_GT(scene.attacks().size(), 20U);
    EXPECT_GT(scene.world.folds, 5);
}

TEST(EnemyFiles, APostInsideASolidOrOverNothingIsRefused) {
    const Result<Level> walled = skirmish_level(foe("husk", {5, 0, 0}) + block({5, 0, 0}, {2, 3, 2}));
    ASSERT_FALSE(walled);
    EXPECT_THAT(walled.error().text(), HasSubstr("scene.toml:4: the husk would start inside a solid"));
    const Result<Level> adrift = skirmish_level(foe("hound", {3, 0, 0}), floor_with_pit);
    ASSERT_FALSE(adrift);
    EXPECT_THAT(adrift.error().message, HasSubstr("no floor"));
}

TEST(EnemyFiles, AMindsMistakesAreNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"\ntactic = [{ move = \"swip\" }]", "mind.toml:2: unknown move \"swip\"; known ones are swipe"},
        {R"(tactic = [{ move = "swipe", follows = "kick" }])", "unknown move \"kick\""},
        {R"(tactic = [{ move = "" }])", "it is empty"},
        {R"(tactic = [{ move = "swipe", range_m = [3, 1] }])", "the least is over the most"},
        {R"(tactic = [{ move = "swipe", from_phase = 2 }])", "a phase that the fight never has"},
        {"phase = [{ below = 0.3 }, { below = 0.6 }]", "less health than the last"},
        {R"(peel = "swipe")", "both peel and stick"},
    };
    for (const auto& [text, message] : mistakes) {
        Creature creature{.moves = {{.name = "swipe"}}};
        const Result<> read = TomlDocument::parse(text, "mind.toml")
                                  ->read([&](Fields& fields) { creature.temper.describe(fields); })
                                  .and_then([&] { return link_temper(creature); });
        ASSERT_FALSE(read) << text;
        EXPECT_THAT(read.error().text(), HasSubstr(message));
    }
}

}  // namespace
}  // namespace tidefold
