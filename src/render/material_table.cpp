#include "tidefold/render/material_table.hpp"

#include <algorithm>
#include <glm/exponential.hpp>

#include "tidefold/geometry/patterns.hpp"

namespace tidefold {
namespace {

constexpr int built_in_columns = 2;
constexpr float most_emission = 16;
constexpr int foliage_bit = 64;
constexpr int reserved_bit = 128;

Rgba to_bytes(const Vec4& shares) {
    return {glm::clamp(shares, 0.0f, 1.0f) * 255.0f + 0.5f};
}

std::array<Rgba, 3> column_of(const Material& material) {
    Rgba finish = to_bytes({material.metallic, material.smoothness, std::sqrt(material.emission / most_emission), 0});
    finish.a = static_cast<std::uint8_t>((material.image < 0 ? material.pattern : 0) +
                                         (material.foliage ? foliage_bit : 0) + (material.reserved ? reserved_bit : 0));
    return {to_bytes({glm::sqrt(material.accent), material.wear}), finish,
            to_bytes({material.moss, material.puddles, material.occlusion_remap})};
}

float difference(const std::array<Rgba, 3>& first, const std::array<Rgba, 3>& second) {
    // A different pattern or flag outweighs any difference in degree.
    float sum = first[1].a == second[1].a ? 0 : 1e6f;
    for (std::size_t row = 0; row < first.size(); ++row) {
        const Vec4 gap = Vec4(first[row]) - Vec4(second[row]);
        sum += glm::dot(gap, gap);
    }
    return sum;
}

}  // namespace

MaterialTable::MaterialTable() {
    const auto names = pattern_names();
    const auto soil = static_cast<int>(std::ranges::find(names, "soil") - names.begin());
    columns_ = {column_of({}), column_of({.pattern = soil})};
}

std::vector<std::uint8_t> MaterialTable::columns_for(std::span<const Material> materials) {
    std::vector<std::uint8_t> found;
    for (const Material& material : materials) {
        const Column column = column_of(material);
        auto place = std::find(columns_.begin() + built_in_columns, columns_.end(), column);
        if (place == columns_.end() && columns_.size() < capacity) {
            place = columns_.insert(place, column);
        } else if (place == columns_.end()) {
            place = std::ranges::min_element(columns_.begin() + built_in_columns, columns_.end(), {},
                                             [&](const Column& held) { return difference(held, column); });
        }
        found.push_back(static_cast<std::uint8_t>(place - columns_.begin()));
    }
    return found;
}

Image MaterialTable::image() const {
    Image image({capacity, std::tuple_size_v<Column>});
    for (int x = 0; x < std::ssize(columns_); ++x) {
        for (int y = 0; y < image.size.y; ++y) image.at(x, y) = columns_[x][y];
    }
    return image;
}

}  // namespace tidefold
