#include "tidefold/render/decal_frame.hpp"

#include <array>

namespace tidefold {
namespace {

constexpr std::array dots_per_copy{1, 2, 4, 8};

/// Of the square of `side` dots at `corner`. Clear dots give no colour, or edges would darken.
Rgba mean_of(const Image& picture, Int2 corner, int side) {
    const Int2 end = glm::min(corner + side, picture.size);
    Vec4 sum{0};
    for (int y = corner.y; y < end.y; ++y) {
        for (int x = corner.x; x < end.x; ++x) {
            const Vec4 dot = Vec4(picture.at(x, y)) / 255.0f;
            sum += Vec4(Vec3(dot) * (0.86f + 0.14f * Vec3(dot)) * dot.a, dot.a);
        }
    }
    if (sum.a == 0) return Rgba(0);
    const Int2 held = end - corner;
    return {Vec4(Vec3(sum) / sum.a, sum.a / static_cast<float>(held.x * held.y)) * 255.0f + 0.5f};
}

}  // namespace

Image with_coarser_copies(const Image& picture) {
    int width = 0;
    for (const int side : dots_per_copy) width += (picture.size.x + side - 1) / side;
    Image copies({width, picture.size.y});
    int left = 0;
    for (const int side : dots_per_copy) {
        const Int2 size = (picture.size + side - 1) / side;
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) copies.at(left + x, y) = mean_of(picture, Int2(x, y) * side, side);
        }
        left += size.x;
    }
    return copies;
}

}  // namespace tidefold
