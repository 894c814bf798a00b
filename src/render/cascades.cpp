#include "tidefold/render/cascades.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tidefold {
namespace {

using Four = float __attribute__((vector_size(16)));

constexpr int cascade_count = 3;
constexpr int nearest_rays = 8;
constexpr std::array<float, cascade_count + 1> interval_ends{0, 1, 4, LightSlice::reach};
/// The furthest probes are 6 cells outside the slice, and their rays go on from there.
constexpr int margin = 24;

struct Crossing {
    int offset = 0;  // from the probe's own cell
    float weight = 0;
};

/// A ray's way through the grid, which is the same from every probe of one parity.
struct Segment {
    std::vector<Crossing> crossings;
    float fading = 1;
};

Segment trace(Vec2 from, Vec2 to, int row_length) {
    const float length = glm::distance(from, to);
    const Vec2 way = (to - from) / std::max(length, 1e-6f);
    Segment segment{.fading = std::exp(-length / LightSlice::fade)};
    Int2 cell(glm::floor(from + way * 1e-4f));
    for (float entered = 0; entered < length;) {
        Vec2 exits(infinity);
        for (int axis = 0; axis < 2; ++axis) {
            if (way[axis] != 0)
                exits[axis] = (static_cast<float>(cell[axis] + (way[axis] > 0 ? 1 : 0)) - from[axis]) / way[axis];
        }
        const int axis = exits.x < exits.y ? 0 : 1;
        const float left = std::min(exits[axis], length);
        const float weight = std::exp(-entered / LightSlice::fade) - std::exp(-left / LightSlice::fade);
        segment.crossings.push_back({cell.y * row_length + cell.x, LightSlice::fade * weight});
        cell[axis] += way[axis] > 0 ? 1 : -1;
        entered = left;
    }
    return segment;
}

class Cascades {
public:
    explicit Cascades(const LightSlice& slice)
        : core_(slice.size),
          size_((slice.size + 3) / 4 * 4 + 2 * margin),
          cells_(static_cast<std::size_t>(size_.x) * size_.y),
          glowing_before_(static_cast<std::size_t>(size_.x + 1) * (size_.y + 1)) {
        for (int y = 0; y < size_.y; ++y) {
            for (int x = 0; x < size_.x; ++x) {
                const Int2 own = Int2(x, y) - margin;
                const Vec4 cell = own == glm::clamp(own, Int2(0), core_ - 1) ? slice.at(own) : Vec4(0, 0, 0, 1);
                cells_[y * size_.x + x] = Four{cell.r, cell.g, cell.b, cell.a};
                sum_at(x + 1, y + 1) =
                    sum_at(x, y + 1) + sum_at(x + 1, y) - sum_at(x, y) + (Vec3(cell) != Vec3(0) ? 1 : 0);
            }
        }
    }

    LightSlice solve() {
        for (int cascade = cascade_count - 1; cascade >= 0; --cascade) upper_ = merge(cascade);
        LightSlice lit(core_);
        for (int y = 0; y < core_.y; ++y) {
            for (int x = 0; x < core_.x; ++x) {
                const int cell = (y + margin) * size_.x + x + margin;
                lit.at({x, y}) = {upper_[cell][0], upper_[cell][1], upper_[cell][2], cells_[cell][3]};
            }
        }
        return lit;
    }

private:
    int& sum_at(int x, int y) { return glowing_before_[y * (size_.x + 1) + x]; }

    bool has_glow_near(Int2 cell) {
        const Int2 least = glm::max(cell - LightSlice::reach - 3, Int2(0));
        const Int2 most = glm::min(cell + LightSlice::reach + 4, size_);
        return sum_at(most.x, most.y) + sum_at(least.x, least.y) > sum_at(least.x, most.y) + sum_at(most.x, least.y);
    }

    /// Of the four upper probes round a probe, from the one that it lies in.
    static Int2 upper_step(Int2 parity, int corner) { return Int2(corner & 1, corner >> 1) * (2 * parity - 1); }

    /// For each parity, ray and upper probe. A ray that ended where its own interval does would not meet the upper
    /// probes' rays, and the gaps and overlaps would show as rings; so one is traced to the start of each of those.
    [[nodiscard]] std::vector<Segment> segments_of(int cascade, int rays) const {
        const auto spacing = static_cast<float>(1 << cascade);
        const bool is_last = cascade == cascade_count - 1;
        std::vector<Segment> segments;
        for (int kind = 0; kind < (is_last ? 1 : 4); ++kind) {
            const Int2 parity(kind & 1, kind >> 1);
            for (int ray = 0; ray < rays; ++ray) {
                const float angle = 2 * pi * (static_cast<float>(ray) + 0.5f) / static_cast<float>(rays);
                const Vec2 way(std::cos(angle), std::sin(angle));
                for (int corner = 0; corner < (is_last ? 1 : 4); ++corner) {
                    const Vec2 own(spacing / 2);
                    const Vec2 upper = is_last ? own : spacing * Vec2(1 - parity + 2 * upper_step(parity, corner));
                    segments.push_back(
                        trace(own + way * interval_ends[cascade], upper + way * interval_ends[cascade + 1], size_.x));
                }
            }
        }
        return segments;
    }

    static Four follow(const Segment& segment, const Four* cell, Four beyond) {
        Four light{};
        for (const auto& [offset, weight] : segment.crossings) {
            if (cell[offset][3] == 0) return light;
            light += cell[offset] * weight;
        }
        return light + beyond * segment.fading;
    }

    /// Each probe's rays with all that lies beyond them, averaged into as many directions as the next cascade down has.
    std::vector<Four> merge(int cascade) {
        constexpr std::array corner_weights{9 / 16.0f, 3 / 16.0f, 3 / 16.0f, 1 / 16.0f};
        const int spacing = 1 << cascade;
        const int rays = nearest_rays << (2 * cascade);
        const int kept = cascade == 0 ? 1 : rays / 4;
        const bool is_last = cascade == cascade_count - 1;
        const std::vector<Segment> segments = segments_of(cascade, rays);
        const Int2 probes = size_ / spacing;
        const Int2 last = (core_ + margin - 1) / spacing + (cascade > 0 ? 1 : 0);
        const int first = margin / spacing - (cascade > 0 ? 1 : 0);
        std::vector<Four> merged(static_cast<std::size_t>(probes.x) * probes.y * kept);
        for (int y = first; y <= last.y; ++y) {
            for (int x = first; x <= last.x; ++x) {
                const Four* cell = &cells_[static_cast<std::size_t>(y * size_.x + x) * spacing];
                if ((cascade == 0 && (*cell)[3] == 0) || !has_glow_near(Int2(x, y) * spacing)) continue;
                const Int2 parity(x & 1, y & 1);
                Four* out = &merged[static_cast<std::size_t>(y * probes.x + x) * kept];
                const float share = static_cast<float>(kept) / static_cast<float>(rays);
                for (int ray = 0; is_last && ray < rays; ++ray)
                    out[ray / 4] += follow(segments[ray], cell, Four{}) * share;
                for (int corner = 0; !is_last && corner < 4; ++corner) {
                    const Int2 upper = Int2(x, y) / 2 + upper_step(parity, corner);
                    const Four* beyond = &upper_[static_cast<std::size_t>(upper.y * (probes.x / 2) + upper.x) * rays];
                    const Segment* own =
                        &segments[static_cast<std::size_t>(parity.x + 2 * parity.y) * rays * 4 + corner];
                    for (std::ptrdiff_t ray = 0; ray < rays; ++ray) {
                        out[cascade == 0 ? 0 : ray / 4] +=
                            follow(own[4 * ray], cell, beyond[ray]) * (share * corner_weights[corner]);
                    }
                }
            }
        }
        return merged;
    }

    Int2 core_;
    Int2 size_;
    std::vector<Four> cells_;
    std::vector<int> glowing_before_;  // a summed-area table
    std::vector<Four> upper_;
};

}  // namespace

LightSlice cast_cascades(const LightSlice& glowing) {
    return Cascades(glowing).solve();
}

}  // namespace tidefold
