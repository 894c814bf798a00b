#pragma once

#include "tidefold/program/play/game.hpp"
#include "tidefold/program/play/screen.hpp"
#include "tidefold/program/play/stick_stepper.hpp"
#include "tidefold/program/play/title_choices.hpp"
#include "tidefold/view/title/title_scene.hpp"

namespace tidefold {

/// A title scene in a window, with a person at its menu. A frame is `respond` and then `show`.
class TitleLoop {
public:
    /// The level and the screen must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<TitleLoop>> create(const Level& level, TitleContent title,
                                                                   bool has_save, Screen& screen,
                                                                   const std::filesystem::path& content);

    /// False once the person has quit, or has chosen a game and the scene has been left.
    [[nodiscard]] bool respond(float elapsed_s) { return respond(screen_.devices().poll(), elapsed_s); }
    [[nodiscard]] bool respond(const DeviceInput& input, float elapsed_s);
    void show();
    /// What `show` does short of the swap.
    void draw();

    /// Once `respond` has given false.
    [[nodiscard]] TitleChoices::Outcome outcome() const;

    [[nodiscard]] const TitleChoices& choices() const { return choices_; }
    [[nodiscard]] GameView& view() { return game_->view(); }

private:
    TitleLoop(const Level& level, TitleContent title, bool has_save, Screen& screen, ControlSettings settings,
              std::unique_ptr<Game> game);

    [[nodiscard]] Vec2 window_size() const;
    [[nodiscard]] std::optional<int> row_under_cursor() const;
    void press(Control control);
    void follow_hand(const DeviceInput& input);

    Screen& screen_;
    ControlSettings settings_;
    std::unique_ptr<Game> game_;
    Bystander ferrier_;
    TitleScene scene_;
    TitleChoices choices_;
    StickStepper stick_;
    Vec2 cursor_{0};
    Vec2 mouse_hand_{0};
    Vec2 stick_hand_{0};
    bool closed_ = false;
};

}  // namespace tidefold
