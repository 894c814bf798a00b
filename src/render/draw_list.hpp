#pragma once

#include <optional>
#include <vector>

#include "tidefold/render/model_store.hpp"
#include "tidefold/render/occlusion_buffer.hpp"
#include "tidefold/render/sway.hpp"
#include "tidefold/render/thinning.hpp"

namespace tidefold {

/// What the vertex shader knows of an object (see shaders/place.glsl).
struct InstanceRecord {
    std::array<Vec4, 3> columns{};  // of its turn and scale; the w components are its placement's origin
    Vec4 shift_growth_push{0};      // growth scales the leaves and widens the blades that thinning leaves
    Vec4 marks{0};                  // remainder, layer, visibility, what its back faces show
    SwayRecord sway;

    friend bool operator==(const InstanceRecord&, const InstanceRecord&) = default;
};

/// Which shader a batch needs. Dearer ones come later, to be hidden by what is already drawn.
enum class Painter : std::uint8_t { plain, swaying, leaves, fading, textured };

struct BatchKey {
    Painter painter = Painter::plain;
    Primitive primitive = Primitive::triangles;
    bool double_sided = false;
    bool mirrored = false;
    bool cut = false;
    const StoredModel* model = nullptr;
    TextureHandle texture;

    friend bool operator==(const BatchKey&, const BatchKey&) = default;
};

struct Batch {
    BatchKey key;
    std::vector<DrawRange> ranges;
};

struct DrawRules {
    std::optional<Shadow> casters;  // for a shadow map: only these, whole and where they really are
    bool snapping = false;
    bool occlusion_culling = false;
    float haze_per_m = 0;
    float least_convergence = 0;  // detail thins with depth at least as it would through such a lens
    Vec3 cut_axis{0, 0, -1};
    float cut_m = -infinity;
    const WindFrame* wind = nullptr;
    float time_s = 0;
};

/// Decides what one view draws: culls by frustum, facing and occluders, thins by distance, snaps and batches.
class DrawList {
public:
    void build(const Projection& projection, std::span<const Drawable> drawables, const DrawRules& rules);

    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }
    [[nodiscard]] std::span<const InstanceRecord> records() const { return records_; }
    [[nodiscard]] FrameCounts counts() const;

private:
    struct Candidate {
        const Drawable* drawable = nullptr;
        Appearance appearance;
        Mat4 to_view{1};
        Bounds seen;
        bool cut_open = false;
        bool distant = false;
        Swaying swaying;
    };

    void find_candidates(std::span<const Drawable> drawables);
    [[nodiscard]] bool is_in_view(Candidate& candidate) const;
    void add_occluders(const Candidate& candidate);
    void add_clusters(const Candidate& candidate);
    [[nodiscard]] Acuity acuity_of(const Bounds& seen, float scale) const;
    [[nodiscard]] bool hidden(const Bounds& seen, float push_m) const;
    [[nodiscard]] Placement place(const Candidate& candidate) const;
    void add_range(const BatchKey& key, const InstanceRecord& record, std::uint32_t first, std::uint32_t count);

    Projection projection_;
    DrawRules rules_;
    OcclusionBuffer occlusion_;
    std::vector<Candidate> candidates_;
    std::vector<Batch> batches_;
    std::vector<InstanceRecord> records_;
};

}  // namespace tidefold
