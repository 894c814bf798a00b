#include "tidefold/platform/window.hpp"

#include <SDL2/SDL.h>
#include <epoxy/gl.h>
#include <fmt/core.h>

#include <string_view>

namespace tidefold {
namespace {

constexpr Int2 smallest_window{320, 180};

std::unexpected<Error> no_opengl() {
    return fail("", 0,
                fmt::format("OpenGL 4.5 is not available ({}); install your graphics card's driver, or Mesa, which "
                            "needs no card. On Debian: apt-get install libgl1-mesa-dri libglx-mesa0 libegl-mesa0 "
                            "libgl1 libegl1",
                            SDL_GetError()));
}

void ask_for_context() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 4);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 5);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) SDL_GL_SetAttribute(channel, 8);
    for (const auto unused : {SDL_GL_DEPTH_SIZE, SDL_GL_STENCIL_SIZE, SDL_GL_MULTISAMPLEBUFFERS}) {
        SDL_GL_SetAttribute(unused, 0);
    }
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(const WindowOptions& options) {
    // Left to SDL, an interrupt becomes a quit event, which a command that never polls would not hear.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, options.hidden ? "1" : "0");
    if (options.hidden) SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // SDL would get there by itself, but only after its Wayland driver had printed an error.
    if (SDL_getenv("DISPLAY") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    }
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    if (!started) {
        return fail("", 0,
                    fmt::format("no window can be opened ({}); check DISPLAY and SDL_VIDEODRIVER", SDL_GetError()));
    }

    std::unique_ptr<Window> window(new Window);
    window->on_screen_ = std::string_view(SDL_GetCurrentVideoDriver()) != "offscreen";
    if (options.needs_display && !window->on_screen_) {
        return fail("", 0,
                    "there is no display to play on; start it from a desktop, or use a command that needs none: shot, "
                    "bot, replay, check or bench");
    }
    ask_for_context();
    window->window_ =
        SDL_CreateWindow("Tidefold", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.size.x, options.size.y,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window_ == nullptr) return no_opengl();
    window->context_ = SDL_GL_CreateContext(window->window_);
    if (window->context_ == nullptr) return no_opengl();
    if (window->on_screen_) SDL_SetWindowMinimumSize(window->window_, smallest_window.x, smallest_window.y);
    SDL_GL_SetSwapInterval(options.vsync ? 1 : 0);
    return window;
}

Window::~Window() {
    if (context_ != nullptr) SDL_GL_DeleteContext(context_);
    if (window_ != nullptr) SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Int2 Window::drawable_size() const {
    Int2 size{0};
    SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
    return size;
}

void Window::present() {
    SDL_GL_SwapWindow(window_);
    glFinish();
}

void Window::toggle_full_screen() {
    if ((SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) == 0) {
        SDL_GetWindowSize(window_, &windowed_size_.x, &windowed_size_.y);
        SDL_SetWindowFullscreen(window_, SDL_WINDOW_FULLSCREEN_DESKTOP);
        return;
    }
    SDL_SetWindowFullscreen(window_, 0);
    // With no window manager to answer, SDL would go on believing that the window fills the screen.
    SDL_SetWindowSize(window_, windowed_size_.x, windowed_size_.y);
}

}  // namespace tidefold
