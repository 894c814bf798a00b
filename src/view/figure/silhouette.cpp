#include "tidefold/view/figure/silhouette.hpp"

#include <algorithm>

namespace tidefold {

Image draw_silhouette(const Figure& figure, const Viewpoint& viewpoint, Int2 size) {
    Image image(size, {226, 222, 210, 255});
    const Mesh& mesh = *figure.mesh;
    const Vec2 middle = Vec2(size) / 2.0f;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        std::array<Vec2, 3> corners;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec3 point = figure.position + mesh.vertices[mesh.indices[first + corner]].position;
            corners[corner] = middle + viewpoint.on_screen(point) * Vec2(middle.y, -middle.y);
        }
        const auto [a, b, c] = corners;
        const Int2 least(glm::clamp(glm::min(a, glm::min(b, c)), Vec2(0), Vec2(size)));
        const Int2 most(glm::clamp(glm::max(a, glm::max(b, c)), Vec2(0), Vec2(size - 1)));
        for (int y = least.y; y <= most.y; ++y) {
            for (int x = least.x; x <= most.x; ++x) {
                const Vec2 texel = Vec2(x, y) + 0.5f;
                const auto side = [texel](Vec2 from, Vec2 to) {
                    return (to.x - from.x) * (texel.y - from.y) - (to.y - from.y) * (texel.x - from.x);
                };
                const auto [lowest, highest] = std::minmax({side(a, b), side(b, c), side(c, a)});
                if ((lowest >= 0) != (highest <= 0)) image.at(x, y) = silhouette_ink;
            }
        }
    }
    return image;
}

}  // namespace tidefold
