#include "tidefold/render/draw_list.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

namespace tidefold {
namespace {

/// What sways by less than this is drawn by the cheaper shader, at rest.
constexpr float least_sway_texels = 0.4f;
/// The wind is not worked out for what is this far outside the view.
constexpr float furthest_sway_m = 6;

/// Grass and cloth start to dither away this near the eye: see shaders/shape.vert.
constexpr float veiling_m = 2.2f;

enum class BackFaces : std::uint8_t { as_front, turned, section };

/// The byte that shaders/gbuffer.glsl reads back.
float layer_code(const Appearance& appearance) {
    constexpr float whole_play = 200;
    constexpr float codes_apart = 10;
    if (appearance.layer == Layer::world) return std::round(appearance.play * whole_play) / 255;
    const float code = whole_play + codes_apart * static_cast<float>(appearance.layer);
    if (appearance.layer != Layer::figure) return code / 255;
    const float dark = std::round(appearance.play);
    return (appearance.visibility < 1 ? code - 2 - dark : code + dark) / 255;
}

float remainder_code(Int2 remainder) {
    return static_cast<float>((remainder.x + 8) + 16 * (remainder.y + 8)) / 255;
}

/// `eye` is homogeneous, in the cluster's own space; its w is 0 for an orthographic view.
/// Returns about the cosine at which its most frontal face is seen, and 0 or less only if none can be.
float facing_of(const Cluster& cluster, const Vec4& eye) {
    const Vec3 low = cluster.bounds.min * eye.w - Vec3(eye);
    const Vec3 high = cluster.bounds.max * eye.w - Vec3(eye);
    const Bounds& normals = cluster.normals;
    const Vec3 least =
        glm::min(glm::min(normals.min * low, normals.min * high), glm::min(normals.max * low, normals.max * high));
    // Edge-on faces, of which a side view has many, draw nothing either.
    return std::min(-(least.x + least.y + least.z + 1e-5f) / (glm::length(low + high) / 2 + 1e-9f), 1.0f);
}

/// The camera keeps out of solids, but nothing keeps it out of what sways.
bool brushes_lens(const Cluster& cluster, const Bounds& seen, const Projection& projection) {
    const bool soft = cluster.kind == ClusterKind::blades || cluster.ripples;
    if (!soft || cluster.textured_material >= 0 || projection.orthographic()) return false;
    const Vec3 eye{0, 0, -1 / projection.convergence};
    return glm::distance(eye, glm::clamp(eye, seen.min, seen.max)) < veiling_m;
}

Painter painter_for(const Cluster& cluster, bool fades, bool sways) {
    if (cluster.kind == ClusterKind::leaves) return Painter::leaves;
    if (cluster.textured_material >= 0) return Painter::textured;
    if (fades) return Painter::fading;
    return sways ? Painter::swaying : Painter::plain;
}

Primitive primitive_of(ClusterKind kind) {
    if (kind == ClusterKind::leaves) return Primitive::points;
    return kind == ClusterKind::lines ? Primitive::lines : Primitive::triangles;
}

float mean_scale(const Mat4& transform) {
    const Mat3 turn(transform);
    return std::sqrt((length_squared(turn[0]) + length_squared(turn[1]) + length_squared(turn[2])) / 3);
}

bool is_surface(ClusterKind kind) {
    return kind <= ClusterKind::distant;
}

}  // namespace

void DrawList::build(const Projection& projection, std::span<const Drawable> drawables, const DrawRules& rules) {
    projection_ = projection;
    rules_ = rules;
    batches_.clear();
    records_.clear();
    find_candidates(drawables);
    if (rules.occlusion_culling) {
        occlusion_.reset(projection);
        for (const Candidate& candidate : candidates_) add_occluders(candidate);
    }
    for (const Candidate& candidate : candidates_) add_clusters(candidate);
    // By what a batch is, never by when it was first needed: culling must not change which of two equal depths wins.
    std::ranges::stable_sort(batches_, {}, [](const Batch& batch) {
        const BatchKey& key = batch.key;
        return std::tuple(key.painter, key.primitive, key.double_sided, key.mirrored, key.cut, key.model->vertices,
                          key.texture);
    });
}

void DrawList::find_candidates(std::span<const Drawable> drawables) {
    candidates_.clear();
    const Mat3 turn_to_view = glm::transpose(projection_.axes);
    for (const Drawable& drawable : drawables) {
        const bool wanted =
            rules_.casters ? drawable.appearance.shadow == rules_.casters : drawable.appearance.visibility > 0;
        if (!wanted || drawable.shape->bounds.empty()) continue;
        Mat4 to_view(turn_to_view * Mat3(drawable.transform));
        to_view[3] = Vec4(projection_.to_view(Vec3(drawable.transform[3])), 1);
        Candidate candidate{&drawable, rules_.casters ? Appearance{} : drawable.appearance, to_view,
                            drawable.shape->bounds.transformed(to_view)};
        if (!is_in_view(candidate)) continue;
        const Acuity acuity = acuity_of(candidate.seen, mean_scale(drawable.transform));
        if (too_faint(*drawable.shape, acuity)) continue;
        candidate.distant = stands_in(*drawable.shape, acuity);
        if (candidate.appearance.cut) {
            const Bounds box = drawable.shape->bounds.transformed(drawable.transform);
            const float middle_m = glm::dot(box.centre(), rules_.cut_axis);
            const float reach_m = glm::dot(box.size(), glm::abs(rules_.cut_axis)) / 2;
            if (middle_m + reach_m < rules_.cut_m) continue;
            candidate.cut_open = middle_m - reach_m < rules_.cut_m;
        }
        candidates_.push_back(candidate);
    }
    // Nearest first, so that less is painted over.
    std::ranges::sort(candidates_, {}, [](const Candidate& candidate) {
        return std::pair(candidate.seen.centre().z + candidate.appearance.push_m, candidate.drawable);
    });
}

/// Finds how it sways, since that may bring it into view.
bool DrawList::is_in_view(Candidate& candidate) const {
    const Drawable& drawable = *candidate.drawable;
    const float sway = drawable.shape->sway;
    if (rules_.wind != nullptr && sway > 0 && projection_.may_see(candidate.seen.padded(furthest_sway_m))) {
        candidate.swaying = swaying_of(*rules_.wind, rules_.time_s, drawable.appearance.sway, drawable.transform[3],
                                       drawable.shape->bounds.transformed(drawable.transform));
    }
    return projection_.may_see(candidate.seen.padded(sway * candidate.swaying.reach_m));
}

void DrawList::add_occluders(const Candidate& candidate) {
    if (candidate.appearance.visibility < 1 || candidate.cut_open) return;
    // Pushed in perspective, a plane's depth is no longer quite linear across the picture.
    if (candidate.appearance.push_m > 0 && !projection_.orthographic()) return;
    // A near plane far from the eye can slice off a surface and leave the occluder that lay inside it.
    const bool wide_near_plane = projection_.shrink_at(projection_.near_m) > 0.1f;
    if (wide_near_plane && candidate.seen.min.z < projection_.near_m) return;
    const bool mirrored = glm::determinant(Mat3(candidate.drawable->transform)) < 0;
    for (Occluder corners : candidate.drawable->shape->occluders) {
        for (Vec3& corner : corners) corner = transform_point(candidate.to_view, corner);
        if (mirrored) std::ranges::reverse(corners);
        occlusion_.add(corners, candidate.appearance.push_m);
    }
}

Acuity DrawList::acuity_of(const Bounds& seen, float scale) const {
    constexpr float longest_lead_m = 3;
    const float ahead_m = std::max(seen.min.z + std::min(seen.size().z / 4, longest_lead_m), projection_.near_m);
    const float shrink = projection_.shrink_at(ahead_m) +
                         std::max(ahead_m, 0.0f) * std::max(rules_.least_convergence - projection_.convergence, 0.0f);
    return {scale * projection_.texels_per_m / shrink, std::exp(-(ahead_m - projection_.near_m) * rules_.haze_per_m)};
}

bool DrawList::hidden(const Bounds& seen, float push_m) const {
    return !projection_.may_see(seen) || (rules_.occlusion_culling && occlusion_.hides(seen, push_m));
}

Placement DrawList::place(const Candidate& candidate) const {
    const Drawable& drawable = *candidate.drawable;
    const Vec3 origin(drawable.transform[3]);
    if (!rules_.snapping) return projection_.place_exactly(origin);
    if (projection_.orthographic()) return projection_.place_on_pinned_grid(origin, drawable.appearance.moves);

    // What stretches far in depth does not move as a whole, and rounding its middle would only shake its ends.
    const bool rigid = projection_.shrink_at(candidate.seen.min.z) > 0.3f * projection_.shrink_at(candidate.seen.max.z);
    if (!drawable.appearance.snaps || !rigid) return projection_.place_exactly(origin);
    // A figure's box changes with its pose.
    const bool by_origin = drawable.appearance.layer == Layer::figure;
    return projection_.place_by_anchor(
        origin, by_origin ? origin : transform_point(drawable.transform, drawable.shape->bounds.centre()));
}

void DrawList::add_clusters(const Candidate& candidate) {
    const Drawable& drawable = *candidate.drawable;
    const Appearance& appearance = candidate.appearance;
    const Mat3 turn(drawable.transform);
    const float volume = glm::determinant(turn);
    const float scale = mean_scale(drawable.transform);
    const Placement placement = place(candidate);
    InstanceRecord record{
        {Vec4(turn[0], placement.origin.x), Vec4(turn[1], placement.origin.y), Vec4(turn[2], placement.origin.z)},
        {placement.shift, 0, appearance.push_m},
        {remainder_code(placement.remainder), layer_code(appearance), appearance.visibility, 0},
        candidate.swaying.record};

    const Vec3 towards_eye = Vec3(0, 0, -1) - Vec3(candidate.to_view[3]) * projection_.convergence;
    // A shape that is scaled flat has no inverse, and is simply not culled by facing.
    const bool may_face_away = volume != 0 && !candidate.cut_open;
    const Vec4 eye(may_face_away ? glm::inverse(Mat3(candidate.to_view)) * towards_eye * scale : Vec3(0),
                   projection_.convergence * scale);

    for (const Cluster& cluster : drawable.shape->clusters) {
        const bool surface = is_surface(cluster.kind);
        if (surface && (cluster.kind == ClusterKind::distant) != candidate.distant) continue;
        if (rules_.casters && (cluster.kind == ClusterKind::lines || cluster.kind == ClusterKind::blades)) continue;
        if (rules_.casters && cluster.ripples) continue;
        const bool rigid = surface && cluster.sway == 0;
        const float facing = rigid && may_face_away && !cluster.double_sided ? facing_of(cluster, eye) : 1;
        if (facing <= 0) continue;

        const Bounds seen = cluster.bounds.transformed(candidate.to_view);
        const Acuity acuity = acuity_of(seen, scale);
        const Thinning thinning = thin(cluster, acuity, facing);
        const bool sways = cluster.sway * candidate.swaying.usual_m * acuity.texels_per_m > least_sway_texels * scale;
        const float grown_m =
            (thinning.growth - 1) * cluster.piece_size_m * scale + cluster.sway * candidate.swaying.reach_m;
        if (thinning.count == 0 || hidden(seen.padded(grown_m), appearance.push_m)) continue;

        BackFaces back_faces = surface ? BackFaces::turned : BackFaces::as_front;
        const bool solid = appearance.play > 0 || appearance.layer != Layer::world;
        if (surface && solid && candidate.cut_open && !cluster.double_sided) back_faces = BackFaces::section;
        record.marks.w = static_cast<float>(back_faces);
        record.shift_growth_push.z =
            cluster.kind == ClusterKind::leaves ? thinning.growth * scale : thinning.growth - 1;
        const bool textured = cluster.textured_material >= 0;
        const bool veils = brushes_lens(cluster, seen, projection_);
        record.marks.z = veils ? -appearance.visibility : appearance.visibility;
        add_range({painter_for(cluster, veils || appearance.visibility < 1, sways), primitive_of(cluster.kind),
                   cluster.double_sided || candidate.cut_open, volume < 0, candidate.cut_open, drawable.model,
                   textured ? drawable.model->material_textures[cluster.textured_material] : TextureHandle{}},
                  record, cluster.first, thinning.count);
    }
}

void DrawList::add_range(const BatchKey& key, const InstanceRecord& record, std::uint32_t first, std::uint32_t count) {
    if (records_.empty() || records_.back() != record) records_.push_back(record);
    const auto instance = static_cast<std::uint32_t>(records_.size() - 1);
    auto batch = std::ranges::find(batches_, key, &Batch::key);
    if (batch == batches_.end()) batch = batches_.insert(batch, {key});

    if (!batch->ranges.empty()) {
        DrawRange& last = batch->ranges.back();
        if (last.first_instance == instance && last.instances == 1 && last.first + last.count == first) {
            last.count += count;
            return;
        }
        if (last.first_instance + last.instances == instance && last.first == first && last.count == count) {
            ++last.instances;
            return;
        }
    }
    batch->ranges.push_back({first, count, instance});
}

FrameCounts DrawList::counts() const {
    FrameCounts counts;
    for (const Batch& batch : batches_) {
        counts.draws += batch.ranges.size();
        for (const DrawRange& range : batch.ranges) {
            const std::size_t vertices = std::size_t{range.count} * range.instances;
            if (batch.key.primitive == Primitive::triangles) counts.triangles += vertices / 3;
            if (batch.key.primitive == Primitive::points) counts.leaves += vertices;
        }
    }
    return counts;
}

}  // namespace tidefold
