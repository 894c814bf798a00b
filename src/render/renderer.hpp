#pragma once

#include <memory>

#include "tidefold/render/frame.hpp"
#include "tidefold/render/frame_graph.hpp"

namespace tidefold {

enum class Quality : std::uint8_t { low, high };

struct RendererSettings {
    Quality quality = Quality::low;
    bool offscreen = false;  // draw into a picture of the frame's window size, and leave the window alone
    bool snapping = true;
    bool occlusion_culling = true;
    int texel_rows = 0;  // about how many texels tall the picture is; 0 leaves it to the quality
};

class Renderer {
public:
    /// Compiles every shader and draws once with each, so that none is compiled during play. `gpu` must outlive it.
    [[nodiscard]] static Result<std::unique_ptr<Renderer>> create(Gpu& gpu, const RendererSettings& settings);
    ~Renderer();

    /// Copies the model's shapes, materials and images to the device.
    ModelHandle add_model(const Model& model);
    void remove_model(ModelHandle model);

    void draw(const RenderFrame& frame);

    /// The last frame, at the window's size. Read a window before it is swapped.
    [[nodiscard]] Image picture();
    [[nodiscard]] FrameCounts counts() const;
    void observe_passes(PassObserver observer);

private:
    struct State;
    explicit Renderer(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace tidefold
