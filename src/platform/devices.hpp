#pragma once

#include <set>
#include <utility>
#include <vector>

#include "tidefold/platform/control.hpp"
#include "tidefold/platform/window.hpp"

union SDL_Event;

namespace tidefold {

/// What the player has done since the last poll.
struct DeviceInput {
    struct Change {
        Control control;
        bool down = false;
    };

    std::vector<Change> changes;  // in order; every press is followed by one release, come what may
    Vec2 mouse_counts{0};         // right and down, while the mouse is captured
    Vec2 cursor{0};               // in the drawable's pixels, from the top left
    Vec2 left_stick{0};           // right and up, with no dead zone
    Vec2 right_stick{0};
    bool playstation_pad = false;
    bool focused = true;
    bool close_requested = false;
};

/// Window coordinates are pixels only on screens of ordinary density.
[[nodiscard]] Vec2 in_drawable(Vec2 point, Int2 window_size, Int2 drawable_size);

/// Puts a key's event on the queue that real ones arrive by.
void queue_key(Control pressed, bool down);

/// The keyboard, the mouse and every pad, whenever it is plugged in. The window must outlive it.
class Devices {
public:
    explicit Devices(Window& window);
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    [[nodiscard]] const DeviceInput& poll();

    /// For a new listener, who must not hear the release of what it never heard pressed.
    void forget_held() { held_.clear(); }

    /// The speeds, from 0 to 1, of every pad's heavy and light motor. Call it each frame: they stop by themselves soon
    /// after the last call, and while the window lacks the focus.
    void rumble(Vec2 motors);

    /// Hides the cursor and keeps it in the window, for as long as the window has the focus.
    void capture_mouse(bool wanted);
    [[nodiscard]] bool mouse_captured() const { return captured_; }

private:
    static constexpr int no_pad = -1;

    void handle(const SDL_Event& event);
    void set_held(int pad, Control control, bool down);
    void release_all(std::optional<int> only_pad);
    void read_sticks();

    Window& window_;
    DeviceInput input_;
    std::set<int> pads_;
    std::set<std::pair<int, Control>> held_;
    bool capture_wanted_ = false;
    bool captured_ = false;
    int deaf_polls_ = 0;
};

}  // namespace tidefold
