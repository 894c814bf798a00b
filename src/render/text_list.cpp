#include "tidefold/render/text_list.hpp"

#include <algorithm>
#include <functional>

#include "tidefold/render/text_frame.hpp"
#include "tidefold/render/true_depth.hpp"

namespace tidefold {

std::vector<TextRecord> text_records(const RenderFrame& frame, const Projection& camera) {
    std::vector<TextRecord> records;
    if (frame.ambience.texts == nullptr || frame.ambience.texts->quads.empty()) return records;
    const LayerPushes layers = LayerPushes::of(frame);
    const DeepLook& look = frame.looks->deep;
    for (const TextQuad& quad : frame.ambience.texts->quads) {
        const Vec3 middle = quad.corner + (quad.across + quad.down) / 2.0f;
        const Vec3 corner = seen_among_shapes(camera, quad.corner);
        const Vec3 across = quad.across * camera.axes;
        const Vec3 down = quad.down * camera.axes;
        Bounds seen;
        for (const Vec3& offset : {Vec3(0), across, down, across + down}) seen.include(corner + offset);
        const Vec3 from_eye = corner * camera.convergence + Vec3(0, 0, 1);
        const bool faces_camera = glm::dot(glm::cross(down, across), from_eye) > 1e-4f;
        if (!faces_camera || !camera.may_see(seen) || glm::dot(middle, frame.cut_axis) < frame.cut_m) continue;

        const float hazy_m = std::max(seen.centre().z - camera.near_m - look.haze_start_m, 0.0f);
        const float clear = std::exp(-hazy_m * look.haze_per_m * (1 - frame.drain) * (quad.painted ? 1 : 0.5f));
        records.push_back({{corner, layers.nearest_m},
                           {across, quad.edge},
                           {down, quad.painted ? 1 : 0},
                           {quad.sheet_position, quad.sheet_size},
                           {quad.colour, quad.opacity * clear},
                           layers.pushes_m});
    }
    std::ranges::stable_sort(records, std::greater{}, [](const TextRecord& record) {
        return record.corner_nearest.z + (record.across_edge.z + record.down_painted.z) / 2;
    });
    return records;
}

}  // namespace tidefold
