#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "tidefold/render/gpu.hpp"
#include "tidefold/render/projection.hpp"

namespace tidefold {

/// The sun's view of the world, `size` texels square, centred on the texel corner `centre`.
Projection sun_projection(const Mat3& sun_axes, Vec2 centre, int size, float texels_per_m);

/// Decides which tiles of the map of still shadows to draw. The map is pinned to the world and wraps round, so as
/// the camera travels only its far rim is ever drawn, a tile a frame.
class ShadowCache {
public:
    static constexpr int tiles_across = 16;
    static constexpr float tile_m = 8;
    /// Across the sun's view, the map is right within this distance of the focus.
    static constexpr float reach_m = 52;

    struct Tile {
        Area area;
        Projection projection;
        bool needed = true;  // by this frame, and not only by a later one
    };

    explicit ShadowCache(int texels_per_m) : texels_per_m_(texels_per_m) {}

    [[nodiscard]] TextureSpec spec() const;

    void forget() { held_ = {}; }

    /// The tiles to draw now. They are taken as drawn.
    /// A frame that is `hurried` draws none ahead of need.
    std::vector<Tile> stale_tiles(const Mat3& sun_axes, const Vec3& focus, std::uint64_t revision,
                                  bool hurried = false);

private:
    [[nodiscard]] int tile_texels() const { return static_cast<int>(tile_m) * texels_per_m_; }

    int texels_per_m_;
    Mat3 sun_axes_{0};
    std::uint64_t revision_ = 0;
    std::array<std::array<std::optional<Int2>, tiles_across>, tiles_across> held_{};
};

}  // namespace tidefold
