#include "tidefold/rules/breakables.hpp"

#include "rules/playground.hpp"
#include "tidefold/rules/appearance.hpp"
#include "tidefold/rules/progress/loop.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

std::string prop_at(const std::string& place, const std::string& settings = "", const std::string& more = "") {
    return "{ kind = 'block', id = 'prop', size = [1, 2, 1], at = " + place + more + ", breakable = {" + settings +
           "} },\n";
}

/// A blade held out along +X, from the Ferrier's chest.
int thrust(Playground& ground, float reach_m = 2) {
    const Vec3 chest = ground.world.hero.feet + world_up;
    return smash_props(ground.world, ground.level, ground.world.hero,
                       {chest, chest + Vec3(reach_m, 0, 0), 0.1f, {9, 0, 0}}, ground.events);
}

float visibility_of_prop(const Playground& ground) {
    return pose_parts(ground.level, ground.world, ground.world, 1).at(0).visibility;
}

TEST(Breakables, AreSolidUntilStruckAndThenPayOnceAndVanish) {
    Playground ground(prop_at("[2, 0, 0]", "coins = 3"));
    EXPECT_EQ(thrust(ground, 1.3f), 0);
    ground.run(stick_ahead, 40);
    EXPECT_LT(ground.world.hero.feet.x, 1.2f);
    EXPECT_EQ(visibility_of_prop(ground), 1);

    EXPECT_EQ(thrust(ground), 1);
    EXPECT_EQ(thrust(ground), 0);
    EXPECT_EQ(ground.world.coins, 3);
    EXPECT_EQ(visibility_of_prop(ground), 0);
    const event::Smashed smashed = ground.heard<event::Smashed>().at(0);
    EXPECT_TRUE(ground.level.actors[smashed.actor].reach.contains(smashed.point));
    EXPECT_EQ(smashed.velocity, Vec3(9, 0, 0));
    ground.run(stick_ahead, 40);
    EXPECT_GT(ground.world.hero.feet.x, 3);
}

TEST(Breakables, AcrossTheStreetAreStruckOnlyFlatAndAtTheirOwnDepth) {
    for (const char* role : {", role = 'solid'", ", role = 'backdrop'"}) {
        Playground ground(prop_at("[2, 0, -7]", "", role));
        EXPECT_EQ(thrust(ground), 0);
        ground.tap(Button::fold);
        EXPECT_EQ(thrust(ground, 1.3f), 0);
        ASSERT_EQ(thrust(ground), 1);
        EXPECT_NEAR(ground.heard<event::Smashed>().at(0).point.z, -7, 0.5f);
    }
}

TEST(Breakables, OutsideTheFreeRunOrInTheOtherStateAreSafe) {
    Playground walled(prop_at("[2, 0, -7]") + "{ kind = 'block', at = [0, 0, -3], size = [10, 3, 1] },");
    Playground absent(prop_at("[2, 0, 0]", "", ", presence = 'deep_only'"));
    for (Playground* ground : {&walled, &absent}) {
        ground->tap(Button::fold);
        EXPECT_EQ(thrust(*ground), 0);
    }
}

TEST(Breakables, AreRolledIntoButNotBrokenByARollAcrossTheirTops) {
    Playground ground(prop_at("[1, 0, 0]"));
    EXPECT_EQ(
        roll_into_props(ground.world, ground.level, {.feet = {1, 2.01f, 0}, .velocity = {5, 0, 0}}, ground.events), 0);
    EXPECT_EQ(roll_into_props(ground.world, ground.level, {.velocity = {-5, 0, 0}}, ground.events), 0);
    EXPECT_EQ(roll_into_props(ground.world, ground.level, {.velocity = {5, 0, 0}}, ground.events), 1);
}

TEST(Breakables, ComeBackWithTheEnemiesUnlessTheyBreakOnce) {
    for (const bool once : {false, true}) {
        Playground ground(prop_at("[2, 0, 0]", once ? "once = true" : ""));
        thrust(ground);
        renew_actors(ground.world, ground.level, ground.events);
        ground.run(stick_ahead, 40);
        EXPECT_EQ(ground.world.hero.feet.x > 3, once);
        EXPECT_EQ(visibility_of_prop(ground), once ? 0 : 1);
    }
}

TEST(Breakables, ThatComeBackRoundTheFerrierWaitForThemToLeave) {
    Playground ground(prop_at("[2, 0, 0]"));
    thrust(ground);
    ground.world.hero.feet.x = 2;
    renew_actors(ground.world, ground.level, ground.events);
    ground.wait(5);
    EXPECT_FALSE(ground.world.solids[0].enabled);
    ground.run(stick_ahead, 30);
    EXPECT_GT(ground.world.hero.feet.x, 3);
    EXPECT_TRUE(ground.world.solids[0].enabled);
}

TEST(Breakables, CanBeWiredFrom) {
    Playground ground(
        prop_at("[2, 0, 0]") + "{ kind = 'block', id = 'door', at = [9, 0, 0], gate = { opens = [0, 3, 0] } },",
        "[[wire]]\nwhen = ['prop']\nthen = ['door']");
    thrust(ground);
    ground.wait(1);
    EXPECT_TRUE(ground.state("door").on);
}

TEST(Breakables, WithTooFineALookAreRefused) {
    const Result<Level> level =
        level_from(on_a_floor("{ kind = 'prefab', name = 'heap', id = 'heap', breakable = {} },", R"(
        [[prefab]]
        name = "heap"
        thing = [{ kind = "block", at = [3, 0, 0], repeat = { count = 500, step = [2, 0, 0] } }])"));
    ASSERT_FALSE(level);
    EXPECT_THAT(level.error().text(), testing::AllOf(HasSubstr("level.toml:3"), HasSubstr("may have 5000 triangles")));
}

}  // namespace
}  // namespace tidefold
