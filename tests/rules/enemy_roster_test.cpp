// Every enemy is a different problem deep and flat.
#include <set>

#include "rules/enemy_skirmish.hpp"
#include "tidefold/rules/combat/sweep.hpp"

namespace tidefold {
namespace {

using testing::Contains;
using testing::Each;
using testing::IsEmpty;
using testing::Not;

constexpr Vec3 along{1, 0, 0};

std::string four_husks() {
    return foe("husk", {6, 0, -2}) + foe("husk", {7, 0, 0}) + foe("husk", {8, 0, 2}) + foe("husk", {9, 0, -1});
}

/// Makes the first enemy begin a move now, and none of its own choosing afterwards.
const Move& provoke(Skirmish& scene, std::string_view name) {
    scene.hold_attacks();
    EXPECT_TRUE(scene.until([&] { return scene.is_in(Mood::fighting); }));
    const int move = scene.creature().find_move(name);
    begin_move(scene.world, scene.level, 1, move, scene.events);
    return scene.creature().moves.at(move);
}

void wait_out_move(Skirmish& scene) {
    EXPECT_TRUE(scene.until([&] { return !scene.enemy().fighter.busy(); }));
}

/// Jumps, with the button held, this long before the enemy's strike is `share` through.
void jump_before(Skirmish& scene, const Move& move, float share, int ticks) {
    const int at = static_cast<int>(move.ticks_at(1 + share)) - ticks;
    EXPECT_TRUE(scene.until([&] { return scene.enemy().fighter.move_ticks >= at; }));
    scene.command.buttons.set(Button::jump);
}

/// Runs at a place, and swings whenever it is near.
void hack_at(Skirmish& scene, const Vec3& place, float reach_m) {
    Vec3 offset = horizontal(place - scene.world.hero.feet);
    if (scene.world.hero.fold.flat) offset.z = 0;
    scene.steer(normalize_or(offset, along));
    scene.command.buttons.set(Button::light_attack, glm::length(offset) < reach_m && scene.world.tick % 4 == 0);
}

/// Locked on, they keep to a distance from the first enemy and never strike.
void keep_distance(Skirmish& scene, float distance_m) {
    scene.command.target = 1;
    Vec3 offset = scene.offset();
    if (scene.world.hero.fold.flat) offset.z = 0;
    scene.steer(normalize_or(offset, along) * glm::clamp(4 * (glm::length(offset) - distance_m), -1.0f, 1.0f));
}

TEST(EveryEnemy, AttacksWithinFiveSecondsAtWhateverDistanceTheFerrierKeepsInReach) {
    for (const std::string_view creature : {"husk", "hound", "bulwark", "spitter", "poster", "warden"}) {
        Skirmish scene(foe(creature, {3, 0, 0}));
        const World start = scene.world;
        for (const bool flat : {false, true}) {
            if (!flat && scene.creature().temper.is_picture()) continue;
            for (int eighths = 0; eighths <= 20; ++eighths) {
                const float distance_m = static_cast<float>(eighths) / 8;
                scene.world = start;
                if (flat) scene.tap(Button::fold);
                const auto attacks = [&] {
                    keep_distance(scene, distance_m);
                    return scene.is_attacking();
                };
                EXPECT_TRUE(scene.until(attacks, 300)) << creature << (flat ? " flat at " : " deep at ") << distance_m;
                scene.command = {};
            }
        }
    }
}

TEST(Husk, DeepAGroupSurroundsTheFerrierAndTakesTurns) {
    Skirmish scene(four_husks());
    scene.hold_attacks();
    scene.wait(700);
    std::vector<float> bearings;
    for (int index = 0; index < 4; ++index) {
        bearings.push_back(yaw_of(scene.offset(index)));
        EXPECT_NEAR(scene.distance_m(index), scene.creature().temper.deep.wait_m, 0.7f);
    }
    std::ranges::sort(bearings);
    bearings.push_back(bearings.front() + 2 * pi);
    for (int index = 0; index < 4; ++index) EXPECT_LT(bearings[index + 1] - bearings[index], radians(125));

    scene.outlast_every_blow();
    for (Enemy& husk : scene.world.enemies) husk.mind.pause_ticks = 0;
    std::set<int> attackers;
    int most_at_once = 0;
    scene.watch(900, [&] {
        int at_once = 0;
        for (int index = 0; index < 4; ++index) {
            if (!scene.is_attacking(index)) continue;
            ++at_once;
            attackers.insert(index);
        }
        most_at_once = std::max(most_at_once, at_once);
    });
    EXPECT_EQ(most_at_once, scene.creature().temper.deep.attackers);
    EXPECT_EQ(attackers.size(), 4U);
}

TEST(Husk, FlatAGroupQueuesAndOnlyTheFirstAttacks) {
    Skirmish scene(four_husks());
    scene.outlast_every_blow();
    scene.tap(Button::fold);
    scene.watch(600, [&] {
        for (int index = 1; index < 4; ++index) {
            ASSERT_FALSE(scene.is_attacking(index));
            ASSERT_GT(scene.offset(index).x, scene.offset(index - 1).x + 0.6f);
        }
    });
    EXPECT_GE(scene.attacks().size(), 2U);
    slay(scene.world, scene.level, 1, scene.events);
    EXPECT_TRUE(scene.until([&] { return scene.is_attacking(1); }, 300));
}

TEST(Hound, DeepItCirclesAndLungesFromTheSide) {
    Skirmish scene(foe("hound", {9, 0, 0}));
    ASSERT_TRUE(scene.until([&] { return scene.is_attacking(); }));
    EXPECT_EQ(scene.move_name(), "lunge");
    EXPECT_GT(std::abs(wrap_angle(yaw_of(scene.offset()) - scene.world.hero.yaw)), radians(60));
    wait_out_move(scene);
    EXPECT_TRUE(scene.is_hurt());
}

TEST(Hound, DeepItStillLungesAtOneWhoIsLockedOn) {
    Skirmish scene(foe("hound", {9, 0, 0}));
    scene.command.target = 1;
    EXPECT_TRUE(scene.until([&] { return scene.is_hurt(); }, 420));
}

TEST(Hound, FlatItOnlyChargesAndAJumpLetsItPassUnder) {
    Skirmish stands(foe("hound", {9, 0, 3}));
    stands.outlast_every_blow();
    stands.tap(Button::fold);
    stands.wait(900);
    EXPECT_THAT(stands.attacks(), testing::AllOf(testing::SizeIs(testing::Ge(3U)), Each("charge")));
    EXPECT_TRUE(stands.is_hurt());

    Skirmish jumps(foe("hound", {9, 0, 3}));
    jumps.tap(Button::fold);
    ASSERT_TRUE(jumps.until([&] { return jumps.is_attacking() && jumps.offset().x < 3.5f; }));
    jumps.command.buttons.set(Button::jump);
    wait_out_move(jumps);
    EXPECT_FALSE(jumps.is_hurt());
    EXPECT_LT(jumps.offset().x, -1);
}

TEST(Bulwark, DeepItTurnsTooSlowlyToKeepItsShieldInTheWay) {
    Skirmish scene(foe("bulwark", {3, 0, 0}));
    scene.command.target = 1;
    const auto is_behind = [&] {
        return std::abs(wrap_angle(yaw_of(-scene.offset()) - scene.enemy().body.yaw)) > radians(120);
    };
    ASSERT_TRUE(scene.until(
        [&] {
            const Vec3 inwards = glm::normalize(scene.offset());
            scene.steer(glm::normalize(lane_of(inwards) + inwards * (scene.distance_m() - 1.3f)));
            return is_behind();
        },
        180));
    scene.steer(Vec3(0));
    scene.tap(Button::light_attack);
    scene.wait(40);
    EXPECT_LT(scene.enemy().fighter.health, scene.creature().health);
    EXPECT_FALSE(scene.is_hurt());
}

TEST(Bulwark, FlatItsShieldFillsTheLaneUntilItChops) {
    Skirmish scene(foe("bulwark", {3, 0, 4}));
    scene.outlast_every_blow();
    scene.hold_attacks();
    scene.tap(Button::fold);
    scene.steer(along);
    for (const Button button : {Button::light_attack, Button::roll, Button::jump, Button::heavy_attack}) {
        scene.wait(40);
        scene.command.buttons.set(button);
        scene.wait(30);
        scene.command.buttons = {};
        scene.wait(60);
        EXPECT_GT(scene.offset().x, 0.5f);
    }
    EXPECT_THAT(scene.blows(), testing::ElementsAre(Outcome::guarded, Outcome::guarded));

    const Move& chop = provoke(scene, "chop");
    ASSERT_TRUE(scene.until([&] { return scene.enemy().fighter.move_ticks > chop.strike_end_ticks(); }));
    scene.watch(chop.recovery_ticks, [&] { hack_at(scene, scene.enemy().body.feet, 2); });
    EXPECT_THAT(scene.blows(), Contains(Outcome::wounded));
}

TEST(Spitter, DeepItLobsFromOutOfReachAndFlatTheBladeReachesIt) {
    const std::string street = block({0, -1, 3}, {60, 1, 8}) + block({5, -1, -10}, {2, 1.6f, 2});
    Skirmish scene(foe("spitter", {5, 0.6f, -10}, 150), street);
    scene.outlast_every_blow();
    float highest_m = 0;
    scene.watch(240, [&] {
        for (const Shot& shot : scene.world.shots) highest_m = std::max(highest_m, shot.position.y);
    });
    EXPECT_TRUE(scene.is_hurt());
    EXPECT_GT(highest_m, 2.5f);
    scene.watch(150, [&] { hack_at(scene, {5, 0, 0}, 2); });
    EXPECT_THAT(scene.blows(), IsEmpty());
    EXPECT_THAT(scene.enemy().body.feet, IsNear(Vec3(5, 0.6f, -10), 0.05f));

    scene.command = {};
    scene.put_ferrier(Vec3(0));
    scene.tap(Button::fold);
    EXPECT_TRUE(scene.until([&] {
        hack_at(scene, scene.enemy().body.feet, 2);
        return !scene.enemy().fighter.alive();
    }));
    EXPECT_NEAR(scene.world.hero.feet.z, 0, 0.01f);
}

const std::string poster_on_wall = foe("poster", {4, 0, -4}, 180) + block({0, 0, -4.5f}, {30, 4, 1});

TEST(Poster, DeepItIsHarmlessAndCannotBeHit) {
    Skirmish scene(poster_on_wall);
    const Vec3 wall = scene.enemy().body.feet;
    EXPECT_NEAR(wall.z, -4 + scene.creature().mover.capsule.radius_m, 0.03f);
    scene.watch(300, [&] { hack_at(scene, wall, 2); });
    EXPECT_LT(scene.distance_m(), 1);
    EXPECT_THAT(scene.heard<event::Swung>(), Not(IsEmpty()));
    EXPECT_THAT(scene.heard<event::Struck>(), IsEmpty());
    EXPECT_EQ(scene.enemy().body.feet, wall);
}

TEST(Poster, FlatItPeelsOffAndFightsAndUnfoldingSendsItBackWithItsWounds) {
    Skirmish scene(poster_on_wall);
    scene.outlast_every_blow();
    const Vec3 wall = scene.enemy().body.feet;
    scene.tap(Button::fold);
    ASSERT_TRUE(scene.until([&] { return scene.move_name() == "peel"; }, 10));
    ASSERT_TRUE(scene.until([&] { return scene.is_hurt(); }, 300));
    ASSERT_TRUE(scene.until([&] {
        hack_at(scene, scene.enemy().body.feet, 2);
        return !scene.blows().empty();
    }));
    scene.command = {};
    ASSERT_TRUE(scene.until([&] { return scene.is_attacking(); }));
    const int health = scene.world.fighter.health;
    scene.tap(Button::fold);
    EXPECT_EQ(scene.move_name(), "stick");
    scene.wait(90);
    EXPECT_EQ(scene.world.fighter.health, health);
    EXPECT_TRUE(scene.enemy().mind.dormant);
    EXPECT_EQ(scene.enemy().body.feet, wall);
    EXPECT_LT(scene.enemy().fighter.health, scene.creature().health);
    scene.tap(Button::fold);
    EXPECT_TRUE(scene.until([&] { return scene.move_name() == "peel"; }, 10));
}

TEST(Warden, DeepALateSidestepBeatsTheSlamAndFlatThereIsNoSide) {
    for (const bool flat : {false, true}) {
        Skirmish scene(foe("warden", {3.5f, 0, 0}));
        if (flat) scene.tap(Button::fold);
        provoke(scene, "slam");
        scene.wait(25);
        scene.steer({0, 0, 1});
        wait_out_move(scene);
        EXPECT_EQ(scene.is_hurt(), flat);
    }
}

TEST(Warden, WakesOnceBeforeItsFirstBlow) {
    Skirmish scene(foe("warden", {8, 0, 0}));
    scene.outlast_every_blow();
    scene.wait(10 * ticks_per_second);
    std::vector<std::string> moves;
    for (const event::MoveBegun& begun : scene.heard<event::MoveBegun>()) {
        if (begun.who != the_ferrier && begun.move != no_move) moves.push_back(scene.creature().moves[begun.move].name);
    }
    ASSERT_GT(moves.size(), 1U);
    EXPECT_EQ(moves.front(), "wake");
    EXPECT_EQ(std::ranges::count(moves, "wake"), 1);
}

TEST(Warden, AGuardStopsItsSweepButNotItsSlam) {
    for (const std::string name : {"sweep", "slam"}) {
        Skirmish scene(foe("warden", {3.5f, 0, 0}));
        scene.command.buttons.set(Button::guard);
        provoke(scene, name);
        wait_out_move(scene);
        ASSERT_THAT(scene.heard<event::Struck>(), testing::SizeIs(1)) << name;
        EXPECT_EQ(scene.is_hurt(), name == "slam");
    }
}

TEST(Warden, FlatItsSweepsAreJumped) {
    for (const auto& [name, share] : {std::pair{"sweep", 0.5f}, {"backsweep", 0.3f}}) {
        for (const bool jumps : {false, true}) {
            Skirmish scene(foe("warden", {3.5f, 0, -3}));
            scene.tap(Button::fold);
            const Move& sweep = provoke(scene, name);
            if (jumps) jump_before(scene, sweep, share, 20);
            wait_out_move(scene);
            EXPECT_EQ(scene.is_hurt(), !jumps) << name;
        }
    }
}

TEST(Warden, ItsRaisedLampIsInReachOnlyFlatAndABlowThereStunsIt) {
    for (const bool flat : {false, true}) {
        Skirmish scene(foe("warden", {5, 0, 0}));
        const Move& raising = provoke(scene, "raise_lamp");
        if (flat) scene.tap(Button::fold);
        const bool stunned = scene.until(
            [&] {
                hack_at(scene, weapon_of(scene.world, scene.level, 1, 1).to, 1.8f);
                return scene.move_name() == "stunned";
            },
            raising.total_ticks());
        EXPECT_EQ(stunned, flat);
    }
}

const std::string crossing = block({-14, 0, 0}, {1, 9, 24}) + block({14, 0, 0}, {1, 9, 24}) +
                             block({0, 0, 8}, {30, 9, 1}) + block({0, 0, -8}, {30, 9, 1});

TEST(Warden, OneWhoHugsItsLegsStillMeetsTheLampEarlyAndMostOfItsAttacks) {
    for (const bool flat : {false, true}) {
        Skirmish scene(foe("warden", {3, 0, 0}) + crossing);
        scene.outlast_every_blow();
        if (flat) scene.tap(Button::fold);
        scene.watch(15 * ticks_per_second, [&] { keep_distance(scene, 0); });
        EXPECT_THAT(scene.attacks(), Contains("raise_lamp"));
        scene.enemy().fighter.health = scene.creature().health / 2;
        scene.watch(75 * ticks_per_second, [&] { keep_distance(scene, 0); });
        const std::vector<std::string> attacks = scene.attacks();
        EXPECT_THAT(std::set(attacks.begin(), attacks.end()), testing::SizeIs(testing::Ge(7U)));
    }
}

TEST(Warden, ItsSecondPhaseOpensWithARoarAndBringsNewMoves) {
    Skirmish scene(foe("warden", {8, 0, 0}) + crossing);
    scene.outlast_every_blow();
    Random random(3);
    const auto moves_seen = [&] {
        scene.events.deliver();
        float distance_m = 0;
        scene.watch(7200, [&] {
            if (scene.world.tick % 150 == 0) distance_m = random.between(0, 9);
            keep_distance(scene, distance_m);
        });
        const std::vector<std::string> attacks = scene.attacks();
        return std::set(attacks.begin(), attacks.end());
    };
    const std::set<std::string> first = moves_seen();
    EXPECT_GE(first.size(), 6U);
    EXPECT_THAT(scene.heard<event::PhaseChanged>(), IsEmpty());

    scene.enemy().fighter.health = scene.creature().health / 2;
    ASSERT_TRUE(scene.until([&] { return scene.move_name() == "roar"; }, 240));
    ASSERT_EQ(scene.heard<event::PhaseChanged>().size(), 1U);
    EXPECT_EQ(scene.heard<event::PhaseChanged>()[0].phase, 2);
    const std::set<std::string> second = moves_seen();
    for (const char* name : {"charge", "whirl"}) {
        EXPECT_FALSE(first.contains(name)) << name;
        EXPECT_TRUE(second.contains(name)) << name;
    }
}

TEST(Warden, ItNeverFlinchesAndAMasherDiesWithItOverHalfWhole) {
    for (const bool flat : {false, true}) {
        Skirmish scene(foe("warden", {8, 0, 0}));
        if (flat) scene.tap(Button::fold);
        ASSERT_TRUE(scene.until(
            [&] {
                hack_at(scene, scene.enemy().body.feet, 2.6f);
                return !scene.world.fighter.alive();
            },
            3600));
        EXPECT_GE(scene.blows().size(), 5U);
        EXPECT_GT(scene.enemy().fighter.health, scene.creature().health / 2);
        for (const event::MoveBegun& begun : scene.heard<event::MoveBegun>()) {
            EXPECT_FALSE(begun.who == 1 && begun.move == scene.creature().find_move("stagger"));
        }
    }
}

TEST(Warden, ItsActorTurnsOnWhenItIsSlain) {
    Skirmish scene(foe("warden", {2, 0, 0}));
    scene.enemy().fighter.health = 1;
    const int actor = scene.level.enemies[0].actor;
    scene.tap(Button::light_attack);
    EXPECT_FALSE(scene.world.actors[actor].on);
    scene.wait(30);
    EXPECT_TRUE(scene.world.actors[actor].on);
    EXPECT_TRUE(scene.level.actors[actor].once);
}

}  // namespace
}  // namespace tidefold
