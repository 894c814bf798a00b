#pragma once

#include <cstdint>

#include "tidefold/core/noise.hpp"
#include "tidefold/geometry/image.hpp"

namespace tidefold {

/// A picture that is painted in metres from its centre, with y up. Inks are linear colours with an opacity.
class Easel {
public:
    /// As many as a surface's pattern has.
    static constexpr float dots_per_m = 16;
    static constexpr int most_dots = 256;

    Easel(Vec2 size_m, std::uint32_t seed);

    [[nodiscard]] Vec2 half_m() const { return half_m_; }
    [[nodiscard]] float dot_m() const { return dot_m_.x; }
    [[nodiscard]] Image& picture() { return picture_; }

    /// From 0 to 1, with features `feature_m` across. Each `layer` is another noise.
    [[nodiscard]] float noise(Vec2 point, Vec2 feature_m, std::uint32_t layer = 0) const {
        return value_noise(point / feature_m + 64.0f, seed_ + layer);
    }

    /// Gives each dot the ink that `ink_at(point)` returns, unless that is clear.
    void fill(const auto& ink_at) {
        for (int y = 0; y < picture_.size.y; ++y) {
            for (int x = 0; x < picture_.size.x; ++x) put({x, y}, ink_at(point_of({x, y})));
        }
    }
    /// With round ends, and never so thin that it breaks.
    void stroke(Vec2 from, Vec2 to, Vec2 radii_m, const Vec4& ink);
    void blot(Vec2 centre, float radius_m, const Vec4& ink) { stroke(centre, centre, Vec2(radius_m), ink); }

private:
    [[nodiscard]] Vec2 point_of(Int2 dot) const { return ((Vec2(dot) + 0.5f) * dot_m_ - half_m_) * Vec2(1, -1); }
    void put(Int2 dot, const Vec4& ink);

    Vec2 half_m_;
    Image picture_;
    Vec2 dot_m_;
    std::uint32_t seed_;
};

}  // namespace tidefold
