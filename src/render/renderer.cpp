#include "tidefold/render/renderer.hpp"

#include "tidefold/render/passes.hpp"
#include "tidefold/render/warm_up.hpp"

namespace tidefold {
namespace {

struct QualityLevel {
    int texel_rows = 0;
    int cached_shadow_texels_per_m = 0;
    int moving_shadow_size = 0;
    SampleCounts samples;
};

constexpr QualityLevel low_quality{240, 16, 512, {}};
constexpr QualityLevel high_quality{360, 24, 1024, {.occlusion = 10, .wide_occlusion = 20, .shafts = 20, .mirror = 32}};
/// Midway through a fold, a long lens looks far down the level, too briefly for its detail to be seen.
constexpr float folding_convergence = 0.25f;
constexpr float moving_shadow_width_m = 25.6f;

/// The eye stays where it is, so a shake cannot put it through a wall.
Viewpoint shaken(const RenderFrame& frame, const TexelGrid& grid) {
    Viewpoint viewpoint = frame.viewpoint;
    Vec2 shift_m = frame.shake * viewpoint.half_height_m;
    if (viewpoint.convergence == 0) {
        const float texels_per_m = Projection::of(viewpoint, grid).texels_per_m;
        shift_m = glm::round(shift_m * texels_per_m) / texels_per_m;
    }
    viewpoint.focus += viewpoint.axes() * Vec3(shift_m, 0);
    viewpoint.yaw -= shift_m.x * viewpoint.convergence;
    viewpoint.pitch += shift_m.y * viewpoint.convergence;
    return viewpoint;
}

}  // namespace

struct Renderer::State {
    State(Gpu& device, const RendererSettings& chosen)
        : gpu(device),
          settings(chosen),
          quality(chosen.quality == Quality::high ? high_quality : low_quality),
          canvas(device),
          models(device),
          pool(device),
          shadow_cache(quality.cached_shadow_texels_per_m),
          cached_shadows(pool.acquire(shadow_cache.spec())) {}

    void resize(Int2 window_size) {
        if (window_size == grid.window && (picture || !settings.offscreen)) return;
        grid = TexelGrid::covering(window_size, settings.texel_rows > 0 ? settings.texel_rows : quality.texel_rows);
        if (picture) pool.release(picture);
        pool.trim();
        if (settings.offscreen) picture = pool.acquire({.size = window_size});
    }

    [[nodiscard]] ShadowViews shadow_views(const Mat3& sun, const Vec3& focus) const {
        const float moving_texels_per_m = static_cast<float>(quality.moving_shadow_size) / moving_shadow_width_m;
        const Vec2 centre = glm::floor(Vec2(focus * sun) * moving_texels_per_m);
        return {sun_projection(sun, Vec2(0), shadow_cache.spec().size.x,
                               static_cast<float>(quality.cached_shadow_texels_per_m)),
                sun_projection(sun, centre, quality.moving_shadow_size, moving_texels_per_m)};
    }

    Gpu& gpu;
    RendererSettings settings;
    QualityLevel quality;
    Canvas canvas;
    ModelStore models;
    TargetPool pool;
    ShadowCache shadow_cache;
    TextureHandle cached_shadows;
    TextureHandle picture;  // null when drawing to the window
    TexelGrid grid;
    ParticleList particles;
    WaterPasses water{gpu, canvas};
    FrameCounts counts;
    PassObserver observer;
};

Renderer::Renderer(std::unique_ptr<State> state) : state_(std::move(state)) {}
Renderer::~Renderer() = default;

Result<std::unique_ptr<Renderer>> Renderer::create(Gpu& gpu, const RendererSettings& settings) {
    auto state = std::make_unique<State>(gpu, settings);
    if (const Result<> compiled = state->canvas.compile(state->quality.samples); !compiled)
        return fail(compiled.error());
    std::unique_ptr<Renderer> renderer(new Renderer(std::move(state)));
    warm_up(*renderer);
    return renderer;
}

ModelHandle Renderer::add_model(const Model& model) {
    state_->shadow_cache.forget();
    state_->water.forget_roofs();
    return state_->models.add(model);
}

void Renderer::remove_model(ModelHandle model) {
    state_->shadow_cache.forget();
    state_->water.forget_roofs();
    state_->models.remove(model);
}

void Renderer::draw(const RenderFrame& frame) {
    State& state = *state_;
    state.resize(glm::max(frame.window_size, 1));
    const Projection camera = Projection::of(shaken(frame, state.grid), state.grid);
    state.particles.build(camera, frame.particles);
    const Mat3 sun = sun_axes(frame.looks->deep);
    const ShadowViews shadows = state.shadow_views(sun, camera.focus);
    state.canvas.set_frame(frame_uniforms(frame, state.grid, camera, shadows));

    const bool draining = frame.drain > 0 && frame.drain < 1;
    const PassInputs inputs{
        .frame = frame,
        .canvas = state.canvas,
        .camera = camera,
        .camera_rules = {.snapping = state.settings.snapping,
                         .occlusion_culling = state.settings.occlusion_culling,
                         .haze_per_m = frame.drain < 1 ? frame.looks->deep.haze_per_m : 0,
                         .least_convergence = draining ? folding_convergence * std::min(0.5f + frame.drain, 1.0f) : 0,
                         .cut_axis = frame.cut_axis,
                         .cut_m = frame.cut_m,
                         .wind = frame.ambience.wind,
                         .time_s = frame.time_s},
        .drawables = state.models.gather(frame),
        .stale_shadow_tiles =
            state.shadow_cache.stale_tiles(sun, camera.focus, frame.cached_shadows_revision, draining),
        .moving_shadow_view = shadows.moving,
        .particles = state.particles,
        .water = state.water,
        .counts = state.counts};
    FrameGraph graph;
    const FrameResults results =
        add_passes(graph, inputs,
                   {.materials = graph.import(state.models.materials()),
                    .patterns = graph.import(state.models.patterns()),
                    .clouds = graph.import(state.models.clouds()),
                    .cached_shadows = graph.import(state.cached_shadows, state.shadow_cache.spec()),
                    .window = graph.import(state.picture, {.size = state.grid.window})});
    // The cache keeps up while the world is flat, or unfolding after a long walk would have to draw it all at once.
    graph.run(state.gpu, state.pool, {results.window, results.cached_shadows}, state.observer);
    state.counts.particles = state.particles.pieces();
    state.counts.particles_left_out = state.particles.pieces_left_out();
}

Image Renderer::picture() {
    return state_->gpu.read_texture(state_->picture, state_->grid.window);
}

FrameCounts Renderer::counts() const {
    return state_->counts;
}

void Renderer::observe_passes(PassObserver observer) {
    state_->observer = std::move(observer);
}

}  // namespace tidefold
