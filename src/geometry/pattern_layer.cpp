#include "tidefold/geometry/pattern_layer.hpp"

#include <array>
#include <numeric>

namespace tidefold {
namespace {

struct Blend {
    int low = 0;
    int high = 0;
    float weight = 0;
};

Blend blend_at(int texel, int cells) {
    const int low = texel * cells / pattern_size;
    const float within = static_cast<float>(texel * cells % pattern_size) / pattern_size;
    return {low, (low + 1) % cells, within * within * (3 - 2 * within)};
}

}  // namespace

PatternLayer::PatternLayer(float fill) : values_(std::size_t{pattern_size} * pattern_size, fill) {}

PatternLayer::PatternLayer(Random& random, std::initializer_list<Octave> octaves) : PatternLayer() {
    for (const Octave& octave : octaves) add_octave(octave, random);
}

// Blending whole rows is many times faster than sampling noise texel by texel, and a level waits for this.
void PatternLayer::add_octave(const Octave& octave, Random& random) {
    std::array<Blend, pattern_size> columns;
    for (int x = 0; x < pattern_size; ++x) columns[x] = blend_at(x, octave.across);
    std::vector<float> knots(octave.across);
    std::vector<std::array<float, pattern_size>> rows(octave.up);
    for (auto& row : rows) {
        for (float& knot : knots) knot = random.unit() * octave.strength;
        for (int x = 0; x < pattern_size; ++x) {
            row[x] = glm::mix(knots[columns[x].low], knots[columns[x].high], columns[x].weight);
        }
    }
    for (int y = 0; y < pattern_size; ++y) {
        const Blend blend = blend_at(y, octave.up);
        float* out = &at(0, y);
        for (int x = 0; x < pattern_size; ++x)
            out[x] += glm::mix(rows[blend.low][x], rows[blend.high][x], blend.weight);
    }
}

void PatternLayer::add(const PatternLayer& other, float weight) {
    for (std::size_t index = 0; index < values_.size(); ++index) values_[index] += other.values_[index] * weight;
}

void PatternLayer::add_rectangle(Int2 corner, Int2 size, float amount) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) at(corner.x + x, corner.y + y) += amount;
    }
}

void PatternLayer::add_patches(PatternLayer shape, float share, float darker, float lighter) {
    shape.rank();
    for (std::size_t index = 0; index < values_.size(); ++index) {
        const float level = shape.values_[index];
        values_[index] += (level < share ? darker : 0) + (level > 1 - share ? lighter : 0);
    }
}

void PatternLayer::rank() {
    constexpr int bins = 4096;
    float least = infinity;
    float most = -infinity;
    for (const float value : values_) {
        least = glm::min(least, value);
        most = glm::max(most, value);
    }
    const float scale = (bins - 1) / glm::max(most - least, 1e-6f);
    const auto bin_of = [=](float value) { return static_cast<int>((value - least) * scale); };
    std::vector<int> lower(bins + 1);
    for (const float value : values_) ++lower[bin_of(value) + 1];
    std::partial_sum(lower.begin(), lower.end(), lower.begin());
    for (float& value : values_) value = static_cast<float>(lower[bin_of(value)]) / (pattern_size * pattern_size);
}

}  // namespace tidefold
