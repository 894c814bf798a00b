// The double jump, timers, and hazards that ride.
#include "rules/playground.hpp"
#include "tidefold/core/files.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/progress/save_text.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

constexpr const char* teacher =
    R"({ kind = "volume", id = "lesson", size = [1, 1, 1], pickup = { grants = ["double_jump"] } },)";

/// Of a jump that is pressed again, for a tick less each time, at each of these ticks.
float height_of_jumps(Playground& scene, const std::vector<int>& again_ticks) {
    scene.wait(2);
    float highest_m = 0;
    for (int tick = 0; tick == 0 || !scene.world.hero.grounded(); ++tick) {
        scene.command.buttons.set(Button::jump, !std::ranges::contains(again_ticks, tick + 1));
        scene.wait(1);
        highest_m = std::max(highest_m, scene.world.hero.feet.y);
    }
    scene.command.buttons = {};
    scene.wait(60);
    return highest_m;
}

TEST(DoubleJump, IsLearntFromAPickupAndAddsItsHeightOnceInEachFlight) {
    Playground untaught("");
    const float single_m = height_of_jumps(untaught, {});
    EXPECT_NEAR(height_of_jumps(untaught, {22}), single_m, 0.02f);

    Playground taught(teacher);
    const float double_m = single_m + taught.level.tuning.mover.air_jump_height_m;
    EXPECT_NEAR(height_of_jumps(taught, {22}), double_m, 0.05f);
    EXPECT_NEAR(height_of_jumps(taught, {22, 44}), double_m, 0.05f);
    EXPECT_EQ(taught.heard<event::AirJumped>().size(), 2U);
    EXPECT_EQ(taught.world.coins, 0);
}

TEST(DoubleJump, NoMashingOfJumpAndFoldGoesHigher) {
    Playground scene(teacher);
    const MoverTuning& tuning = scene.level.tuning.mover;
    Random random(3);
    for (int tick = 0; tick < 5000; ++tick) {
        scene.command.buttons.set(Button::jump, random.chance(0.9f));
        scene.command.buttons.set(Button::fold, random.chance(0.05f));
        scene.wait(1);
        ASSERT_LT(scene.world.hero.feet.y, tuning.jump_height_m + tuning.air_jump_height_m + 0.05f);
    }
    EXPECT_GT(scene.heard<event::AirJumped>().size(), 20U);
}

TEST(DoubleJump, TheVersionTwoSaveOpensWithIt) {
    const std::string text = read_file(test_content() / "version-2.save", 4096).value();
    const SavedGame game = parse_save(text, "save").value();
    EXPECT_TRUE(game.abilities.has(Ability::double_jump));
    EXPECT_EQ(game.coins, 12);
    EXPECT_EQ(game.levels.at("works").mooring, "yard");
    EXPECT_THAT(save_text({}), testing::StartsWith("version = 1\n"));
}

TEST(Timer, DrivesAHazardThatKillsOnlyOnItsBeat) {
    Playground scene(R"(
        { kind = "volume", id = "beat", size = [1, 1, 1], timer = { on_s = 0.5, off_s = 1, start_s = 0.5 } },
        { kind = "volume", id = "arc", size = [1, 1, 1], hazard = { on = false } },)",
                     R"(wire = [{ when = ["beat"], then = ["arc"] }])");
    scene.wait(58);
    EXPECT_EQ(scene.world.dying_ticks, 0);
    scene.wait(4);
    EXPECT_GT(scene.world.dying_ticks, 0);
    int on_ticks = 0;
    for (int tick = 0; tick < 900; ++tick) {
        scene.wait(1);
        on_ticks += scene.state("beat").on ? 1 : 0;
    }
    EXPECT_EQ(on_ticks, 300);
}

TEST(Hazard, MovesWithWhatItRidesAndRidesNothingThatStandsStill) {
    const auto riding = [](const std::string& behaviour) {
        return R"({ kind = "block", id = "hoist", at = [6, 9, 0], size = [1, 1, 1], )" + behaviour + R"( },
                  { kind = "volume", id = "hook", at = [6, 0, 0], size = [1, 1, 1], hazard = { rides = "hoist" } },)";
    };
    Playground scene(riding("mover = { path = [[-6, 0, 0]], travel_s = 1, wait_s = 0.5 }"));
    while (scene.world.dying_ticks == 0 && scene.world.tick < 200) scene.wait(1);
    EXPECT_LT(scene.world.tick, 200);
    EXPECT_NEAR(scene.state("hoist").pose.position.x, 0.8f, 0.2f);
    EXPECT_THAT(level_from(on_a_floor(riding("lever = {}"))).error().message, HasSubstr("never moves"));
}

}  // namespace
}  // namespace tidefold
