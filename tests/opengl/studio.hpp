#pragma once

#include <gtest/gtest.h>

#include <map>
#include <string>

#include "render/props.hpp"
#include "tidefold/opengl/opengl_gpu.hpp"
#include "tidefold/platform/window.hpp"

namespace tidefold {

/// A renderer on a real device with no display, the shared props, and a frame to fill in.
class Studio {
public:
    explicit Studio(Gpu& gpu, RendererSettings settings = {}) : gpu_(gpu) {
        settings.offscreen = true;
        auto made = Renderer::create(gpu, settings);
        if (!made) throw std::runtime_error(made.error().text());
        renderer = std::move(*made);
        model = renderer->add_model(props::model());
    }

    Image draw() {
        frame.looks = &looks;
        frame.instances = instances;
        renderer->draw(frame);
        return renderer->picture();
    }

    /// What each pass wrote, as "pass" or, where it has several targets, "pass 0", "pass 1" and so on.
    std::map<std::string, Image> draw_passes() {
        std::map<std::string, Image> images;
        renderer->observe_passes([&](std::string_view pass, std::span<const TextureHandle> written, Int2 size) {
            if (pass.ends_with("shadows") || pass == "flooded") return;
            // The others that these write are a copy, a mask, or a depth that they only test against.
            for (const std::string_view only_first : {"lamps", "shade", "puddles", "pools", "rain", "halos"}) {
                if (pass == only_first) written = written.first(1);
            }
            for (std::size_t index = 0; index < written.size(); ++index) {
                const std::string suffix = written.size() > 1 ? " " + std::to_string(index) : "";
                images[std::string(pass) + suffix] = gpu_.read_texture(written[index], size);
            }
        });
        draw();
        renderer->observe_passes({});
        return images;
    }

    std::unique_ptr<Renderer> renderer;
    ModelHandle model;
    std::vector<Instance> instances;
    Looks looks;
    RenderFrame frame;

private:
    Gpu& gpu_;
};

class DrawnTest : public testing::Test {
protected:
    std::unique_ptr<Window> window = Window::open({.size = {64, 64}, .hidden = true}).value();
    std::unique_ptr<Gpu> gpu = make_opengl_gpu();
};

/// The texels in which some channel differs by more than `tolerance`.
inline int texels_differing(const Image& first, const Image& second, int tolerance = 0) {
    if (first.size != second.size) return std::max(first.size.x * first.size.y, second.size.x * second.size.y);
    int count = 0;
    for (std::size_t index = 0; index < first.texels.size(); ++index) {
        const Rgba& one = first.texels[index];
        const Rgba& other = second.texels[index];
        const int gap = std::max({std::abs(one.r - other.r), std::abs(one.g - other.g), std::abs(one.b - other.b),
                                  std::abs(one.a - other.a)});
        count += gap > tolerance ? 1 : 0;
    }
    return count;
}

}  // namespace tidefold
