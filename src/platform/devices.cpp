#include "tidefold/platform/devices.hpp"

#include <SDL2/SDL.h>

namespace tidefold {
namespace {

using enum Control::Kind;

// Apart, so that a trigger resting between them does not chatter.
constexpr int trigger_down = SDL_JOYSTICK_AXIS_MAX / 2;
constexpr int trigger_up = SDL_JOYSTICK_AXIS_MAX / 3;

// Regaining the mouse makes SDL report the jump to its new place as motion, in this poll or the next.
constexpr int polls_to_settle = 2;

Vec2 read_stick(SDL_GameController* pad, SDL_GameControllerAxis across, SDL_GameControllerAxis down) {
    return Vec2(SDL_GameControllerGetAxis(pad, across), -SDL_GameControllerGetAxis(pad, down)) /
           static_cast<float>(SDL_JOYSTICK_AXIS_MAX);
}

Vec2 further(Vec2 first, Vec2 second) {
    return glm::length(first) >= glm::length(second) ? first : second;
}

}  // namespace

Vec2 in_drawable(Vec2 point, Int2 window_size, Int2 drawable_size) {
    return point * Vec2(drawable_size) / Vec2(glm::max(window_size, 1));
}

void queue_key(Control pressed, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = static_cast<SDL_Scancode>(pressed.code);
    SDL_PushEvent(&event);
}

Devices::Devices(Window& window) : window_(window) {
    // Where this fails there are no pads, and the keyboard still plays.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    // Otherwise an input method may swallow keys, or offer accents for one that is held.
    SDL_StopTextInput();
}

Devices::~Devices() {
    capture_mouse(false);
    for (const int pad : pads_) SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

const DeviceInput& Devices::poll() {
    input_.changes.clear();
    input_.mouse_counts = Vec2(0);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) handle(event);
    if (!captured_ || deaf_polls_ > 0) input_.mouse_counts = Vec2(0);
    if (deaf_polls_ > 0) --deaf_polls_;
    read_sticks();
    return input_;
}

void Devices::rumble(Vec2 motors) {
    constexpr Uint32 lasts_ms = 200;
    const glm::vec<2, Uint16> speeds(glm::clamp(input_.focused ? motors : Vec2(0), 0.0f, 1.0f) * 65535.0f);
    // SDL passes on only changes, and a pad with no motors refuses harmlessly.
    for (const int pad : pads_) {
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad), speeds.x, speeds.y, lasts_ms);
    }
}

void Devices::capture_mouse(bool wanted) {
    capture_wanted_ = wanted;
    if (captured_ == (wanted && input_.focused)) return;
    captured_ = !captured_;
    deaf_polls_ = polls_to_settle;
    SDL_SetRelativeMouseMode(captured_ ? SDL_TRUE : SDL_FALSE);
}

void Devices::handle(const SDL_Event& event) {
    switch (event.type) {
        case SDL_QUIT:
            input_.close_requested = true;
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
                input_.focused = event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED;
                if (!input_.focused) release_all({});
                capture_mouse(capture_wanted_);
            }
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0) set_held(no_pad, {key, event.key.keysym.scancode}, event.type == SDL_KEYDOWN);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            set_held(no_pad, {mouse_button, event.button.button}, event.type == SDL_MOUSEBUTTONDOWN);
            break;
        case SDL_MOUSEMOTION: {
            Int2 size{0};
            SDL_GetWindowSize(window_.handle(), &size.x, &size.y);
            input_.cursor = in_drawable(Vec2(event.motion.x, event.motion.y), size, window_.drawable_size());
            input_.mouse_counts += Vec2(event.motion.xrel, event.motion.yrel);
            break;
        }
        case SDL_CONTROLLERDEVICEADDED:
            if (!pads_.contains(SDL_JoystickGetDeviceInstanceID(event.cdevice.which))) {
                SDL_GameController* pad = SDL_GameControllerOpen(event.cdevice.which);
                if (pad != nullptr) pads_.insert(SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad)));
            }
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            release_all(event.cdevice.which);
            if (pads_.erase(event.cdevice.which) > 0) {
                SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set_held(event.cbutton.which, {pad_button, event.cbutton.button}, event.type == SDL_CONTROLLERBUTTONDOWN);
            break;
        case SDL_CONTROLLERAXISMOTION:
            if (event.caxis.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) break;
            if (event.caxis.value > trigger_down || event.caxis.value < trigger_up) {
                set_held(event.caxis.which, {pad_trigger, event.caxis.axis}, event.caxis.value > trigger_down);
            }
            break;
        default:
            break;
    }
}

void Devices::set_held(int pad, Control control, bool down) {
    const bool changed = down ? held_.insert({pad, control}).second : held_.erase({pad, control}) > 0;
    if (changed) input_.changes.push_back({control, down});
}

void Devices::release_all(std::optional<int> only_pad) {
    for (const auto& [pad, control] : std::set(held_)) {
        if (!only_pad || pad == *only_pad) set_held(pad, control, false);
    }
}

void Devices::read_sticks() {
    input_.left_stick = input_.right_stick = Vec2(0);
    if (!input_.focused) return;
    for (const int id : pads_) {
        SDL_GameController* pad = SDL_GameControllerFromInstanceID(id);
        input_.left_stick =
            further(input_.left_stick, read_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY));
        input_.right_stick =
            further(input_.right_stick, read_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY));
        const SDL_GameControllerType type = SDL_GameControllerGetType(pad);
        input_.playstation_pad =
            type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 || type == SDL_CONTROLLER_TYPE_PS5;
    }
}

}  // namespace tidefold
