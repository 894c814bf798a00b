#include "tidefold/render/soak_list.hpp"

#include <algorithm>

namespace tidefold {

std::vector<SoakVertex> soaked_ground(const Projection& camera, std::span<const Shower> showers) {
    constexpr float seen_m = 50;
    std::vector<SoakVertex> vertices;
    for (const Shower& shower : showers) {
        const Bounds box = shower.bounds();
        const bool everywhere = shower.size.x == infinity;
        const Vec3 half = everywhere ? Vec3(1e6f) : shower.size / 2.0f;
        const Vec3 centre = transform_point(shower.transform, {0, everywhere ? 0 : half.y, 0}) - camera.focus;
        const Vec3 along(shower.transform[0]);
        const Vec3 stretch(glm::length(along), shower.transform[1].y, glm::length(Vec3(shower.transform[2])));
        const Vec3 way = normalize_or(horizontal(along), {1, 0, 0});
        // From afar it dries out by degrees, so that it does not come into view all at once.
        const Vec3 gap = glm::abs(camera.focus - glm::clamp(camera.focus, box.min, box.max));
        const float soaked = shower.soaked * ramp(seen_m, seen_m / 2, std::max({gap.x, gap.y, gap.z}));
        if (soaked <= 0) continue;
        vertices.insert(vertices.end(), 3,
                        {{centre, soaked}, {half * stretch, 1 / shower.fade_m}, {way.x, way.z, 0, 0}});
    }
    return vertices;
}

std::vector<SoakVertex> flooded_ground(std::span<const WaterVertex> tops) {
    // Far water covers too few puddles to repay a pass.
    constexpr float near_m = 12;
    std::vector<SoakVertex> vertices;
    for (std::size_t first = 0; first + 2 < tops.size(); first += 3) {
        const auto corners = tops.subspan(first, 3);
        Bounds seen;
        for (const WaterVertex& corner : corners) seen.include(Vec3(corner.seen_push));
        // Water that is fading shows what is under it.
        const Vec4& state = corners[0].top_visibility_beat;
        if (state.y < 1 || state.x < -near_m / 3 || !seen.padded(near_m).contains(Vec3(0))) continue;
        for (const WaterVertex& corner : corners) vertices.push_back({{Vec3(corner.seen_push), 0}, Vec4(0), Vec4(0)});
    }
    return vertices;
}

}  // namespace tidefold
