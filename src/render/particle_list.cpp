#include "tidefold/render/particle_list.hpp"

#include <algorithm>
#include <array>

namespace tidefold {
namespace {

constexpr std::array<std::uint32_t, 6> quad_corners{0, 1, 2, 2, 1, 3};
/// Serial numbers and seeds travel as floats. shaders/flight.glsl wraps serial numbers by the same mask.
constexpr std::uint32_t exact_mask = 0xfffff;

template <typename Value>
float as_float(Value value) {
    return static_cast<float>(value);
}

glsl::FlightUniforms flight_uniforms(const ParticleEffect& effect, const Emitter& emitter) {
    return {.bursts = {as_float(emitter.count), emitter.rate > 0 ? 1 / emitter.rate : 0, as_float(emitter.along),
                       as_float(&emitter - effect.emitters.data())},
            .life_speed = {emitter.life_s, emitter.speed},
            .extent = {emitter.extent_m, as_float(emitter.shape)},
            .offset = {emitter.offset_m, as_float(emitter.even)},
            .heading = {glm::normalize(emitter.heading), cosine(emitter.spread)},
            .launch = {emitter.outward, emitter.inherit, as_float(emitter.faces_camera)},
            .pull = {emitter.wind * emitter.drag - world_up * emitter.gravity, emitter.drag},
            .stir = {emitter.noise_m, emitter.noise_rate, emitter.swirl, emitter.attraction},
            .ground = {as_float(emitter.ground), emitter.bounce, as_float(emitter.endless), emitter.arc}};
}

glsl::EmitterUniforms emitter_uniforms(const ParticleEffect& effect, const Emitter& emitter) {
    // Every sprite is |x|^n + |y|^n < 1.
    constexpr std::array exponents{2.0f, 1.0f, 8.0f, 0.5f, 2.0f, 6.0f};
    const float largest_m = std::max(std::ranges::max(emitter.keys, {}, &LifeKey::size_m).size_m, 1e-3f);
    glsl::EmitterUniforms uniforms{
        .own = flight_uniforms(effect, emitter),
        .root = flight_uniforms(effect, effect.root_of(emitter)),
        .sprite = {as_float(emitter.sprite), exponents[static_cast<std::size_t>(emitter.sprite)], emitter.aspect,
                   emitter.vary},
        .posture = {emitter.turn, emitter.spin, as_float(emitter.lies), emitter.nearer_m},
        .trail = {emitter.trail_s, as_float(emitter.trail_pieces),
                  emitter.least_texels > 1 ? emitter.least_texels / largest_m : 0,
                  as_float(emitter.parent != Emitter::no_parent)},
        .finish = {as_float(emitter.lit), as_float(emitter.reserved), as_float(emitter.outline), emitter.core},
        .manners = {as_float(emitter.in_view), as_float(emitter.yields), as_float(emitter.additive),
                    emitter.jitter.strength},
        .jitter = {emitter.jitter.on_position * (emitter.jitter.strength * Jitter::reach_s), Jitter::reach_s},
        .jitter_field = {emitter.jitter.frequency, emitter.jitter.scroll, 0, 0}};
    for (std::size_t index = 0; index < Emitter::most_keys; ++index) {
        const LifeKey& key = emitter.keys[std::min(index, emitter.keys.size() - 1)];
        uniforms.key_colours[index] = {key.colour, key.glow};
        uniforms.key_shapes[index] = {key.at, key.size_m, key.opacity, key.hollow};
    }
    return uniforms;
}

bool in_sight(const Projection& camera, const Emission& emission) {
    const float reach_m = emission.effect->reach_m() * emission.scale;
    if (reach_m == infinity || emission.velocity != Vec3(0)) return true;
    Bounds seen;
    seen.include(camera.to_view(emission.position));
    seen.include(camera.to_view(emission.position + emission.target));
    return glm::distance(emission.position, camera.focus) < emission.effect->seen_from_m &&
           camera.may_see(seen.padded(reach_m));
}

}  // namespace

void ParticleList::build(const Projection& camera, const ParticleFrame* frame) {
    batches_.clear();
    records_.clear();
    ribbon_vertices_.clear();
    pieces_ = pieces_left_out_ = 0;
    if (frame == nullptr) return;
    for (const Emission& emission : frame->emissions) {
        if (!in_sight(camera, emission)) continue;
        for (const Emitter& emitter : emission.effect->emitters) add(camera, emission, emitter);
    }
    for (const Ribbon& ribbon : frame->ribbons) add(camera, ribbon);
}

void ParticleList::add(const Projection& camera, const Emission& emission, const Emitter& emitter) {
    const ParticleEffect& effect = *emission.effect;
    const LiveBursts bursts = effect.live_bursts(emitter, emission.age_s, emission.stopped_s);
    const auto pieces = static_cast<std::uint32_t>(
        std::min(bursts.count * effect.pieces_per_burst(emitter), ParticleEffect::most_pieces));
    if (pieces == 0) return;
    if (pieces_ + pieces > ParticleFrame::most_pieces) {
        pieces_left_out_ += pieces;
        return;
    }
    pieces_ += pieces;

    auto batch = std::ranges::find(batches_, &emitter, &ParticleBatch::emitter);
    if (batch == batches_.end()) batch = batches_.insert(batch, {&emitter, emitter_uniforms(effect, emitter)});
    batch->ranges.push_back({.count = pieces * static_cast<std::uint32_t>(quad_corners.size()),
                             .first_instance = static_cast<std::uint32_t>(records_.size())});
    const std::int64_t serial = bursts.first * effect.root_of(emitter).count;
    records_.push_back({{emission.position - camera.focus, bursts.age_s},
                        Vec4(emission.target, emission.drop_m) / emission.scale,
                        {sine(emission.yaw), cosine(emission.yaw), emission.scale, emission.push_m},
                        {as_float(serial & exact_mask), as_float(emission.seed & exact_mask), 0, 0},
                        Vec4(emission.velocity, emission.gravity) / emission.scale,
                        Vec4(emission.tint, 1)});
}

void ParticleList::add(const Projection& camera, const Ribbon& ribbon) {
    const std::size_t last = ribbon.rungs.size() - 1;
    const auto outer_at = [&](std::size_t rung) { return camera.to_view(ribbon.rungs[rung].outer); };
    // The inner and the outer corner of the sheet, then those of its edge, which faces the camera.
    const auto corners_at = [&](std::size_t rung) {
        const float along = as_float(rung) / as_float(last);
        const Vec3 outer = outer_at(rung);
        const Vec3 inner = camera.to_view(ribbon.rungs[rung].inner);
        const Vec3 way = outer_at(std::min(rung + 1, last)) - outer_at(std::max<std::size_t>(rung, 1) - 1);
        Vec3 side = normalize_or({-way.y, way.x, 0}, world_up) * (ribbon.width_m * (1 - along * along));
        if (glm::dot(side, inner - outer) < 0) side = -side;
        const auto corner = [&](const Vec3& seen, float across) {
            return RibbonVertex{{seen, along}, {ribbon.colour, across}, Vec4(ribbon.worn)};
        };
        return std::array{corner(glm::mix(inner, outer, along), 0), corner(outer, 1), corner(outer + side, 0.45f),
                          corner(outer, 1)};
    };
    auto newer = corners_at(0);
    for (std::size_t rung = 1; rung <= last; ++rung) {
        const auto older = corners_at(rung);
        for (const std::size_t strip : {0U, 2U}) {
            for (const std::uint32_t corner : quad_corners) {
                ribbon_vertices_.push_back((corner < 2 ? newer : older)[strip + corner % 2]);
            }
        }
        newer = older;
    }
}

std::vector<std::uint32_t> ParticleList::piece_indices() {
    std::vector<std::uint32_t> indices;
    for (std::uint32_t piece = 0; piece < ParticleEffect::most_pieces; ++piece) {
        for (const std::uint32_t corner : quad_corners) indices.push_back(4 * piece + corner);
    }
    return indices;
}

}  // namespace tidefold
