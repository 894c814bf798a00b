#include "tidefold/render/decal_list.hpp"

#include <glm/exponential.hpp>
#include <glm/matrix.hpp>

#include "tidefold/render/decal_frame.hpp"
#include "tidefold/render/screen_box.hpp"
#include "tidefold/render/true_depth.hpp"

namespace tidefold {
namespace {

/// A decal fades out while its picture shrinks between these many texels across.
constexpr float whole_texels = 5;
constexpr float gone_texels = 3;
/// And between these many metres past the focus.
constexpr float whole_m = 45;
constexpr float gone_m = 60;

}  // namespace

std::vector<DecalRecord> decal_records(const RenderFrame& frame, const Projection& camera) {
    std::vector<DecalRecord> records;
    if (frame.ambience.decals == nullptr) return records;
    const LayerPushes layers = LayerPushes::of(frame);
    for (const DecalStamp& stamp : frame.ambience.decals->stamps) {
        Mat4 to_view = box_in_view(camera, stamp.box);
        const Bounds seen = Bounds{Vec3(-1), Vec3(1)}.transformed(to_view);
        if (!camera.may_see(seen)) continue;

        const Vec2 size_m = 2.0f * Vec2(glm::length(Vec3(stamp.box[0])), glm::length(Vec3(stamp.box[1])));
        const float texels =
            std::max(size_m.x, size_m.y) * camera.texels_per_m / camera.shrink_at(std::max(seen.min.z, 0.0f));
        const float opacity =
            stamp.opacity * ramp(gone_texels, whole_texels, texels) * ramp(gone_m, whole_m, seen.min.z);
        if (opacity <= 0) continue;

        to_view[3] = Vec4(seen_among_shapes(camera, Vec3(stamp.box[3])), 1);
        const Mat4 rows = glm::transpose(glm::inverse(to_view));
        const Vec2 density = Vec2(stamp.sheet_size) / size_m;
        records.push_back({corners_covered(camera, to_view),
                           {rows[0], rows[1], rows[2]},
                           {glm::normalize(Vec3(stamp.box[2])), cosine(stamp.steepest)},
                           {stamp.sheet_position, stamp.sheet_size},
                           {glm::sqrt(stamp.tint), opacity},
                           layers.pushes_m,
                           {layers.nearest_m, std::max(density.x, density.y), 0, 0}});
    }
    return records;
}

}  // namespace tidefold
