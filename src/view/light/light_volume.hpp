#pragma once

#include <span>
#include <vector>

#include "tidefold/render/cascades.hpp"
#include "tidefold/rules/level.hpp"

namespace tidefold {

/// A box that gives bounce light.
struct LightSource {
    Bounds box;
    Vec3 colour{1};  // the light just over it, if it were very wide
};

/// Bounce light in cubic metres of the world: level layers, each lit in its own plane, which is the "2.5D".
struct LightVolume {
    /// A source also shines in this many layers above and below its own, as far as no floor is between.
    static constexpr int spread_layers = 4;

    glm::ivec3 corner{0};
    glm::ivec3 size{0};
    std::vector<LightSlice> layers;  // the lowest first; x runs along each row, and z from row to row

    /// With nothing in it yet, and room for all the light of `sources`.
    [[nodiscard]] static LightVolume round(std::span<const LightSource> sources);
    [[nodiscard]] std::size_t cells() const { return static_cast<std::size_t>(size.x) * size.y * size.z; }
    [[nodiscard]] bool holds(const glm::ivec3& cell) const { return cell == glm::clamp(cell, glm::ivec3(0), size - 1); }
    [[nodiscard]] Vec4& at(const glm::ivec3& cell) { return layers[cell.y].at({cell.x, cell.z}); }
    [[nodiscard]] const Vec4& at(const glm::ivec3& cell) const { return layers[cell.y].at({cell.x, cell.z}); }

    /// Fills it with the light of `sources`, shaded by what is fixed, drawn and thick in the level.
    void light(std::span<const LightSource> sources, const Level& level);
};

}  // namespace tidefold
