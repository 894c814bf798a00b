#include "tidefold/core/noise.hpp"

namespace tidefold {
namespace {

int wrap_cell(int cell, int period) {
    return period == 0 ? cell : ((cell % period) + period) % period;
}

}  // namespace

float cell_noise(Int2 cell, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(cell.x) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(cell.y) * 0x85ebca77U + seed * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return static_cast<float>(bits >> 8U) * 0x1p-24f;
}

float value_noise(Vec2 point, std::uint32_t seed, Int2 period) {
    const Vec2 corner = glm::floor(point);
    const Vec2 within = point - corner;
    const Vec2 weight = within * within * (3.0f - 2.0f * within);
    const Int2 cell(corner);
    const Int2 low{wrap_cell(cell.x, period.x), wrap_cell(cell.y, period.y)};
    const Int2 high{wrap_cell(cell.x + 1, period.x), wrap_cell(cell.y + 1, period.y)};
    const float below = glm::mix(cell_noise(low, seed), cell_noise({high.x, low.y}, seed), weight.x);
    const float above = glm::mix(cell_noise({low.x, high.y}, seed), cell_noise(high, seed), weight.x);
    return glm::mix(below, above, weight.y);
}

float layered_noise(Vec2 point, std::uint32_t seed, int octaves, Int2 period) {
    float sum = 0;
    float total = 0;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += strength * value_noise(point, seed + static_cast<std::uint32_t>(octave), period);
        total += strength;
        strength *= 0.5f;
        point *= 2.0f;
        period *= 2;
    }
    return sum / total;
}

}  // namespace tidefold
