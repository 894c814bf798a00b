// The two pictures that move the top of water: waves that repeat, and the rings near the camera's focus.
#pragma once

#include <span>

#include "tidefold/geometry/image.hpp"
#include "tidefold/render/projection.hpp"
#include "tidefold/render/water.hpp"

namespace tidefold {

/// 8 m square. Red and green are the slope along x and z, and blue and alpha the same a quarter of a beat later, so
/// that a blend of the two makes every wave travel.
[[nodiscard]] Image make_wave_tile();

/// Red is the height of a crest; green and blue are the slope along x and z.
class RippleMap {
public:
    /// shaders/water.frag has these two as well.
    static constexpr int size = 384;
    static constexpr float texels_per_m = 16;

    /// With `side_on`, each ring is moved along the view to the focus's depth. False if the image is as it was.
    bool paint(std::span<const Ripple> ripples, const Projection& camera, bool side_on);

    [[nodiscard]] const Image& image() const { return image_; }
    /// The world's x and z at the corner of the first texel.
    [[nodiscard]] Vec2 corner_m() const { return corner_m_; }

private:
    void paint(const Ripple& ripple, Vec2 centre);

    Image image_{Int2(size)};
    Vec2 corner_m_{0};
    bool calm_ = false;
};

}  // namespace tidefold
