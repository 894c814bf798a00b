// Every enemy is a different problem deep and flat.
#include <set>

#include "rules/enemy_arena.hpp"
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
const Move& provoke(Arena& arena, std::string_view name) {
    arena.hold_attacks();
    EXPECT_TRUE(arena.until([&] { return arena.is_in(Mood::fighting); }));
    const int move = arena.creature().find_move(name);
    begin_move(arena.world, arena.level, 1, move, arena.events);
    return arena.creature().moves.at(move);
}

void wait_out_move(Arena& arena) {
    EXPECT_TRUE(arena.until([&] { return !arena.enemy().fighter.busy(); }));
}

/// Jumps, with the button held, this long before the enemy's strike is `share` through.
void jump_before(Arena& arena, const Move& move, float share, int ticks) {
    const int at = static_cast<int>(move.ticks_at(1 + share)) - ticks;
    EXPECT_TRUE(arena.until([&] { return arena.enemy().fighter.move_ticks >= at; }));
    arena.command.buttons.set(Button::jump);
}

/// Runs at a place, and swings whenever it is near.
void hack_at(Arena& arena, const Vec3& place, float reach_m) {
    Vec3 offset = horizontal(place - arena.world.hero.feet);
    if (arena.world.hero.fold.flat) offset.z = 0;
    arena.steer(normalize_or(offset, along));
    arena.command.buttons.set(Button::light_attack, glm::length(offset) < reach_m && arena.world.tick % 4 == 0);
}

TEST(Husk, DeepAGroupSurroundsTheFerrierAndTakesTurns) {
    Arena arena(four_husks());
    arena.hold_attacks();
    arena.wait(700);
    std::vector<float> bearings;
    for (int index = 0; index < 4; ++index) {
        bearings.push_back(yaw_of(arena.offset(index)));
        EXPECT_NEAR(arena.distance_m(index), arena.creature().temper.deep.wait_m, 0.7f);
    }
    std::ranges::sort(bearings);
    bearings.push_back(bearings.front() + 2 * pi);
    for (int index = 0; index < 4; ++index) EXPECT_LT(bearings[index + 1] - bearings[index], radians(125));

    arena.outlast_every_blow();
    for (Enemy& husk : arena.world.enemies) husk.mind.pause_ticks = 0;
    std::set<int> attackers;
    int most_at_once = 0;
    arena.watch(900, [&] {
        int at_once = 0;
        for (int index = 0; index < 4; ++index) {
            if (!arena.is_attacking(index)) continue;
            ++at_once;
            attackers.insert(index);
        }
        most_at_once = std::max(most_at_once, at_once);
    });
    EXPECT_EQ(most_at_once, arena.creature().temper.deep.attackers);
    EXPECT_EQ(attackers.size(), 4U);
}

TEST(Husk, FlatAGroupQueuesAndOnlyTheFirstAttacks) {
    Arena arena(four_husks());
    arena.outlast_every_blow();
    arena.tap(Button::fold);
    arena.watch(600, [&] {
        for (int index = 1; index < 4; ++index) {
            ASSERT_FALSE(arena.is_attacking(index));
            ASSERT_GT(arena.offset(index).x, arena.offset(index - 1).x + 0.6f);
        }
    });
    EXPECT_GE(arena.attacks().size(), 2U);
    slay(arena.world, arena.level, 1, arena.events);
    EXPECT_TRUE(arena.until([&] { return arena.is_attacking(1); }, 300));
}

TEST(Hound, DeepItCirclesAndLungesFromTheSide) {
    Arena arena(foe("hound", {9, 0, 0}));
    ASSERT_TRUE(arena.until([&] { return arena.is_attacking(); }));
    EXPECT_EQ(arena.move_name(), "lunge");
    EXPECT_GT(std::abs(wrap_angle(yaw_of(arena.offset()) - arena.world.hero.yaw)), radians(60));
    wait_out_move(arena);
    EXPECT_TRUE(arena.is_hurt());
}

TEST(Hound, DeepItStillLungesAtOneWhoIsLockedOn) {
    Arena arena(foe("hound", {9, 0, 0}));
    arena.command.target = 1;
    EXPECT_TRUE(arena.until([&] { return arena.is_hurt(); }, 420));
}

TEST(Hound, FlatItOnlyChargesAndAJumpLetsItPassUnder) {
    Arena stands(foe("hound", {9, 0, 3}));
    stands.outlast_every_blow();
    stands.tap(Button::fold);
    stands.wait(900);
    EXPECT_THAT(stands.attacks(), testing::AllOf(testing::SizeIs(testing::Ge(3U)), Each("charge")));
    EXPECT_TRUE(stands.is_hurt());

    Arena jumps(foe("hound", {9, 0, 3}));
    jumps.tap(Button::fold);
    ASSERT_TRUE(jumps.until([&] { return jumps.is_attacking() && jumps.offset().x < 3.5f; }));
    jumps.command.buttons.set(Button::jump);
    wait_out_move(jumps);
    EXPECT_FALSE(jumps.is_hurt());
    EXPECT_LT(jumps.offset().x, -1);
}

TEST(Bulwark, DeepItTurnsTooSlowlyToKeepItsShieldInTheWay) {
    Arena arena(foe("bulwark", {3, 0, 0}));
    arena.command.target = 1;
    const auto is_behind = [&] {
        return std::abs(wrap_angle(yaw_of(-arena.offset()) - arena.enemy().body.yaw)) > radians(120);
    };
    ASSERT_TRUE(arena.until(
        [&] {
            const Vec3 inwards = glm::normalize(arena.offset());
            arena.steer(glm::normalize(lane_of(inwards) + inwards * (arena.distance_m() - 1.3f)));
            return is_behind();
        },
        180));
    arena.steer(Vec3(0));
    arena.tap(Button::light_attack);
    arena.wait(40);
    EXPECT_LT(arena.enemy().fighter.health, arena.creature().health);
    EXPECT_FALSE(arena.is_hurt());
}

TEST(Bulwark, FlatItsShieldFillsTheLaneUntilItChops) {
    Arena arena(foe("bulwark", {3, 0, 4}));
    arena.outlast_every_blow();
    arena.hold_attacks();
    arena.tap(Button::fold);
    arena.steer(along);
    for (const Button button : {Button::light_attack, Button::roll, Button::jump, Button::heavy_attack}) {
        arena.wait(40);
        arena.command.buttons.set(button);
        arena.wait(30);
        arena.command.buttons = {};
        arena.wait(60);
        EXPECT_GT(arena.offset().x, 0.5f);
    }
    EXPECT_THAT(arena.blows(), testing::ElementsAre(Outcome::guarded, Outcome::guarded));

    const Move& chop = provoke(arena, "chop");
    ASSERT_TRUE(arena.until([&] { return arena.enemy().fighter.move_ticks > chop.strike_end_ticks(); }));
    arena.watch(chop.recovery_ticks, [&] { hack_at(arena, arena.enemy().body.feet, 2); });
    EXPECT_THAT(arena.blows(), Contains(Outcome::wounded));
}

TEST(Spitter, DeepItLobsFromOutOfReachAndFlatTheBladeReachesIt) {
    const std::string street = block({0, -1, 3}, {60, 1, 8}) + block({5, -1, -10}, {2, 1.6f, 2});
    Arena arena(foe("spitter", {5, 0.6f, -10}, 150), street);
    arena.outlast_every_blow();
    float highest_m = 0;
    arena.watch(240, [&] {
        for (const Shot& shot : arena.world.shots) highest_m = std::max(highest_m, shot.position.y);
    });
    EXPECT_TRUE(arena.is_hurt());
    EXPECT_GT(highest_m, 2.5f);
    arena.watch(150, [&] { hack_at(arena, {5, 0, 0}, 2); });
    EXPECT_THAT(arena.blows(), IsEmpty());
    EXPECT_THAT(arena.enemy().body.feet, IsNear(Vec3(5, 0.6f, -10), 0.05f));

    arena.command = {};
    arena.put_ferrier(Vec3(0));
    arena.tap(Button::fold);
    EXPECT_TRUE(arena.until([&] {
        hack_at(arena, arena.enemy().body.feet, 2);
        return !arena.enemy().fighter.alive();
    }));
    EXPECT_NEAR(arena.world.hero.feet.z, 0, 0.01f);
}

const std::string poster_on_wall = foe("poster", {4, 0, -4}, 180) + block({0, 0, -4.5f}, {30, 4, 1});

TEST(Poster, DeepItIsHarmlessAndCannotBeHit) {
    Arena arena(poster_on_wall);
    const Vec3 wall = arena.enemy().body.feet;
    EXPECT_NEAR(wall.z, -4 + arena.creature().mover.capsule.radius_m, 0.03f);
    arena.watch(300, [&] { hack_at(arena, wall, 2); });
    EXPECT_LT(arena.distance_m(), 1);
    EXPECT_THAT(arena.heard<event::Swung>(), Not(IsEmpty()));
    EXPECT_THAT(arena.heard<event::Struck>(), IsEmpty());
    EXPECT_EQ(arena.enemy().body.feet, wall);
}

TEST(Poster, FlatItPeelsOffAndFightsAndUnfoldingSendsItBackWithItsWounds) {
    Arena arena(poster_on_wall);
    arena.outlast_every_blow();
    const Vec3 wall = arena.enemy().body.feet;
    arena.tap(Button::fold);
    ASSERT_TRUE(arena.until([&] { return arena.move_name() == "peel"; }, 10));
    ASSERT_TRUE(arena.until([&] { return arena.is_hurt(); }, 300));
    ASSERT_TRUE(arena.until([&] {
        hack_at(arena, arena.enemy().body.feet, 2);
        return !arena.blows().empty();
    }));
    arena.command = {};
    ASSERT_TRUE(arena.until([&] { return arena.is_attacking(); }));
    const int health = arena.world.fighter.health;
    arena.tap(Button::fold);
    EXPECT_EQ(arena.move_name(), "stick");
    arena.wait(90);
    EXPECT_EQ(arena.world.fighter.health, health);
    EXPECT_TRUE(arena.enemy().mind.dormant);
    EXPECT_EQ(arena.enemy().body.feet, wall);
    EXPECT_LT(arena.enemy().fighter.health, arena.creature().health);
    arena.tap(Button::fold);
    EXPECT_TRUE(arena.until([&] { return arena.move_name() == "peel"; }, 10));
}

TEST(Warden, DeepALateSidestepBeatsTheSlamAndFlatThereIsNoSide) {
    for (const bool flat : {false, true}) {
        Arena arena(foe("warden", {3.5f, 0, 0}));
        if (flat) arena.tap(Button::fold);
        provoke(arena, "slam");
        arena.wait(25);
        arena.steer({0, 0, 1});
        wait_out_move(arena);
        EXPECT_EQ(arena.is_hurt(), flat);
    }
}

TEST(Warden, FlatItsSweepsAreJumped) {
    for (const auto& [name, share] : {std::pair{"sweep", 0.5f}, {"backsweep", 0.3f}}) {
        for (const bool jumps : {false, true}) {
            Arena arena(foe("warden", {3.5f, 0, -3}));
            arena.tap(Button::fold);
            const Move& sweep = provoke(arena, name);
            if (jumps) jump_before(arena, sweep, share, 20);
            wait_out_move(arena);
            EXPECT_EQ(arena.is_hurt(), !jumps) << name;
        }
    }
}

TEST(Warden, ItsRaisedLampIsInReachOnlyFlatAndABlowThereStunsIt) {
    for (const bool flat : {false, true}) {
        Arena arena(foe("warden", {5, 0, 0}));
        const Move& raising = provoke(arena, "raise_lamp");
        arena.wait(30);
        if (flat) arena.tap(Button::fold);
        const bool stunned = arena.until(
            [&] {
                hack_at(arena, weapon_of(arena.world, arena.level, 1, 1).to, 1.8f);
                return arena.move_name() == "stunned";
            },
            raising.windup_ticks - 30);
        EXPECT_EQ(stunned, flat);
    }
}

TEST(Warden, ItsSecondPhaseOpensWithARoarAndBringsNewMoves) {
    Arena arena(foe("warden", {8, 0, 0}) + block({-14, 0, 0}, {1, 9, 24}) + block({14, 0, 0}, {1, 9, 24}) +
                block({0, 0, 8}, {30, 9, 1}) + block({0, 0, -8}, {30, 9, 1}));
    arena.outlast_every_blow();
    Random random(3);
    const auto moves_seen = [&] {
        arena.events.deliver();
        arena.watch(7200, [&] {
            if (arena.world.tick % 90 == 0) arena.steer(random.in_box({1, 0, 1}));
        });
        const std::vector<std::string> attacks = arena.attacks();
        return std::set(attacks.begin(), attacks.end());
    };
    const std::set<std::string> first = moves_seen();
    EXPECT_GE(first.size(), 6U);
    EXPECT_THAT(arena.heard<event::PhaseChanged>(), IsEmpty());

    arena.enemy().fighter.health = arena.creature().health / 2;
    ASSERT_TRUE(arena.until([&] { return arena.move_name() == "roar"; }, 240));
    ASSERT_EQ(arena.heard<event::PhaseChanged>().size(), 1U);
    EXPECT_EQ(arena.heard<event::PhaseChanged>()[0].phase, 2);
    const std::set<std::string> second = moves_seen();
    for (const char* name : {"charge", "whirl"}) {
        EXPECT_FALSE(first.contains(name)) << name;
        EXPECT_TRUE(second.contains(name)) << name;
    }
}

TEST(Warden, ItNeverFlinchesAndAMasherDiesWithItOverHalfWhole) {
    for (const bool flat : {false, true}) {
        Arena arena(foe("warden", {8, 0, 0}));
        if (flat) arena.tap(Button::fold);
        ASSERT_TRUE(arena.until(
            [&] {
                hack_at(arena, arena.enemy().body.feet, 2.6f);
                return !arena.world.fighter.alive();
            },
            3600));
        EXPECT_GE(arena.blows().size(), 5U);
        EXPECT_GT(arena.enemy().fighter.health, arena.creature().health / 2);
        for (const event::MoveBegun& begun : arena.heard<event::MoveBegun>()) {
            EXPECT_FALSE(begun.who == 1 && begun.move == arena.creature().find_move("stagger"));
        }
    }
}

TEST(Warden, ItsActorTurnsOnWhenItIsSlain) {
    Arena arena(foe("warden", {2, 0, 0}));
    arena.enemy().fighter.health = 1;
    const int actor = arena.level.enemies[0].actor;
    arena.tap(Button::light_attack);
    EXPECT_FALSE(arena.world.actors[actor].on);
    arena.wait(30);
    EXPECT_TRUE(arena.world.actors[actor].on);
    EXPECT_TRUE(arena.level.actors[actor].once);
}

}  // namespace
}  // namespace tidefold
