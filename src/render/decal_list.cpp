#include "tidefold/render/decal_list.hpp"

#include <glm/exponential.hpp>
#include <glm/matrix.hpp>

#include "tidefold/render/decal_frame.hpp"
#include "tidefold/render/true_depth.hpp"

namespace tidefold {
namespace {

/// A decal fades out while its picture shrinks between these many texels across.
constexpr float whole_texels = 5;
constexpr float gone_texels = 3;
/// And between these many metres past the focus.
constexpr float whole_m = 45;
constexpr float gone_m = 60;

/// Round the part of a cube that is past the near plane, in texels from the picture's centre.
Bounds texels_covered(const Projection& camera, const Mat4& to_view) {
    std::array<Vec3, 8> corners{};
    for (unsigned index = 0; index < corners.size(); ++index) {
        corners[index] = transform_point(to_view, Vec3(index & 1U, (index >> 1U) & 1U, index >> 2U) * 2.0f - 1.0f);
    }
    Bounds covered;
    const auto cover = [&](const Vec3& seen) {
        covered.include({Vec2(seen) * (camera.texels_per_m / camera.shrink_at(seen.z)), 0});
    };
    for (unsigned index = 0; index < corners.size(); ++index) {
        const Vec3& corner = corners[index];
        if (corner.z < camera.near_m) continue;
        cover(corner);
        for (const unsigned axis : {1U, 2U, 4U}) {
            const Vec3& other = corners[index ^ axis];
            if (other.z < camera.near_m) cover(glm::mix(corner, other, ramp(corner.z, other.z, camera.near_m)));
        }
    }
    return covered;
}

}  // namespace

std::vector<DecalRecord> decal_records(const RenderFrame& frame, const Projection& camera) {
    std::vector<DecalRecord> records;
    if (frame.ambience.decals == nullptr) return records;
    const LayerPushes layers = LayerPushes::of(frame);
    const Mat3 turn_to_view = glm::transpose(camera.axes);
    for (const DecalStamp& stamp : frame.ambience.decals->stamps) {
        Mat4 to_view(turn_to_view * Mat3(stamp.box));
        to_view[3] = Vec4(camera.to_view(Vec3(stamp.box[3])), 1);
        const Bounds seen = Bounds{Vec3(-1), Vec3(1)}.transformed(to_view);
        if (!camera.may_see(seen)) continue;

        const Vec2 size_m = 2.0f * Vec2(glm::length(Vec3(stamp.box[0])), glm::length(Vec3(stamp.box[1])));
        const float texels =
            std::max(size_m.x, size_m.y) * camera.texels_per_m / camera.shrink_at(std::max(seen.min.z, 0.0f));
        const float opacity =
            stamp.opacity * ramp(gone_texels, whole_texels, texels) * ramp(gone_m, whole_m, seen.min.z);
        if (opacity <= 0) continue;

        to_view[3] = Vec4(seen_among_shapes(camera, Vec3(stamp.box[3])), 1);
        // What it is cast on may have been snapped by half a texel.
        const Bounds covered = texels_covered(camera, to_view).padded(1);
        const Vec4 corners = Vec4(Vec2(covered.min), Vec2(covered.max)) * 2.0f / Vec4(camera.size, camera.size);
        const Mat4 rows = glm::transpose(glm::inverse(to_view));
        const Vec2 density = Vec2(stamp.sheet_size) / size_m;
        records.push_back({glm::clamp(corners, -1.0f, 1.0f),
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
