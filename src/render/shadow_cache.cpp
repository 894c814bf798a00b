#include "tidefold/render/shadow_cache.hpp"

namespace tidefold {
namespace {

/// Either side of the world's origin, along the sun's rays.
constexpr float sun_depth_m = 2000;
/// Just under half the map less a tile, so that no two wanted tiles share a place in it.
constexpr float ahead_of_need_m = 59.9f;

Int2 tile_at(Vec2 across_m) {
    return {glm::floor(across_m / ShadowCache::tile_m)};
}

}  // namespace

Projection sun_projection(const Mat3& sun_axes, Vec2 centre, int size, float texels_per_m) {
    return {.focus = sun_axes * Vec3(centre / texels_per_m, 0),
            .axes = sun_axes,
            .size = Int2(size),
            .texels_per_m = texels_per_m,
            .near_m = -sun_depth_m,
            .far_m = sun_depth_m};
}

TextureSpec ShadowCache::spec() const {
    return {Int2(tiles_across * tile_texels()), Format::depth32, TextureFilter::nearest, TextureWrap::repeat,
            TextureWrap::repeat};
}

std::vector<ShadowCache::Tile> ShadowCache::stale_tiles(const Mat3& sun_axes, const Vec3& focus, std::uint64_t revision,
                                                        bool hurried) {
    if (sun_axes != sun_axes_ || revision != revision_) forget();
    sun_axes_ = sun_axes;
    revision_ = revision;

    const Vec2 centre(focus * sun_axes);
    const Int2 first_needed = tile_at(centre - reach_m);
    const Int2 last_needed = tile_at(centre + reach_m);
    const Int2 first = tile_at(centre - ahead_of_need_m);
    const Int2 last = tile_at(centre + ahead_of_need_m);
    std::vector<Int2> stale;
    bool needed_now = false;
    const auto place_of = [](Int2 tile) { return tile & (tiles_across - 1); };
    for (Int2 tile = first; tile.y <= last.y; ++tile.y) {
        for (tile.x = first.x; tile.x <= last.x; ++tile.x) {
            if (held_[place_of(tile).y][place_of(tile).x] == tile) continue;
            stale.push_back(tile);
            needed_now = needed_now || tile == glm::clamp(tile, first_needed, last_needed);
        }
    }
    // After a jump the frame is late anyway, so it catches up in full.
    if (!needed_now && !stale.empty()) stale.resize(hurried ? 0 : 1);

    std::vector<Tile> tiles;
    for (const Int2 tile : stale) {
        held_[place_of(tile).y][place_of(tile).x] = tile;
        const Vec2 middle = (Vec2(tile) + 0.5f) * static_cast<float>(tile_texels());
        tiles.push_back({{place_of(tile) * tile_texels(), Int2(tile_texels())},
                         sun_projection(sun_axes, middle, tile_texels(), static_cast<float>(texels_per_m_)),
                         needed_now});
    }
    return tiles;
}

}  // namespace tidefold
