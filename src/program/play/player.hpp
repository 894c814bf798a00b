#pragma once

#include <array>

#include "tidefold/platform/devices.hpp"
#include "tidefold/program/play/control_settings.hpp"
#include "tidefold/program/play/lock_on.hpp"
#include "tidefold/program/play/mooring_menu.hpp"
#include "tidefold/program/play/pilot.hpp"

namespace tidefold {

/// Nothing inside a circle of radius `zone`; outside it, the same heading and a length that rises from 0 to 1.
[[nodiscard]] Vec2 without_dead_zone(Vec2 stick, float zone);

/// A person at the keyboard, the mouse or a pad. Input comes once a frame and commands go once a tick, and no press
/// is lost between them, however short it was.
class Player final : public Pilot {
public:
    /// What a frame's input asks of the program, and not of the Ferrier.
    struct Requests {
        bool quit = false;
        bool toggle_full_screen = false;
    };

    Player(ControlSettings settings, float yaw) : settings_(std::move(settings)), look_(yaw, 0) {}

    /// The view does not turn while the world is `flat`, a target is locked or a menu is open.
    Requests take(const DeviceInput& input, float elapsed_s, bool flat);

    void watch(const Level& level, const World& world) override;
    [[nodiscard]] Command next() override;
    [[nodiscard]] Vec2 look(float /*blend*/) const override { return look_; }
    void face(float yaw) override { look_ = {yaw, 0}; }
    void take_up(Vec2 look) override;
    [[nodiscard]] int menu_row() const override { return menu_.row(); }

    /// By the pause button, or because another window has the focus.
    [[nodiscard]] bool paused() const { return paused_ || away_; }
    /// For the device that was last used.
    [[nodiscard]] Prompts prompts() const { return settings_.prompts(on_pad_, playstation_); }

private:
    struct Latch {
        int held = 0;     // how many of its controls are down
        int presses = 0;  // that no tick has seen yet
        bool down = false;

        /// A tick shows a press as down after up, so two presses have an up tick put between them.
        bool tick();
    };

    void change(Control control, bool down, Requests& requests);
    void press(Action action, Requests& requests);
    void turn(Vec2 right_and_up);

    ControlSettings settings_;
    std::array<Latch, action_count> latches_{};
    LockOn lock_;
    MooringMenu menu_;
    std::optional<float> target_yaw_;  // the stick is read against it, since the camera stands off to one side
    glm::dvec2 look_;
    Vec2 stick_{0};
    bool paused_ = false;
    bool away_ = false;
    bool on_pad_ = false;
    bool playstation_ = false;
};

}  // namespace tidefold
