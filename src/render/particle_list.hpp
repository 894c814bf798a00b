#pragma once

#include <span>
#include <vector>

#include "tidefold/render/particles.hpp"
#include "tidefold/render/uniforms.hpp"

namespace tidefold {

/// What shaders/particle.vert knows of an emission.
struct EmissionRecord {
    Vec4 origin_age;   // from the camera's focus; the age of the first live burst
    Vec4 target_drop;  // before scaling
    Vec4 yaw_scale_push;
    Vec4 serial_seed;
    Vec4 velocity_gravity;
    Vec4 tint;
};

struct RibbonVertex {
    Vec4 seen_along;  // in view space; 0 at the newest rung and 1 at the oldest
    Vec4 colour_across;
    Vec4 worn;
};

/// Every emission of one emitter, which is one draw.
struct ParticleBatch {
    const Emitter* emitter = nullptr;
    glsl::EmitterUniforms uniforms{};
    std::vector<DrawRange> ranges;
};

/// Decides which particles a view draws. It never touches a single particle: that is the device's work.
class ParticleList {
public:
    void build(const Projection& camera, const ParticleFrame* frame);

    [[nodiscard]] bool empty() const { return batches_.empty() && ribbon_vertices_.empty(); }
    [[nodiscard]] std::span<const ParticleBatch> batches() const { return batches_; }
    [[nodiscard]] std::span<const EmissionRecord> records() const { return records_; }
    [[nodiscard]] std::span<const RibbonVertex> ribbon_vertices() const { return ribbon_vertices_; }
    [[nodiscard]] std::size_t pieces() const { return pieces_; }
    [[nodiscard]] std::size_t pieces_left_out() const { return pieces_left_out_; }

    /// Two triangles for each piece that one draw can have.
    [[nodiscard]] static std::vector<std::uint32_t> piece_indices();

private:
    void add(const Projection& camera, const Emission& emission, const Emitter& emitter);
    void add(const Projection& camera, const Ribbon& ribbon);

    std::vector<ParticleBatch> batches_;
    std::vector<EmissionRecord> records_;
    std::vector<RibbonVertex> ribbon_vertices_;
    std::size_t pieces_ = 0;
    std::size_t pieces_left_out_ = 0;
};

}  // namespace tidefold
