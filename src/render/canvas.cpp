#include "tidefold/render/canvas.hpp"

#include <algorithm>

#include "tidefold/render/decal_frame.hpp"
#include "tidefold/render/text_frame.hpp"
#include "tidefold/render/text_list.hpp"

namespace tidefold {
namespace {

/// llvmpipe transforms vertices on the calling thread, and its other threads paint only what has been flushed.
constexpr std::size_t software_primitives_per_flush = 4500;

/// Of a picture whose colour is draining, as shaders/shade.vert numbers them. Each look is drawn only where it shows.
enum class DrainPart : std::uint8_t { disc = 1, outside, ring, outside_and_margin };

DrawRange vertices_of(DrainPart part) {
    constexpr std::uint32_t each = 6 * 16;
    return {.first = each * static_cast<std::uint32_t>(part), .count = each};
}

Program program_for(Painter painter, bool shadow) {
    switch (painter) {
        case Painter::leaves:
            return shadow ? Program::leaf_shadow : Program::leaf;
        case Painter::textured:
            return shadow ? Program::shape_textured_shadow : Program::shape_textured;
        case Painter::fading:
            return Program::shape_fading;
        case Painter::swaying:
            return Program::shape_swaying;
        case Painter::plain:
            break;
    }
    return shadow ? Program::shape_shadow : Program::shape;
}

}  // namespace

Canvas::Canvas(Gpu& gpu)
    : gpu_(gpu),
      primitives_per_flush_(gpu.is_software() ? software_primitives_per_flush
                                              : std::numeric_limits<std::size_t>::max()),
      view_buffer_(gpu.create_buffer()),
      frame_buffer_(gpu.create_buffer()),
      instance_buffer_(gpu.create_buffer()),
      emitter_buffer_(gpu.create_buffer()),
      piece_indices_(gpu.create_buffer()) {
    const std::vector<std::uint32_t> indices = ParticleList::piece_indices();
    gpu_.write_buffer(piece_indices_, std::as_bytes(std::span(indices)));
}

Canvas::~Canvas() {
    for (const ProgramHandle program : programs_) gpu_.destroy(program);
    for (const BufferHandle buffer : {view_buffer_, frame_buffer_, instance_buffer_, emitter_buffer_, piece_indices_})
        gpu_.destroy(buffer);
}

Result<> Canvas::compile(const SampleCounts& samples) {
    for (const ProgramSpec& spec : program_specs(samples, gpu_.is_software())) {
        const Result<ProgramHandle> program = gpu_.create_program(spec);
        if (!program) return fail(program.error());
        programs_.push_back(*program);
    }
    return {};
}

void Canvas::set_frame(const glsl::FrameUniforms& uniforms) {
    gpu_.write_buffer(frame_buffer_, std::as_bytes(std::span(&uniforms, 1)));
    gpu_.bind_uniforms(1, frame_buffer_);
}

FrameCounts Canvas::draw_shapes(const Projection& projection, Int2 corner, std::span<const Drawable> drawables,
                                const DrawRules& rules) {
    list_.build(projection, drawables, rules);
    const glsl::ViewUniforms view = view_uniforms(projection, corner, guard_band, rules.cut_axis, rules.cut_m);
    gpu_.write_buffer(view_buffer_, std::as_bytes(std::span(&view, 1)));
    gpu_.bind_uniforms(0, view_buffer_);
    gpu_.write_buffer(instance_buffer_, std::as_bytes(list_.records()));

    std::size_t waiting = 0;
    for (const auto& [key, ranges] : list_.batches()) {
        if (key.texture) gpu_.bind_texture(1, key.texture);
        const bool triangles = key.primitive == Primitive::triangles;
        const DrawState state{.program = handle_of(program_for(key.painter, rules.casters.has_value())),
                              .primitive = key.primitive,
                              .depth = DepthTest::nearer,
                              .cull_back_faces = triangles && !key.double_sided,
                              .mirrored = key.mirrored,
                              .cut = key.cut};
        const DrawBuffers buffers{key.model->vertices, triangles ? key.model->indices : BufferHandle{},
                                  instance_buffer_};
        auto undrawn = ranges.begin();
        for (auto range = ranges.begin(); range != ranges.end(); ++range) {
            waiting += std::size_t{range->count} * range->instances / (triangles ? 3 : 1);
            if (waiting < primitives_per_flush_) continue;
            gpu_.draw(state, buffers, {undrawn, range + 1});
            gpu_.flush();
            undrawn = range + 1;
            waiting = 0;
        }
        gpu_.draw(state, buffers, {undrawn, ranges.end()});
    }
    return list_.counts();
}

void Canvas::fill(Program program, DepthTest depth, std::uint32_t triangle) {
    const DrawRange corners{.first = 3 * triangle, .count = 3};
    gpu_.draw({.program = handle_of(program), .depth = depth}, {}, {&corners, 1});
}

void Canvas::fill_deep(Program program, float drain) {
    if (drain <= 0) return fill(program);
    const DrawRange outside = vertices_of(DrainPart::outside_and_margin);
    gpu_.draw({.program = handle_of(program)}, {}, {&outside, 1});
}

void Canvas::shade(float drain) {
    if (drain <= 0 || drain >= 1)
        return fill(drain <= 0 ? Program::shade_deep : Program::shade_flat, DepthTest::nearer);
    const auto draw = [this](DrainPart part, const DrawState& state) {
        const DrawRange range = vertices_of(part);
        gpu_.draw(state, {}, {&range, 1});
    };
    draw(DrainPart::disc, {.program = handle_of(Program::shade_flat), .depth = DepthTest::nearer});
    draw(DrainPart::outside, {.program = handle_of(Program::shade_deep), .depth = DepthTest::nearer});
    draw(DrainPart::ring, {.program = handle_of(Program::shade_flat), .blend = Blend::over});
}

template <typename Record>
void Canvas::draw_quads(Program program, Blend blend, const std::vector<Record>& records, DepthTest depth) {
    if (records.empty()) return;
    gpu_.write_buffer(instance_buffer_, std::as_bytes(std::span(records)));
    const DrawRange quads{.count = 6, .instances = static_cast<std::uint32_t>(records.size())};
    gpu_.draw({.program = handle_of(program), .blend = blend, .depth = depth}, {.instances = instance_buffer_},
              {&quads, 1});
}

void Canvas::draw_lamps(const Projection& camera, std::span<const Lamp> lamps, LampLight light) {
    const bool in_fog = light == LampLight::in_fog;
    draw_quads(in_fog ? Program::halo : Program::lamp, Blend::add, lamp_records(camera, lamps, light),
               in_fog ? DepthTest::untouched : DepthTest::further);
}

void Canvas::draw_bounce(const LightFrame& frame, const Projection& camera) {
    gpu_.bind_texture(3, bounce_sheet_.holding(*frame.sheet, frame.sheet_digest));
    draw_quads(Program::bounce, Blend::add, bounce_records(frame, camera), DepthTest::further);
}

void Canvas::draw_caustics(const std::vector<CastLightRecord>& records) {
    gpu_.bind_texture(3, caustic_sheet_.holding(caustic_frames_, 0));
    draw_quads(Program::caustic, Blend::add, records, DepthTest::further);
}

void Canvas::draw_particles(const ParticleList& list) {
    gpu_.write_buffer(instance_buffer_, std::as_bytes(list.records()));
    // What adds its light writes no depth, so it comes after all that does.
    for (const bool additive : {false, true}) {
        for (const ParticleBatch& batch : list.batches()) {
            const Emitter& emitter = *batch.emitter;
            if (emitter.additive != additive) continue;
            gpu_.write_buffer(emitter_buffer_, std::as_bytes(std::span(&batch.uniforms, 1)));
            gpu_.bind_uniforms(2, emitter_buffer_);
            const bool intricate = emitter.parent != Emitter::no_parent || emitter.jitter.strength > 0;
            gpu_.draw({.program = handle_of(intricate ? Program::particle_intricate : Program::particle),
                       .blend = additive ? Blend::add : Blend::replace,
                       .depth = additive ? DepthTest::untouched : DepthTest::nearer},
                      {.indices = piece_indices_, .instances = instance_buffer_}, batch.ranges);
        }
    }
    draw_vertices(Program::ribbon, {.depth = DepthTest::nearer}, list.ribbon_vertices());
}

void Canvas::draw_decals(const DecalFrame& frame, const std::vector<DecalRecord>& records) {
    gpu_.bind_texture(3, decal_sheet_.holding(*frame.sheet, frame.sheet_digest));
    draw_quads(Program::decal, Blend::over, records);
}

void Canvas::draw_texts(const RenderFrame& frame, const Projection& camera) {
    const std::vector<TextRecord> records = text_records(frame, camera);
    if (records.empty()) return;
    gpu_.bind_texture(4, text_sheet_.holding(*frame.ambience.texts->sheet, frame.ambience.texts->sheet_digest));
    draw_quads(Program::text, Blend::over, records);
}

void Canvas::draw_overlay(const Overlay& overlay) {
    if (overlay.quads.empty()) return;
    std::vector<OverlayRecord> records;
    records.reserve(overlay.quads.size());
    for (const OverlayQuad& quad : overlay.quads) {
        records.push_back(
            {{quad.position, quad.size}, {quad.atlas_position, quad.atlas_size}, Vec4(quad.colour) / 255.0f});
    }
    gpu_.bind_texture(0, overlay_atlas_.holding(*overlay.atlas, overlay.atlas_revision));
    draw_quads(Program::overlay, Blend::over, records);
}

}  // namespace tidefold
