#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "tidefold/core/fields.hpp"
#include "tidefold/core/result.hpp"
#include "tidefold/platform/control.hpp"
#include "tidefold/rules/command.hpp"
#include "tidefold/view/hud/prompts.hpp"

namespace tidefold {

/// What a control can be bound to. The rules' buttons come first, with the same numbers.
enum class Action : std::uint8_t {
    ahead = button_count,
    left,
    back,
    right,
    full_screen,
    quit,
    menu_up,
    menu_down,
    confirm,
    cancel
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::cancel) + 1;

constexpr Action action_of(Button button) {
    return static_cast<Action>(button);
}

/// content/controls.toml.
struct ControlSettings {
    float mouse_turn = radians(0.12f);
    float stick_turn = radians(200);
    bool invert_pitch = false;
    float dead_zone = 0.15f;
    std::vector<std::string> listed;
    std::array<std::vector<Control>, action_count> bindings;

    void describe(Fields& fields);

    [[nodiscard]] std::vector<Action> actions_of(Control control) const;
    /// For every action, the listed ones first, on the keyboard and mouse or on a pad.
    [[nodiscard]] Prompts prompts(bool on_pad = false, bool playstation = false) const;
};

[[nodiscard]] Result<ControlSettings> load_control_settings(const std::filesystem::path& content);

}  // namespace tidefold
