#pragma once

#include <memory>

#include "tidefold/core/math.hpp"
#include "tidefold/core/result.hpp"

struct SDL_Window;

namespace tidefold {

struct WindowOptions {
    Int2 size{1280, 720};
    bool hidden = false;         // draws off screen, needs no display, and keeps its size
    bool needs_display = false;  // otherwise it is drawn off screen where there is no display
    bool vsync = true;
};

/// A window whose OpenGL 4.5 core context is current on the opening thread for as long as it lives.
/// It has colour only, so whatever needs depth draws to targets of its own. Destroy what uses the context first.
class Window {
public:
    [[nodiscard]] static Result<std::unique_ptr<Window>> open(const WindowOptions& options);

    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// False when it is hidden, or when there was no display to put it on.
    [[nodiscard]] bool on_screen() const { return on_screen_; }
    /// In pixels. On a dense screen this is more than the size that was asked for.
    [[nodiscard]] Int2 drawable_size() const;

    /// Shows what was drawn, and returns once it is finished, so that no frames queue up between input and screen.
    void present();
    void toggle_full_screen();

    [[nodiscard]] SDL_Window* handle() const { return window_; }

private:
    Window() = default;

    SDL_Window* window_ = nullptr;
    void* context_ = nullptr;
    Int2 windowed_size_ = WindowOptions{}.size;
    bool on_screen_ = false;
};

}  // namespace tidefold
