#include "tidefold/program/play/screen.hpp"

#include "tidefold/opengl/opengl_gpu.hpp"

namespace tidefold {

Result<Screen> Screen::open(const WindowOptions& options, const std::string& quality) {
    auto window = Window::open(options);
    if (!window) return fail(window.error());
    Screen screen{.window = std::move(*window), .gpu = make_opengl_gpu()};
    const bool low = quality.empty() ? screen.gpu->is_software() : quality == "low";
    auto renderer =
        Renderer::create(*screen.gpu, {.quality = low ? Quality::low : Quality::high, .offscreen = options.hidden});
    if (!renderer) return fail(renderer.error());
    screen.renderer = std::move(*renderer);
    return screen;
}

Result<Screen> Screen::open_hidden(const std::string& quality) {
    return open({.size = {64, 64}, .hidden = true}, quality);
}

Devices& Screen::devices() {
    if (!opened_devices) opened_devices = std::make_unique<Devices>(*window);
    return *opened_devices;
}

void describe_quality(Options& options, std::string& quality) {
    options.choice("--quality", quality, {"low", "high"}, "By default, high on a graphics card and low without one");
}

}  // namespace tidefold
