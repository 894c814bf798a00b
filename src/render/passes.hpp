#pragma once

#include "tidefold/render/canvas.hpp"
#include "tidefold/render/frame_graph.hpp"
#include "tidefold/render/shadow_cache.hpp"
#include "tidefold/render/water_passes.hpp"

namespace tidefold {

/// What the passes of one frame draw from. It must outlive the graph's run.
struct PassInputs {
    const RenderFrame& frame;
    Canvas& canvas;
    Projection camera;
    DrawRules camera_rules;
    std::span<const Drawable> drawables;
    std::vector<ShadowCache::Tile> stale_shadow_tiles;
    Projection moving_shadow_view;
    const ParticleList& particles;
    WaterPasses& water;
    FrameCounts& counts;
};

/// The textures that outlive a frame.
struct LastingTargets {
    FrameGraph::Target materials;
    FrameGraph::Target patterns;
    FrameGraph::Target clouds;
    FrameGraph::Target cached_shadows;
    FrameGraph::Target window;
};

struct FrameResults {
    FrameGraph::Target window;
    FrameGraph::Target cached_shadows;
};

/// Declares every pass. The graph drops those that the frame's look does not read.
FrameResults add_passes(FrameGraph& graph, const PassInputs& inputs, LastingTargets lasting);

}  // namespace tidefold
