#include "tidefold/render/passes.hpp"

#include "tidefold/render/fog_uniforms.hpp"

namespace tidefold {
namespace {

using Target = FrameGraph::Target;

struct GBuffer {
    Target base;
    Target facing;
    Target marks;
    Target depth;
};

/// What only the deep look reads.
struct DeepInputs {
    Target cached_shadows;
    Target moving_shadows;
    Target soft;
    Target smoothed;
    Target veil;
    Target lamps;
};

class Passes {
public:
    Passes(FrameGraph& graph, const PassInputs& inputs) : graph_(graph), in_(inputs) {}

    Target cached_shadows(Target map, bool needed) {
        for (const ShadowCache::Tile& tile : in_.stale_shadow_tiles) {
            if (tile.needed != needed) continue;
            shadow_pass("cached shadows", map, tile.projection, tile.area, Shadow::cached);
        }
        return map;
    }

    Target moving_shadows() {
        const Projection& view = in_.moving_shadow_view;
        Target map = graph_.create({view.size, Format::depth32});
        shadow_pass("moving shadows", map, view, {Int2(0), view.size}, Shadow::moving);
        return map;
    }

    GBuffer gbuffer(Target clouds) {
        GBuffer buffer{colour_target(), colour_target(), colour_target(),
                       graph_.create({in_.camera.size, Format::depth32})};
        graph_.add_pass("gbuffer")
            .read(clouds)
            .write(buffer.base)
            .write(buffer.facing)
            .write(buffer.marks)
            .write(buffer.depth)
            .clear_depth()
            .guard_band(Canvas::guard_band)
            .draws([&in = in_] {
                in.counts = in.canvas.draw_shapes(in.camera, Int2(0), in.drawables, in.camera_rules);
                in.canvas.fill(Program::sky, DepthTest::untouched);
            });
        return buffer;
    }

    void decals(GBuffer& buffer) {
        std::vector<DecalRecord> seen = decal_records(in_.frame, in_.camera);
        if (seen.empty()) return;
        FrameGraph::Pass& pass = graph_.add_pass("decals").read(buffer.depth).read(buffer.facing).read(buffer.marks);
        pass.write(buffer.base).draws([&in = in_, records = std::move(seen)] {
            in.canvas.draw_decals(*in.frame.ambience.decals, records);
        });
    }

    Target lamps(const GBuffer& buffer, Target smoothed) {
        const LightFrame* cast = in_.frame.ambience.light;
        const bool bounces = cast != nullptr && cast->sheet != nullptr;
        // In eight bits, light as dim and even as bounce light would come in rings.
        Target light = graph_.create({in_.camera.size, bounces ? Format::rgba16 : Format::rgba8});
        const auto add = [&](std::string_view name) -> FrameGraph::Pass& {
            Target tested = buffer.depth;
            return graph_.add_pass(name).read(buffer.depth).read(buffer.facing).write(light).write(tested);
        };
        add("lamps").clear_colours().draws([&in = in_] { in.canvas.draw_lamps(in.camera, in.frame.lamps); });
        if (bounces) add("bounce").draws([&in = in_, cast] { in.canvas.draw_bounce(*cast, in.camera); });
        std::vector<CastLightRecord> seen;
        if (cast != nullptr) seen = caustic_records(*cast, in_.camera, in_.frame.time_s);
        if (seen.empty()) return light;
        add("caustics").read(smoothed).draws([&in = in_, records = std::move(seen)] {
            in.canvas.draw_caustics(records);
        });
        return light;
    }

    void soften(DeepInputs& lighting, const GBuffer& buffer) {
        lighting.soft = colour_target(2, TextureFilter::linear);
        Target rough_veil = colour_target(2);
        graph_.add_pass("soft")
            .read(buffer.depth)
            .read(buffer.facing)
            .read(lighting.cached_shadows)
            .write(lighting.soft)
            .write(rough_veil)
            .clear_colours()
            .draws([&in = in_] { in.canvas.fill_deep(Program::soft, in.frame.drain); });
        in_.water.add_soaking(graph_, lighting.soft, buffer.depth);
        lighting.smoothed = colour_target(2);
        lighting.veil = colour_target(2);
        graph_.add_pass("smooth")
            .read(lighting.soft)
            .read(rough_veil)
            .read(buffer.depth)
            .read(buffer.facing)
            .write(lighting.smoothed)
            .write(lighting.veil)
            .clear_colours()
            .draws([&in = in_] { in.canvas.fill_deep(Program::smooth, in.frame.drain); });
    }

    void halos(Target& shaded, const GBuffer& buffer) {
        std::vector<Lamp> glowing = lamp_halos(in_.frame, in_.camera);
        if (glowing.empty()) return;
        Target tested = buffer.depth;
        graph_.add_pass("halos")
            .read(buffer.depth)
            .write(shaded)
            .write(tested)
            .draws(
                [&in = in_, lamps = std::move(glowing)] { in.canvas.draw_lamps(in.camera, lamps, LampLight::in_fog); });
    }

    Target filter(std::string_view name, Program program, const std::vector<Target>& reads, int divisor = 1,
                  TextureFilter read_by = TextureFilter::linear, std::uint32_t job = 0) {
        Target result = colour_target(divisor, read_by);
        FrameGraph::Pass& pass = graph_.add_pass(name);
        for (const Target read : reads) pass.read(read);
        pass.write(result).draws([&in = in_, program, job] { in.canvas.fill(program, DepthTest::off, job); });
        return result;
    }

    /// Besides the picture, it leaves `water` a copy of that and where the puddles are.
    Target shade(const std::vector<Target>& reads, WaterInputs& water) {
        Target shaded = colour_target(1, TextureFilter::linear);
        water.dry = colour_target();
        water.puddles = graph_.create({in_.camera.size, Format::depth32});
        FrameGraph::Pass& pass = graph_.add_pass("shade");
        for (const Target read : reads) pass.read(read);
        pass.write(shaded).write(water.dry).write(water.puddles).clear_depth().draws([&in = in_] {
            in.canvas.shade(in.frame.drain);
        });
        return shaded;
    }

    /// They write depth and the remainder too, so they need no sorting and move as finely as all else.
    void particles(Target& shaded, GBuffer& buffer, Target cached_shadows, Target moving_shadows) {
        graph_.add_pass("particles")
            .read(cached_shadows)
            .read(moving_shadows)
            .write(shaded)
            .write(buffer.marks)
            .write(buffer.depth)
            .guard_band(Canvas::guard_band)
            .draws([&in = in_] { in.canvas.draw_particles(in.particles); });
    }

    Target present(Target graded, const GBuffer& buffer, Target window) {
        FrameGraph::Pass& pass = graph_.add_pass("present").read(graded);
        pass.read(buffer.depth).read(buffer.base).read(buffer.marks).write(window).draws([&in = in_] {
            in.canvas.fill(Program::present);
            in.canvas.draw_texts(in.frame, in.camera);
            if (in.frame.overlay != nullptr) in.canvas.draw_overlay(*in.frame.overlay);
        });
        return window;
    }

private:
    Target colour_target(int divisor = 1, TextureFilter read_by = TextureFilter::nearest) {
        return graph_.create({(in_.camera.size + divisor - 1) / divisor, Format::rgba8, read_by});
    }

    void shadow_pass(std::string_view name, Target& map, const Projection& view, const Area& area, Shadow casters) {
        graph_.add_pass(name)
            .write(map)
            .within(area)
            .clear_depth()
            .guard_band(Canvas::guard_band)
            .draws([&in = in_, &view, area, casters] {
                in.canvas.draw_shapes(view, area.corner, in.drawables, {.casters = casters});
            });
    }

    FrameGraph& graph_;
    const PassInputs& in_;
};

}  // namespace

FrameResults add_passes(FrameGraph& graph, const PassInputs& inputs, LastingTargets lasting) {
    Passes passes(graph, inputs);
    DeepInputs lighting;
    // The sun's views come first and last: every pass from the G-buffer's to the window's keeps the camera's view.
    lighting.cached_shadows = passes.cached_shadows(lasting.cached_shadows, true);
    lighting.moving_shadows = passes.moving_shadows();
    inputs.water.begin(graph, inputs.camera, inputs.frame, inputs.drawables);
    GBuffer buffer = passes.gbuffer(lasting.clouds);
    passes.decals(buffer);
    passes.soften(lighting, buffer);
    lighting.lamps = passes.lamps(buffer, lighting.smoothed);

    const bool deep = inputs.frame.drain < 1;
    const bool flat = inputs.frame.drain > 0;
    std::vector shade_reads{buffer.depth, buffer.facing,     buffer.base,
                            buffer.marks, lasting.materials, lasting.patterns};
    if (deep) {
        shade_reads.insert(shade_reads.end(), {lighting.cached_shadows, lighting.moving_shadows, lighting.smoothed,
                                               lighting.lamps, lighting.veil});
    }
    WaterInputs water{buffer.depth, buffer.marks, lighting.veil, lighting.cached_shadows, lasting.clouds};
    Target shaded = passes.shade(shade_reads, water);
    inputs.water.add_surfaces(graph, shaded, water);
    inputs.water.add_strokes(graph, shaded, water);
    passes.halos(shaded, buffer);
    if (!inputs.particles.empty()) {
        // Flat, what they read of the shadows goes unused, so the map that is always there stands in for both.
        passes.particles(shaded, buffer, lighting.cached_shadows,
                         deep ? lighting.moving_shadows : lighting.cached_shadows);
    }

    const Target glow = passes.filter("glow", Program::bloom, {shaded}, 4);
    const Target bloom = passes.filter("bloom", Program::bloom, {glow}, 4, TextureFilter::nearest, 1);
    const Target graded = passes.filter("grade", deep && flat ? Program::grade_both : Program::grade,
                                        {shaded, bloom, buffer.depth, buffer.marks}, 1, TextureFilter::nearest);
    const Target window = passes.present(graded, buffer, lasting.window);
    // On llvmpipe, a tile for a later frame is then transformed while the window is being painted.
    return {window, passes.cached_shadows(lighting.cached_shadows, false)};
}

}  // namespace tidefold
