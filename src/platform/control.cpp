#include "tidefold/platform/control.hpp"

#include <SDL2/SDL.h>

#include <algorithm>
#include <array>

namespace tidefold {
namespace {

using enum Control::Kind;

struct NamedControl {
    Control control;
    const char* label;
    const char* playstation_label = label;
};

constexpr auto named_controls = std::to_array<NamedControl>({
    {{mouse_button, SDL_BUTTON_LEFT}, "Left button"},
    {{mouse_button, SDL_BUTTON_MIDDLE}, "Middle button"},
    {{mouse_button, SDL_BUTTON_RIGHT}, "Right button"},
    {{mouse_button, SDL_BUTTON_X1}, "Back button"},
    {{mouse_button, SDL_BUTTON_X2}, "Forward button"},
    {{pad_button, SDL_CONTROLLER_BUTTON_A}, "A", "Cross"},
    {{pad_button, SDL_CONTROLLER_BUTTON_B}, "B", "Circle"},
    {{pad_button, SDL_CONTROLLER_BUTTON_X}, "X", "Square"},
    {{pad_button, SDL_CONTROLLER_BUTTON_Y}, "Y", "Triangle"},
    {{pad_button, SDL_CONTROLLER_BUTTON_BACK}, "Back", "Share"},
    {{pad_button, SDL_CONTROLLER_BUTTON_START}, "Start", "Options"},
    {{pad_button, SDL_CONTROLLER_BUTTON_LEFTSTICK}, "Left stick click", "L3"},
    {{pad_button, SDL_CONTROLLER_BUTTON_RIGHTSTICK}, "Right stick click", "R3"},
    {{pad_button, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, "LB", "L1"},
    {{pad_button, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}, "RB", "R1"},
    {{pad_button, SDL_CONTROLLER_BUTTON_DPAD_UP}, "D-pad up"},
    {{pad_button, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, "D-pad down"},
    {{pad_button, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, "D-pad left"},
    {{pad_button, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, "D-pad right"},
    {{pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERLEFT}, "LT", "L2"},
    {{pad_trigger, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}, "RT", "R2"},
});

}  // namespace

std::optional<Control> control_named(const std::string& name) {
    for (const NamedControl& named : named_controls) {
        const std::string full_name = std::string(named.control.on_pad() ? "Pad " : "") + named.label;
        if (SDL_strcasecmp(full_name.c_str(), name.c_str()) == 0) return named.control;
    }
    const SDL_Scancode position = SDL_GetScancodeFromName(name.c_str());
    if (position == SDL_SCANCODE_UNKNOWN) return {};
    return Control{key, position};
}

std::string label_of(Control control, bool playstation) {
    if (control.kind == key) {
        const auto position = static_cast<SDL_Scancode>(control.code);
        const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(position));
        return printed.empty() ? SDL_GetScancodeName(position) : printed;  // a dead key has no name
    }
    const auto* named = std::ranges::find(named_controls, control, &NamedControl::control);
    if (named == named_controls.end()) return "?";
    return playstation ? named->playstation_label : named->label;
}

}  // namespace tidefold
