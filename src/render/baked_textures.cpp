#include "tidefold/render/baked_textures.hpp"

#include <algorithm>

#include "tidefold/core/noise.hpp"
#include "tidefold/geometry/patterns.hpp"

namespace tidefold {
namespace {

constexpr int pattern_levels = 4;

Image halved(const Image& image) {
    Image half(image.size / 2);
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            glm::ivec4 sum(2);
            for (int corner = 0; corner < 4; ++corner) sum += image.at(2 * x + corner % 2, 2 * y + corner / 2);
            half.at(x, y) = sum / 4;
        }
    }
    return half;
}

}  // namespace

Image make_pattern_atlas() {
    const auto count = static_cast<int>(pattern_names().size());
    Image atlas({2 * pattern_size, count * pattern_size});
    for (int pattern = 0; pattern < count; ++pattern) {
        Image tile = make_pattern(pattern);
        for (int level = 0; level < pattern_levels; ++level) {
            const int left = 2 * (pattern_size - tile.size.x);
            for (int y = 0; y < tile.size.y; ++y) {
                std::copy_n(&tile.at(0, y), tile.size.x, &atlas.at(left, pattern * pattern_size + y));
            }
            tile = halved(tile);
        }
    }
    return atlas;
}

Image make_cloud_tile() {
    constexpr int size = 128;
    constexpr int billows = 16;
    Image tile(Int2{size});
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            const Vec2 point = Vec2(x, y) * (static_cast<float>(billows) / size);
            tile.at(x, y) = Rgba(static_cast<std::uint8_t>(255 * layered_noise(point, 3, 3, Int2(billows))));
        }
    }
    return tile;
}

}  // namespace tidefold
