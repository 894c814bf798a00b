#include "tidefold/geometry/generators/sheets.hpp"

namespace tidefold {

void add_sheet(const MeshBuilder& builder, Int2 cells, const std::function<Vec3(Vec2)>& place,
               const std::function<std::optional<Paint>(Int2)>& paint) {
    const auto corner = [&](int along, int across) { return place(Vec2(along, across) / Vec2(cells)); };
    for (int along = 0; along < cells.x; ++along) {
        for (int across = 0; across < cells.y; ++across) {
            const std::optional<Paint> painted = paint({along, across});
            if (!painted) continue;
            builder.quad(corner(along, across), corner(along + 1, across), corner(along + 1, across + 1),
                         corner(along, across + 1), *painted);
        }
    }
}

void fly_streamer(const Site& site, const Vec3& knot, Vec2 size, const Paint& paint) {
    const auto place = [&](Vec2 share) {
        const float breadth_m = size.y * (1 - 0.85f * share.x);
        // It twists as it goes, so that it shows from every side.
        const float below_m = size.y / 2 + 0.3f * size.x * square(share.x) + (share.y - 0.5f) * breadth_m;
        return knot + Vec3(-size.x * share.x, -below_m, (0.3f * size.x + (share.y - 0.5f) * breadth_m) * share.x);
    };
    const Int2 cells{glm::clamp(steps_in(size.x, 0.16f), 3, 10), 1};
    const auto weight = [&](const Vec3& point) {
        return cloth_weight(glm::min(0.3f + size.x * 0.6f, 1.0f), (knot.x - point.x) / size.x);
    };
    site.swaying(weight, [&] {
        const auto whole = [&paint](Int2) { return paint; };
        add_sheet(site.body(), cells, place, whole);
        add_sheet(site.body(), cells, [&](Vec2 share) { return place({share.x, 1 - share.y}); }, whole);
    });
}

}  // namespace tidefold
