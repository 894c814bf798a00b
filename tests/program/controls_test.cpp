// Events go through SDL's own queue, and pads are SDL's virtual ones.
#include <SDL2/SDL.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "program/run_program.hpp"
#include "support/folders.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"
#include "tidefold/program/play/player.hpp"
#include "tidefold/program/play/tick_clock.hpp"
#include "tidefold/view/game_view.hpp"

namespace tidefold {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

void key(SDL_Scancode position, bool down) {
    queue_key({Control::Kind::key, position}, down);
}

void tap(SDL_Scancode position) {
    key(position, true);
    key(position, false);
}

void move_mouse(int right, int down = 0) {
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}};
    SDL_PushEvent(&event);
}

void focus(bool gained) {
    const Uint8 change = gained ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = change}};
    SDL_PushEvent(&event);
}

struct VirtualPad {
    SDL_Joystick* stick = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));

    VirtualPad() {
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}) push(trigger, -1);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(stick))
                SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(stick);
    }

    void push(int axis, float amount) const {
        SDL_JoystickSetVirtualAxis(stick, axis, static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
    }
    void hold(int button, bool down = true) const { SDL_JoystickSetVirtualButton(stick, button, down ? 1 : 0); }
};

class Controls : public testing::Test {
protected:
    Controls() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // a hidden window never has the focus
        devices.capture_mouse(true);
        settle();
    }

    Player::Requests read(float elapsed_s = tick_s) { return player.take(devices.poll(), elapsed_s, flat); }

    Command tick() {
        read();
        return player.next();
    }

    void settle() {
        for (int frame = 0; frame < 3; ++frame) tick();
    }

    [[nodiscard]] std::vector<std::string> keys_for(const std::string& action) const {
        const Prompts prompts = player.prompts();
        const auto found = std::ranges::find(prompts, action, &Prompt::action);
        return found == prompts.end() ? std::vector<std::string>() : found->keys;
    }

    std::unique_ptr<Window> window = Window::open({.size = {64, 64}, .hidden = true}).value();
    Devices devices{*window};
    ControlSettings settings = load_control_settings(content_folder).value();
    Player player{settings, 0};
    bool flat = false;
};

TEST_F(Controls, EveryButtonHasAKeyOrMouseButtonAndAPadControl) {
    const std::vector<std::tuple<Button, const char*, const char*>> table{
        {Button::jump, "Space", "Pad A"},
        {Button::roll, "Left Shift", "Pad B"},
        {Button::sprint, "Left Ctrl", "Pad Left stick click"},
        {Button::light_attack, "Left button", "Pad RB"},
        {Button::heavy_attack, "F", "Pad RT"},
        {Button::guard, "C", "Pad LB"},
        {Button::aim, "Right button", "Pad LT"},
        {Button::swap_shoulder, "Tab", "Pad D-pad left"},
        {Button::lock_on, "Middle button", "Pad Right stick click"},
        {Button::fold, "Q", "Pad Y"},
        {Button::use, "E", "Pad X"},
        {Button::heal, "R", "Pad D-pad up"},
        {Button::map, "M", "Pad Back"}};
    for (const auto& [button, desk, pad] : table) {
        for (const char* name : {desk, pad}) {
            const Control control = control_named(name).value();
            EXPECT_FALSE(player.take({.changes = {{control, true}, {control, false}}}, 0, false).quit);
            Buttons wanted;
            wanted.set(button);
            EXPECT_EQ(player.next().buttons, wanted) << name;
            EXPECT_EQ(player.next().buttons, Buttons()) << name;
        }
    }
}

TEST_F(Controls, W1ComingBackDoesNotTurnTheViewAndTheMouseIsCapturedAgain) {
    focus(false);
    tick();
    EXPECT_FALSE(devices.mouse_captured());
    EXPECT_TRUE(player.paused());
    move_mouse(900);
    focus(true);
    move_mouse(900);
    EXPECT_EQ(tick().yaw, 0);
    move_mouse(900);  // the same jump, reported a frame late
    EXPECT_EQ(tick().yaw, 0);
    EXPECT_TRUE(devices.mouse_captured());
    EXPECT_FALSE(player.paused());
    move_mouse(100);
    EXPECT_EQ(tick().yaw, quantise_angle(-100 * settings.mouse_turn));
}

TEST_F(Controls, W2NothingIsStillHeldAfterLosingTheFocus) {
    for (const SDL_Scancode position : {SDL_SCANCODE_W, SDL_SCANCODE_LALT, SDL_SCANCODE_LCTRL}) key(position, true);
    const Command held = tick();
    EXPECT_EQ(held.stick(), Vec2(0, 1));
    EXPECT_TRUE(held.buttons.has(Button::sprint));
    focus(false);
    read();
    focus(true);
    EXPECT_EQ(tick(), Command());
    key(SDL_SCANCODE_W, false);  // a late release must not leave the key counted as less than up
    key(SDL_SCANCODE_W, true);
    settle();
    EXPECT_EQ(tick().stick(), Vec2(0, 1));
}

TEST_F(Controls, W3TheCursorIsToldInTheDrawablesPixels) {
    for (const float density : {1.25f, 1.5f, 2.0f}) {
        const Vec2 point(1279, 333);
        EXPECT_LT(glm::distance(in_drawable(point, {1280, 720}, Vec2(1280, 720) * density), point * density), 0.01f);
    }
    SDL_Event event{.motion = {.type = SDL_MOUSEMOTION, .x = 12, .y = 34}};
    SDL_PushEvent(&event);
    EXPECT_EQ(devices.poll().cursor, Vec2(12, 34));
}

TEST_F(Controls, W6AnUnpluggedPadIsNeutralNextTickAndALaterOneWorks) {
    for (int plugging = 0; plugging < 2; ++plugging) {
        {
            const VirtualPad pad;
            settle();
            pad.push(SDL_CONTROLLER_AXIS_LEFTY, -1);
            pad.push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            pad.hold(SDL_CONTROLLER_BUTTON_A);
            const Command held = tick();
            EXPECT_EQ(held.stick(), Vec2(0, 1));
            EXPECT_TRUE(held.buttons.has(Button::jump));
            EXPECT_TRUE(held.buttons.has(Button::heavy_attack));
            EXPECT_THAT(keys_for("fold"), ElementsAre("Y"));
        }
        EXPECT_EQ(tick(), Command());
    }
    tap(SDL_SCANCODE_W);
    read();
    EXPECT_THAT(keys_for("fold"), ElementsAre("Q"));
}

TEST_F(Controls, W7TheDeadZoneIsRound) {
    const VirtualPad pad;
    settle();
    const auto pushed = [&](Vec2 stick) {
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, stick.x);
        pad.push(SDL_CONTROLLER_AXIS_LEFTY, -stick.y);
        return tick().stick();
    };
    EXPECT_EQ(pushed({0.1f, 0.1f}), Vec2(0));
    const Vec2 nearly_ahead = pushed({0.1f, 0.99f});
    EXPECT_NEAR(degrees(arc_tangent(nearly_ahead.x, nearly_ahead.y)), 5.77f, 0.3f);
    EXPECT_NEAR(pushed({0.16f, 0}).x, 0.012f, 0.008f);
    EXPECT_NEAR(glm::length(pushed({1, 1})), 1, 0.01f);
    key(SDL_SCANCODE_W, true);
    key(SDL_SCANCODE_D, true);
    EXPECT_NEAR(glm::length(pushed({0, 0})), 1, 0.01f);
}

TEST_F(Controls, W8EveryTapAndEveryCountArrivesAtAnyFrameRate) {
    for (const int rate : {30, 60, 144, 240}) {
        for (const int gap_ms : {7, 50}) {
            player.face(0);
            TickClock clock;
            Command last;
            int presses = 0;
            for (int frame = 0, now_ms = 0; frame < 6 * rate; ++frame) {
                for (; now_ms * rate < (frame + 1) * 1000; ++now_ms) {
                    const int phase = now_ms % gap_ms;
                    if (now_ms < 100 * gap_ms && (phase == 0 || phase == 3)) key(SDL_SCANCODE_SPACE, phase == 0);
                    if (now_ms < 1000) move_mouse(1);
                }
                const float elapsed_s = 1.0f / static_cast<float>(rate);
                read(elapsed_s);
                for (int due = clock.advance(elapsed_s); due > 0; --due) {
                    const Command command = player.next();
                    if (command.buttons.has(Button::jump) && !last.buttons.has(Button::jump)) ++presses;
                    last = command;
                }
            }
            EXPECT_EQ(presses, 100) << rate;
            EXPECT_EQ(last.yaw, quantise_angle(-1000 * settings.mouse_turn)) << rate;
        }
    }
}

TEST_F(Controls, TheViewStopsAtItsLimitsAndHoldsStillWhileFlat) {
    move_mouse(0, 5000);
    EXPECT_EQ(tick().pitch, quantise_angle(GameView::look_limits.x));
    flat = true;
    move_mouse(300, -300);
    const Command command = tick();
    EXPECT_EQ(command.yaw, 0);
    EXPECT_EQ(command.pitch, quantise_angle(GameView::look_limits.x));
}

TEST_F(Controls, APausedGameKeepsNoPressesAndOnlyThenCanBeQuit) {
    tap(SDL_SCANCODE_X);
    EXPECT_FALSE(read().quit);
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_SPACE);
    move_mouse(50);
    read();
    EXPECT_TRUE(player.paused());
    tap(SDL_SCANCODE_Q);
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(tick(), Command());
    tap(SDL_SCANCODE_F11);
    EXPECT_TRUE(read().toggle_full_screen);
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_X);
    EXPECT_TRUE(read().quit);
}

TEST(ControlSettings, AnUnknownControlIsRefusedWithItsLine) {
    std::string text = read_file(std::filesystem::path(content_folder) / "controls.toml", 1U << 16U).value();
    const std::size_t at = text.find("\"Space\"");
    const ScratchFolder folder;
    folder.write("controls.toml", text.replace(at, 7, "\"Spcae\""));
    const auto settings = load_control_settings(folder / "");
    ASSERT_FALSE(settings);
    EXPECT_THAT(settings.error().message, HasSubstr("unknown control \"Spcae\""));
    EXPECT_EQ(settings.error().line, std::ranges::count(text.substr(0, at), '\n') + 1);
}

TEST(TickClock, WhatIsShownKeepsExactTimeWhateverTheFrames) {
    Random random(3);
    TickClock clock;
    double elapsed_s = 0;
    int ticks = 0;
    for (int frame = 0; frame < 5000; ++frame) {
        const float frame_s = random.between(0, 0.06f);
        elapsed_s += frame_s;
        ticks += clock.advance(frame_s);
        ASSERT_GT(clock.blend(), 0);
        ASSERT_LE(clock.blend(), 1);
        ASSERT_NEAR(ticks - 1 + static_cast<double>(clock.blend()), elapsed_s * ticks_per_second, 0.01);
    }
}

TEST(TickClock, AStallIsNotMadeUpFor) {
    TickClock clock;
    EXPECT_EQ(clock.advance(30), 6);
    for (int frame = 0; frame < 100'000; ++frame) ASSERT_EQ(clock.advance(tick_s), 1);
    EXPECT_EQ(clock.blend(), 1);
}

}  // namespace
}  // namespace tidefold
