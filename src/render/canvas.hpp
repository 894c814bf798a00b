#pragma once

#include <vector>

#include "tidefold/render/decal_list.hpp"
#include "tidefold/render/draw_list.hpp"
#include "tidefold/render/lamp_list.hpp"
#include "tidefold/render/light_list.hpp"
#include "tidefold/render/particle_list.hpp"
#include "tidefold/render/programs.hpp"
#include "tidefold/render/sheet_texture.hpp"
#include "tidefold/render/uniforms.hpp"

namespace tidefold {

/// What passes draw with: the programs, and the buffers that are filled anew for each draw.
class Canvas {
public:
    /// Far more than leaves need: llvmpipe takes a slow path for a whole draw if any of it must be clipped.
    static constexpr int guard_band = 1024;

    explicit Canvas(Gpu& gpu);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    [[nodiscard]] Result<> compile(const SampleCounts& samples);

    void set_frame(const glsl::FrameUniforms& uniforms);

    /// Draws what `projection` sees, with its lower left at `corner`. Later draws keep this view.
    FrameCounts draw_shapes(const Projection& projection, Int2 corner, std::span<const Drawable> drawables,
                            const DrawRules& rules);
    /// A program with two jobs is told which by `triangle`.
    void fill(Program program, DepthTest depth = DepthTest::off, std::uint32_t triangle = 0);
    /// Fills the target where the deep look shows, and a little way beyond.
    void fill_deep(Program program, float drain);
    /// Fills the target with the deep look, the flat look, or both while the colour drains.
    void shade(float drain);
    void draw_lamps(const Projection& camera, std::span<const Lamp> lamps, LampLight light = LampLight::on_surfaces);
    void draw_bounce(const LightFrame& frame, const Projection& camera);
    void draw_caustics(const std::vector<CastLightRecord>& records);
    void draw_particles(const ParticleList& list);
    void draw_decals(const DecalFrame& frame, const std::vector<DecalRecord>& records);
    void draw_texts(const RenderFrame& frame, const Projection& camera);
    /// Draws the vertices in order. `state` need not name the program.
    template <typename Corner>
    void draw_vertices(Program program, DrawState state, std::span<const Corner> vertices) {
        if (vertices.empty()) return;
        gpu_.write_buffer(instance_buffer_, std::as_bytes(vertices));
        state.program = handle_of(program);
        const DrawRange all{.count = static_cast<std::uint32_t>(vertices.size())};
        gpu_.draw(state, {.vertices = instance_buffer_}, {&all, 1});
    }
    void draw_overlay(const Overlay& overlay);

private:
    template <typename Record>
    void draw_quads(Program program, Blend blend, const std::vector<Record>& records, DepthTest depth = DepthTest::off);
    [[nodiscard]] ProgramHandle handle_of(Program program) const {
        return programs_[static_cast<std::size_t>(program)];
    }

    Gpu& gpu_;
    std::size_t primitives_per_flush_;
    std::vector<ProgramHandle> programs_;
    BufferHandle view_buffer_;
    BufferHandle frame_buffer_;
    BufferHandle instance_buffer_;
    BufferHandle emitter_buffer_;
    BufferHandle piece_indices_;
    DrawList list_;

    Image caustic_frames_ = make_caustic_frames();
    SheetTexture caustic_sheet_{gpu_, TextureFilter::nearest};
    SheetTexture bounce_sheet_{gpu_, TextureFilter::linear};
    SheetTexture decal_sheet_{gpu_, TextureFilter::nearest};
    SheetTexture text_sheet_{gpu_, TextureFilter::linear};
    SheetTexture overlay_atlas_{gpu_, TextureFilter::nearest};
};

}  // namespace tidefold
