#include "tidefold/render/true_depth.hpp"

#include <algorithm>
#include <array>

namespace tidefold {

LayerPushes LayerPushes::of(const RenderFrame& frame) {
    if (frame.drain < 1) return {};
    constexpr float slack_m = 2;
    std::array<float, 4> greatest{};
    for (const Instance& instance : frame.instances) {
        const float push_m = instance.appearance.push_m;
        if (push_m <= greatest[0] || std::ranges::count(greatest, push_m) > 0) continue;
        greatest[0] = push_m;
        std::ranges::sort(greatest);
    }
    const float cut_m = frame.cut_m - glm::dot(frame.viewpoint.focus, frame.cut_axis);
    return {{greatest[0], greatest[1], greatest[2], greatest[3]}, std::max(cut_m, frame.viewpoint.near_m) - slack_m};
}

Vec3 seen_among_shapes(const Projection& camera, const Vec3& point) {
    if (!camera.orthographic()) return camera.to_view(point);
    const Placement placement = camera.place_on_pinned_grid(point, false);
    const Vec2 texels = Vec2(placement.origin) + Vec2(placement.remainder) / static_cast<float>(camera.scale);
    return {texels / camera.texels_per_m, placement.origin.z};
}

}  // namespace tidefold
