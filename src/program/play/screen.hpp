#pragma once

#include <memory>
#include <string>

#include "tidefold/platform/devices.hpp"
#include "tidefold/program/subcommand.hpp"
#include "tidefold/render/renderer.hpp"

namespace tidefold {

/// A window and the renderer that draws to it. A hidden one draws pictures of any size.
struct Screen {
    std::unique_ptr<Window> window;
    std::unique_ptr<Gpu> gpu;
    std::unique_ptr<Renderer> renderer;
    std::unique_ptr<Devices> opened_devices;

    /// Opened when first asked for, since a picture has no use for them.
    [[nodiscard]] Devices& devices();

    /// `quality` is "low", "high", or empty for low in software and high on a graphics card.
    [[nodiscard]] static Result<Screen> open(const WindowOptions& options, const std::string& quality);
    [[nodiscard]] static Result<Screen> open_hidden(const std::string& quality);
};

void describe_quality(Options& options, std::string& quality);

}  // namespace tidefold
