#include "tidefold/render/water_passes.hpp"

#include <utility>

#include "tidefold/render/shadow_cache.hpp"

namespace tidefold {
namespace {

using Target = FrameGraph::Target;

/// The highest still thing over each point, seen from above. shaders/roofs.glsl reads it.
constexpr TextureSpec roofs_spec{Int2(384), Format::depth32};
constexpr float roofs_texels_per_m = 5;
/// It is drawn again once the rain's centre is this far from its own.
constexpr float roofs_slack_m = 8;
constexpr int roofs_binding = 7;

TextureHandle upload_wave_tile(Gpu& gpu) {
    const Image tile = make_wave_tile();
    const TextureHandle texture =
        gpu.create_texture({.size = tile.size, .wrap_u = TextureWrap::repeat, .wrap_v = TextureWrap::repeat});
    gpu.write_texture(texture, tile);
    return texture;
}

}  // namespace

WaterPasses::WaterPasses(Gpu& gpu, Canvas& canvas)
    : gpu_(gpu),
      canvas_(canvas),
      waves_(upload_wave_tile(gpu)),
      ripples_(gpu.create_texture({.size = Int2(RippleMap::size)})),
      roofs_(gpu.create_texture(roofs_spec)),
      roofs_uniforms_(gpu.create_buffer()) {}

WaterPasses::~WaterPasses() {
    for (const TextureHandle texture : {waves_, ripples_, roofs_}) gpu_.destroy(texture);
    gpu_.destroy(roofs_uniforms_);
}

void WaterPasses::begin(FrameGraph& graph, const Projection& camera, const RenderFrame& frame,
                        std::span<const Drawable> drawables) {
    const WaterFrame* water = frame.ambience.water;
    deep_ = frame.drain < 1;
    if (ripple_map_.paint(water != nullptr ? water->ripples : std::span<const Ripple>(), camera, !deep_)) {
        gpu_.write_texture(ripples_, ripple_map_.image());
    }
    pools_.build(camera, frame, ripple_map_.corner_m());
    strokes_.build(camera, frame);
    soaked_ = soaked_ground(camera, water != nullptr && deep_ ? water->showers : std::span<const Shower>());
    flooded_ = flooded_ground(pools_.tops());

    roofs_target_ = graph.import(roofs_, roofs_spec);
    if (std::exchange(roofs_revision_, frame.cached_shadows_revision) != frame.cached_shadows_revision) forget_roofs();
    if (strokes_.rains() || !soaked_.empty()) map_roofs(graph, camera, drawables);
    const Vec2 texel = Vec2(camera.focus.x, -camera.focus.z) * roofs_texels_per_m - roofs_centre_.value_or(Vec2(0));
    const auto size = static_cast<float>(roofs_spec.size.x);
    const Projection any = sun_projection(Mat3(1), Vec2(0), 1, 1);
    // From a place to the map, and from its depth to a height over the focus.
    const std::array uniforms{Vec4(texel / size + 0.5f, roofs_texels_per_m / size, -roofs_texels_per_m / size),
                              Vec4(1 / any.depth_per_m(), -any.far_m - camera.focus.y, 0, 0)};
    gpu_.write_buffer(roofs_uniforms_, std::as_bytes(std::span(uniforms)));
    gpu_.bind_uniforms(roofs_binding, roofs_uniforms_);
}

void WaterPasses::map_roofs(FrameGraph& graph, const Projection& camera, std::span<const Drawable> drawables) {
    const Vec3 middle = rain_centre(camera);
    const Vec2 wanted = glm::floor(Vec2(middle.x, -middle.z) * roofs_texels_per_m);
    if (roofs_centre_ && glm::distance(wanted, *roofs_centre_) < roofs_slack_m * roofs_texels_per_m) return;
    roofs_centre_ = wanted;
    const Mat3 looking_down({1, 0, 0}, {0, 0, -1}, {0, -1, 0});
    const Projection view = sun_projection(looking_down, wanted, roofs_spec.size.x, roofs_texels_per_m);
    graph.add_pass("roof shadows")
        .write(roofs_target_)
        .clear_depth()
        .guard_band(Canvas::guard_band)
        .draws([this, view, drawables] { canvas_.draw_shapes(view, Int2(0), drawables, {.casters = Shadow::cached}); });
}

void WaterPasses::add_soaking(FrameGraph& graph, Target& soft, Target depth) {
    if (soaked_.empty()) return;
    graph.add_pass("soak").read(depth).read(roofs_target_).write(soft).draws([this] {
        canvas_.draw_vertices(Program::soak, {.blend = Blend::add}, std::span<const SoakVertex>(soaked_));
    });
}

void WaterPasses::add_strokes(FrameGraph& graph, Target& shaded, const WaterInputs& inputs) {
    if (strokes_.spray().empty() && strokes_.arcs().empty()) return;
    Target depth = inputs.depth;
    graph.add_pass("rain")
        .read(roofs_target_)
        .read(inputs.cached_shadows)
        .write(shaded)
        .write(depth)
        .guard_band(Canvas::guard_band)
        .draws([this] {
            DrawState lines{.primitive = Primitive::lines, .blend = Blend::over, .depth = DepthTest::untouched};
            canvas_.draw_vertices(Program::rain, lines, strokes_.spray());
            lines.blend = Blend::replace;
            canvas_.draw_vertices(Program::rain, lines, strokes_.arcs());
        });
}

void WaterPasses::add_surfaces(FrameGraph& graph, Target& shaded, const WaterInputs& inputs) {
    // Flat, there is no veil, and a target of the same kind stands in.
    const std::array reads{inputs.depth,          inputs.dry,    inputs.marks,         deep_ ? inputs.veil : inputs.dry,
                           inputs.cached_shadows, inputs.clouds, graph.import(waves_), graph.import(ripples_),
                           roofs_target_};
    // The device drops what fails the depth test before it shades it, so only wet texels cost anything.
    const auto add = [&](std::string_view name, Target tested) -> FrameGraph::Pass& {
        FrameGraph::Pass& pass = graph.add_pass(name);
        for (const Target read : reads) pass.read(read);
        return pass.write(shaded).write(tested).guard_band(Canvas::guard_band);
    };
    Target puddles = inputs.puddles;
    if (deep_ && !flooded_.empty()) {
        // A puddle on the bed of a pool would be paid for, and then painted over.
        graph.add_pass("flooded")
            .read(inputs.depth)
            .read(roofs_target_)
            .write(puddles)
            .guard_band(Canvas::guard_band)
            .draws([this] {
                canvas_.draw_vertices(Program::soak, {.depth = DepthTest::nearer},
                                      std::span<const SoakVertex>(flooded_));
            });
    }
    if (deep_) {
        add("puddles", puddles).draws([this] {
            canvas_.draw_vertices(Program::water, {.depth = DepthTest::untouched}, pools_.puddles());
        });
    }
    if (pools_.sides().empty() && pools_.tops().empty()) return;
    add("pools", inputs.depth).draws([this] {
        // Flat, a side also veils the figures that wade in front of it.
        canvas_.draw_vertices(Program::water, {.depth = deep_ ? DepthTest::untouched : DepthTest::off}, pools_.sides());
        canvas_.draw_vertices(Program::water, {.depth = DepthTest::untouched}, pools_.tops());
    });
}

}  // namespace tidefold
