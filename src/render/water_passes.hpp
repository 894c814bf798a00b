#pragma once

#include "tidefold/render/canvas.hpp"
#include "tidefold/render/frame_graph.hpp"
#include "tidefold/render/pool_list.hpp"
#include "tidefold/render/soak_list.hpp"
#include "tidefold/render/stroke_list.hpp"
#include "tidefold/render/wave_maps.hpp"

namespace tidefold {

/// What the frame has made by the time that water is drawn.
struct WaterInputs {
    FrameGraph::Target depth;
    FrameGraph::Target marks;
    FrameGraph::Target veil;
    FrameGraph::Target cached_shadows;
    FrameGraph::Target clouds;
    FrameGraph::Target dry;      // a copy of the shaded picture
    FrameGraph::Target puddles;  // a depth target that is nearer than 0.5 wherever there is none
};

/// The passes of water and rain, and the textures that they keep.
class WaterPasses {
public:
    WaterPasses(Gpu& gpu, Canvas& canvas);
    ~WaterPasses();
    WaterPasses(const WaterPasses&) = delete;
    WaterPasses& operator=(const WaterPasses&) = delete;

    /// For when what stands still has changed.
    void forget_roofs() { roofs_centre_.reset(); }

    /// Call these in order. The first leaves a view of its own, so it comes before the G-buffer.
    void begin(FrameGraph& graph, const Projection& camera, const RenderFrame& frame,
               std::span<const Drawable> drawables);
    /// Adds how wet the ground is to the alpha of `soft`.
    void add_soaking(FrameGraph& graph, FrameGraph::Target& soft, FrameGraph::Target depth);
    void add_surfaces(FrameGraph& graph, FrameGraph::Target& shaded, const WaterInputs& inputs);
    void add_strokes(FrameGraph& graph, FrameGraph::Target& shaded, const WaterInputs& inputs);

private:
    void map_roofs(FrameGraph& graph, const Projection& camera, std::span<const Drawable> drawables);

    Gpu& gpu_;
    Canvas& canvas_;
    TextureHandle waves_;
    TextureHandle ripples_;
    TextureHandle roofs_;
    BufferHandle roofs_uniforms_;
    FrameGraph::Target roofs_target_;
    std::optional<Vec2> roofs_centre_;
    std::uint64_t roofs_revision_ = 0;
    RippleMap ripple_map_;
    PoolList pools_;
    StrokeList strokes_;
    std::vector<SoakVertex> soaked_;
    std::vector<SoakVertex> flooded_;
    bool deep_ = true;
};

}  // namespace tidefold
