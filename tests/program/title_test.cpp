#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "program/run_program.hpp"
#include "support/folders.hpp"
#include "tidefold/program/play/title_loop.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Outcome = TitleChoices::Outcome;

TEST(TitleChoices, WithNoSaveTheFirstLineBeginsAGame) {
    TitleChoices choices(false);
    EXPECT_THAT(choices.labels(), ElementsAre("New game", "Quit"));
    choices.press(Action::confirm);
    choices.press(Action::menu_down);
    choices.press(Action::confirm);
    EXPECT_EQ(choices.outcome(), Outcome::play);
}

TEST(TitleChoices, NoNumberOfPressesOnNewGamePutsASaveAside) {
    TitleChoices choices(true);
    EXPECT_THAT(choices.labels(), ElementsAre("Continue", "New game", "Quit"));
    choices.press(Action::menu_down);
    for (int press = 0; press < 5; ++press) choices.press(Action::confirm);
    EXPECT_EQ(choices.outcome(), std::nullopt);

    choices.press(Action::menu_up);
    choices.press(Action::confirm);
    EXPECT_EQ(choices.outcome(), Outcome::play_anew);
}

class Title : public testing::Test {
protected:
    static constexpr Int2 size{426, 240};

    void pass(int frames) {
        for (int frame = 0; frame < frames; ++frame) going = loop->respond(std::exchange(input, resting()), tick_s);
    }
    [[nodiscard]] DeviceInput resting() const { return {.cursor = input.cursor, .right_stick = input.right_stick}; }
    void press(const std::string& control) {
        input.changes = {{control_named(control).value(), true}};
        pass(1);
    }
    [[nodiscard]] Vec2 in_window(const Vec3& point) const {
        return Vec2(size) / 2.0f + loop->view().viewpoint().on_screen(point) * Vec2(size.y, -size.y) / 2.0f;
    }
    [[nodiscard]] Image picture() const {
        loop->draw();
        return screen.renderer->picture();
    }

    Level level = load_level(porch_level, content_folder).value();
    Screen screen = Screen::open({.size = size, .hidden = true}, "low").value();
    std::unique_ptr<TitleLoop> loop =
        TitleLoop::create(level, load_title_content(level, content_folder).value(), true, screen, content_folder)
            .value();
    DeviceInput input{.cursor = Vec2(size) / 2.0f};
    bool going = true;
};

TEST_F(Title, TheMouseOrTheStickTurnsTheCameraALittle) {
    const Vec3 far_ahead(0, 1.5f, -1000);
    const float four_degrees = static_cast<float>(size.y) / 2 * 0.0699f / 0.364f;
    input.cursor.x = size.x;
    pass(120);
    EXPECT_NEAR(in_window(far_ahead).x, size.x / 2.0f - four_degrees, 1);

    input.cursor.x = size.x / 2.0f;
    input.right_stick = {-1, 0};
    pass(120);
    EXPECT_NEAR(in_window(far_ahead).x, size.x / 2.0f + four_degrees, 1);
}

TEST_F(Title, ALineIsChosenWhereItStandsInTheWorld) {
    pass(1);
    press("Left button");
    EXPECT_TRUE(going);
    EXPECT_EQ(loop->choices().outcome(), std::nullopt);

    const Vec3 on_third_line(-1.7f, 2 - 2 * 0.64f, -5);
    for (int frame = 0; frame < 90; ++frame) {
        input.cursor = in_window(on_third_line);
        pass(1);
    }
    EXPECT_EQ(loop->choices().row(), 2);
    press("Left button");
    ASSERT_FALSE(going);
    EXPECT_EQ(loop->outcome(), Outcome::quit);
}

TEST_F(Title, TheChosenLineIsDrawnDifferently) {
    pass(1);
    const Image first = picture();
    ASSERT_TRUE(loop->respond(input, 0));
    EXPECT_TRUE(picture().texels == first.texels);
    input.changes = {{control_named("Down").value(), true}};
    ASSERT_TRUE(loop->respond(input, 0));
    EXPECT_FALSE(picture().texels == first.texels);
}

TEST_F(Title, StartingGlidesToBehindTheFerrierWithNoCutWhileTheMistCloses) {
    pass(1);
    const float clear_per_m = loop->view().looks().deep.haze_per_m;
    const auto eye = [&] {
        const Viewpoint& viewpoint = loop->view().viewpoint();
        return viewpoint.in_world(Vec2(0), -1 / viewpoint.convergence);
    };
    press("Return");
    int frames = 0;
    for (; going && frames < 300; ++frames) {
        const Vec3 before = eye();
        pass(1);
        ASSERT_LT(glm::distance(eye(), before), 0.1f);
    }
    ASSERT_FALSE(going);
    EXPECT_GT(frames, 60);
    EXPECT_EQ(loop->outcome(), Outcome::play);
    EXPECT_GT(loop->view().looks().deep.haze_per_m, 20 * clear_per_m);

    const Vec3 glided = eye();
    loop->view().pin({});
    EXPECT_LT(glm::distance(eye(), glided), 0.05f);
}

TEST(TitleContent, AMistakenNameIsToldWithItsLine) {
    const ScratchFolder folder;
    folder.write("crossing.toml", read_file(crossing_level, 1U << 16U).value());
    for (const auto& [right, wrong] : {std::pair{"\"crossing.toml\"", "\"stret\""}, std::pair{"\"dust\"", "\"dustt\""},
                                       std::pair{"\"mist\"", "\"mst\""}}) {
        std::string text = read_file(porch_level, 1U << 16U).value();
        text.replace(text.find(right), std::string_view(right).size(), wrong);
        const ProgramOutcome checked = run_program({"check", folder.write("porch.toml", text)});
        EXPECT_EQ(checked.status, 1);
        EXPECT_THAT(checked.errors, testing::AllOf(HasSubstr("porch.toml:8"), HasSubstr(wrong)));
    }
}

TEST(TitleContent, CheckRefusesWhateverPlayWould) {
    const ScratchFolder folder;
    const std::string floor = R"({ kind = "block", at = [0, -1, 0], size = [40, 1, 40] })";
    const auto refusal_with = [&](const std::string& thing) {
        folder.write("crossing.toml", "version = 1\nthing = [" + floor + ",\n" + thing + "]\n");
        const ProgramOutcome checked =
            run_program({"check", folder.write("porch.toml", read_file(porch_level, 1U << 16U).value())});
        return checked.status == 1 ? checked.errors : "";
    };
    folder.write("cut.png",
                 read_file(TIDEFOLD_SOURCE_DIR "/tests/opengl/reference/deep-shade.png", 1U << 20U)->substr(0, 99));
    EXPECT_EQ(refusal_with(""), "");
    EXPECT_THAT(refusal_with(R"({ kind = "blok" })"), HasSubstr("crossing.toml:3"));
    EXPECT_THAT(refusal_with(R"({ kind = "menu", starts = "street" })"), HasSubstr("has a menu too"));
    EXPECT_THAT(refusal_with(R"({ kind = "decal", path = "cut.png", size = [1, 1] })"), HasSubstr("damaged"));
    EXPECT_THAT(refusal_with(R"({ kind = "animal", at = [0, 3, 0] })"), HasSubstr("no ground"));
    EXPECT_THAT(refusal_with(R"({ kind = "text", words = "a\tb" })"), HasSubstr("control character"));
    EXPECT_THAT(refusal_with(R"({ kind = "text", words = "a\nb\nc", repeat = { count = 200, step = [1, 0, 0] } })"),
                HasSubstr("over 512 lines"));
}

}  // namespace
}  // namespace tidefold
