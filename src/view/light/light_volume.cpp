#include "tidefold/view/light/light_volume.hpp"

#include <algorithm>
#include <array>

#include "tidefold/core/parallel.hpp"
#include "tidefold/simulation/collision/queries.hpp"

namespace tidefold {
namespace {

using Cell3 = glm::ivec3;

/// Railings and poles would shade a whole metre, and so shade nothing.
constexpr float thinnest_m = 0.25f;
constexpr float narrowest_m = 0.9f;
constexpr float kept_per_layer = 0.62f;

std::vector<bool> shading_parts(const Model& model) {
    std::vector<bool> shades;
    for (const Part& part : model.parts) {
        const bool real = part.shape >= 0 && part.collider >= 0 && part.presence != Presence::flat_only;
        const Vec3 size = real ? bounds_of(model.colliders[part.collider]).transformed(part.transform).size() : Vec3(0);
        std::array sides{size.x, size.y, size.z};
        std::ranges::sort(sides);
        shades.push_back(sides[0] >= thinnest_m && sides[1] >= narrowest_m);
    }
    return shades;
}

/// Walls up every cell that holds some of the face. It goes by the columns along the axis that the face is most across.
void wall_up(LightVolume& volume, const Face& face) {
    constexpr float inward_m = 0.02f;  // so that a face on the grid belongs to the cell behind it
    const Vec3 lean = glm::abs(face.normal);
    const int across = lean.x > lean.y && lean.x > lean.z ? 0 : (lean.y > lean.z ? 1 : 2);
    const int u = (across + 1) % 3;
    const int v = (across + 2) % 3;
    std::array<Vec3, 3> corners = face.corners;
    Bounds box;
    for (Vec3& corner : corners) box.include(corner -= face.normal * inward_m + Vec3(volume.corner));
    const Cell3 first(glm::max(glm::floor(glm::min(box.min + inward_m, box.centre())), Vec3(0)));
    const Cell3 last(glm::min(glm::floor(glm::max(box.max - inward_m, box.centre())), Vec3(volume.size - 1)));
    if (first[across] > last[across]) return;
    const float slope = (lean[u] + lean[v]) / (2 * lean[across]);
    for (Cell3 cell = first; cell[v] <= last[v]; ++cell[v]) {
        for (cell[u] = first[u]; cell[u] <= last[u]; ++cell[u]) {
            Vec3 middle = Vec3(cell) + 0.5f;
            middle[across] -= glm::dot(middle - corners[0], face.normal) / face.normal[across];
            const bool outside = std::ranges::any_of(std::array{0, 1, 2}, [&](int edge) {
                const Vec3 along = corners[(edge + 1) % 3] - corners[edge];
                const Vec2 out = Vec2(along[v], -along[u]) * glm::sign(face.normal[across]);
                const Vec3 from = middle - corners[edge];
                return out.x * from[u] + out.y * from[v] > 0.49f * (std::abs(out.x) + std::abs(out.y));
            });
            if (outside) continue;
            const int furthest = std::min(static_cast<int>(std::floor(middle[across] + slope)), last[across]);
            cell[across] = std::max(static_cast<int>(std::floor(middle[across] - slope)), first[across]);
            for (; cell[across] <= furthest; ++cell[across]) volume.at(cell).w = 0;
        }
    }
}

/// The cell that a point is in; or, if that is walled up, the nearest open one that can be seen from the point.
std::optional<Cell3> open_cell_for(const Vec3& point, const LightVolume& volume, const Level& level) {
    const Cell3 own = Cell3(glm::floor(point)) - volume.corner;
    if (volume.at(own).w > 0) return own;
    std::optional<Cell3> best;
    float best_squared = infinity;
    for (int around = 0; around < 27; ++around) {
        const Cell3 cell = own + Cell3(around % 3, around / 3 % 3, around / 9) - 1;
        const Vec3 way = Vec3(cell + volume.corner) + 0.5f - point;
        if (volume.at(cell).w == 0 || length_squared(way) >= best_squared) continue;
        if (cast_ray({.fixed = level.fixed}, point, way)) continue;
        best = cell;
        best_squared = length_squared(way);
    }
    return best;
}

void spread_from(const Cell3& own, const Vec3& light, LightVolume& volume) {
    volume.at(own) += Vec4(light, 0);
    for (const int step : {-1, 1}) {
        Cell3 cell = own;
        Vec3 left = light;
        for (int layer = 0; layer < LightVolume::spread_layers; ++layer) {
            cell.y += step;
            if (!volume.holds(cell) || volume.at(cell).w == 0) break;
            volume.at(cell) += Vec4(left *= kept_per_layer, 0);
        }
    }
}

void add_source(const LightSource& source, LightVolume& volume, const Level& level) {
    const Vec3 size = source.box.size();
    const Cell3 pieces(glm::max(glm::ceil(size - 0.01f), Vec3(1)));
    const Vec3 each = size / Vec3(pieces);
    const Vec3 light = source.colour * (each.x * each.z / static_cast<float>(pieces.y) / LightSlice::fade);
    for (int index = 0; index < pieces.x * pieces.y * pieces.z; ++index) {
        const Vec3 piece(index % pieces.x, index / pieces.x % pieces.y, index / (pieces.x * pieces.y));
        const std::optional<Cell3> cell = open_cell_for(source.box.min + (piece + 0.5f) * each, volume, level);
        if (cell) spread_from(*cell, light, volume);
    }
}

}  // namespace

LightVolume LightVolume::round(std::span<const LightSource> sources) {
    Bounds all;
    for (const LightSource& source : sources) all.include(source.box);
    const Cell3 reach(LightSlice::reach + 2, spread_layers + 2, LightSlice::reach + 2);
    const Cell3 corner = Cell3(glm::floor(all.min)) - reach;
    return {corner, Cell3(glm::floor(all.max)) + reach + 1 - corner, {}};
}

void LightVolume::light(std::span<const LightSource> sources, const Level& level) {
    layers.assign(size.y, LightSlice({size.x, size.z}));
    const std::vector<bool> shades = shading_parts(level.model);
    for (const Face& face : faces_in({.fixed = level.fixed}, {Vec3(corner), Vec3(corner + size)})) {
        if (shades[face.solid.id]) wall_up(*this, face);
    }
    for (const LightSource& source : sources) add_source(source, *this, level);
    in_parallel(layers.size(), [this](std::size_t layer) {
        const auto glows = [](const Vec4& cell) { return Vec3(cell) != Vec3(0); };
        if (std::ranges::any_of(layers[layer].cells, glows)) layers[layer] = cast_cascades(layers[layer]);
    });
}

}  // namespace tidefold
