#include "tidefold/view/game_view.hpp"

#include <gmock/gmock.h>

#include "support/folders.hpp"
#include "tidefold/render/recording_gpu.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

constexpr const char* content = TIDEFOLD_SOURCE_DIR "/content";
constexpr float along_x = -pi / 2;

/// A pier that runs 100 m along +X from the spawn point, and then ends.
constexpr std::string_view pier = R"(version = 1
kill_height = -3
thing = [
  { kind = "spawn", at = [0, 0, 0], yaw = -90 },
  { kind = "block", at = [48, -1, 0], size = [104, 1, 6] },
  { kind = "zone", at = [50, -10, 0], size = [140, 30, 8] },
]
)";

class GameViewTest : public testing::Test {
protected:
    GameViewTest() {
        command.yaw = quantise_angle(along_x);
        view->update(world, world, {.yaw = along_x});
    }

    /// One tick, drawn as three frames.
    void tick() {
        const World previous = world;
        step(world, level, command, events);
        events.deliver();
        for (const float blend : {0.0f, 1.0f / 3, 2.0f / 3}) {
            view->update(previous, world, {.blend = blend, .elapsed_s = tick_s / 3, .yaw = along_x});
            foci.push_back(view->viewpoint().focus);
        }
    }

    /// What is wrong with the content once `from` has been replaced in one of its files.
    Error mistake(const std::string& file, std::string_view from, std::string_view to) {
        for (const char* part : {"looks", "figures", "camera.toml", "creatures", "effects", "feedback.toml"}) {
            std::filesystem::copy(
                std::filesystem::path(content) / part, folder / part,
                std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
        }
        std::string text = read_file(folder / file, 100'000).value();
        folder.write(file, text.replace(text.find(from), from.size(), to));
        const auto made = GameView::create(level, *renderer, events, folder / "");
        return made ? Error{} : made.error();
    }

    ScratchFolder folder;
    Level level = load_level(folder.write("pier.toml", pier), content).value();
    RecordingGpu gpu;
    std::unique_ptr<Renderer> renderer = Renderer::create(gpu, {}).value();
    GameEvents events;
    std::unique_ptr<GameView> view = GameView::create(level, *renderer, events, content).value();
    World world = make_world(level);
    Command command;
    std::vector<Vec3> foci;
};

TEST_F(GameViewTest, K1FramesBetweenTicksMoveTheCameraEvenly) {
    command.set_stick({0, 1});
    for (int count = 0; count < 180; ++count) tick();
    for (std::size_t frame = foci.size() - 90; frame < foci.size(); ++frame) {
        ASSERT_NEAR(foci[frame].x - foci[frame - 1].x, 6 * tick_s / 3, 1e-4f);
    }
}

TEST_F(GameViewTest, K5TheFirstFrameAfterARespawnIsAlreadyRight) {
    const Viewpoint at_spawn = view->viewpoint();
    command.set_stick({0, 1});
    while (world.hero.feet.x < 90) tick();
    command.buttons.set(Button::fold);
    while (world.dying_ticks == 0) tick();
    ASSERT_EQ(view->viewpoint().convergence, 0);
    command.set_stick({0, 0});
    while (world.dying_ticks > 0) tick();
    EXPECT_LT(glm::distance(foci[foci.size() - 3], at_spawn.focus), 1e-3f);
    EXPECT_NEAR(view->viewpoint().convergence, at_spawn.convergence, 1e-4f);
    EXPECT_EQ(view->pace(), 1);
}

TEST_F(GameViewTest, K5AWorldFromAnotherMomentIsCutTo) {
    const World saved = world;
    const Viewpoint at_spawn = view->viewpoint();
    command.set_stick({0, 1});
    for (int count = 0; count < 120; ++count) tick();
    view->update(saved, saved, {.elapsed_s = tick_s, .yaw = along_x});
    EXPECT_EQ(view->viewpoint().focus, at_spawn.focus);
}

TEST_F(GameViewTest, K5APinnedViewIsTakenUpAndLeftAtOnce) {
    const Vec3 following = view->viewpoint().focus;
    view->pin(Viewpoint::looking_at({30, 9, 9}, {40, 0, 0}, 1));
    EXPECT_EQ(view->viewpoint().focus, Vec3(40, 0, 0));
    view->pin({});
    EXPECT_EQ(view->viewpoint().focus, following);
}

TEST_F(GameViewTest, APauseHoldsAFoldWhereItIs) {
    command.buttons.set(Button::fold);
    for (int count = 0; count < 13; ++count) tick();
    EXPECT_LT(view->pace(), 0.5f);
    const float yaw = view->viewpoint().yaw;
    view->update(world, world, {.elapsed_s = 5, .yaw = along_x, .paused = true});
    EXPECT_EQ(view->viewpoint().yaw, yaw);
}

TEST_F(GameViewTest, AMistakeInTheCameraOrTheFerrierNamesItsPlace) {
    const Error too_wide = mistake("camera.toml", "field_of_view = 56", "field_of_view = 200");
    EXPECT_THAT(too_wide.file, HasSubstr("camera.toml"));
    EXPECT_GT(too_wide.line, 1);
    EXPECT_THAT(too_wide.message, HasSubstr("120"));
    EXPECT_THAT(mistake("camera.toml", "ground_m = 3", "ground_m = 13").message, HasSubstr("view_height_m"));
    EXPECT_THAT(mistake("figures/ferrier.toml", "left_toe", "left_tow").message, HasSubstr("left_tow"));
    EXPECT_THAT(mistake("figures/ferrier.toml", "paint = \"scarf\"", "paint = \"muffler\"").message,
                HasSubstr("muffler"));
}

}  // namespace
}  // namespace tidefold
