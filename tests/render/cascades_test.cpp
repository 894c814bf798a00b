#include "tidefold/render/cascades.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "tidefold/core/random.hpp"

namespace tidefold {
namespace {

constexpr Int2 room{32, 32};

void fill(LightSlice& slice, Int2 corner, Int2 size, const Vec4& cell) {
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) slice.at(glm::min(corner + Int2(x, y), slice.size - 1)) = cell;
    }
}

/// The red light at the middle of a cell, from many rays in short even steps. It shares no code with the cascades.
float brute_force(const LightSlice& slice, Int2 cell) {
    constexpr int rays = 256;
    constexpr int steps = 130;
    constexpr float stride = static_cast<float>(LightSlice::reach) / steps;
    static const std::vector<float> fading = [] {
        std::vector<float> shares(steps);
        for (int step = 0; step < steps; ++step)
            shares[step] = std::exp(-(static_cast<float>(step) + 0.5f) * stride / LightSlice::fade);
        return shares;
    }();
    float light = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const float angle = 2 * pi * (static_cast<float>(ray) + 0.5f) / rays;
        const Vec2 way = Vec2(std::cos(angle), std::sin(angle)) * stride;
        for (int step = 0; step < steps; ++step) {
            const float x = static_cast<float>(cell.x) + 0.5f + way.x * (static_cast<float>(step) + 0.5f);
            const float y = static_cast<float>(cell.y) + 0.5f + way.y * (static_cast<float>(step) + 0.5f);
            if (x < 0 || y < 0 || x >= room.x || y >= room.y) break;
            const Vec4& met = slice.cells[static_cast<int>(y) * room.x + static_cast<int>(x)];
            if (met.w == 0) break;
            light += met.x * fading[step] * stride;
        }
    }
    return light / rays;
}

TEST(Cascades, AgreeWithBruteForceInRoomsOfWallsAndGlows) {
    float worst_mean = 0;
    float worst_cell = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random(seed);
        const auto anywhere = [&random](float most) { return Int2(random.between(0, most), random.between(0, most)); };
        LightSlice slice(room);
        for (int glow = 0; glow < 4; ++glow)
            fill(slice, anywhere(30), 1 + anywhere(4), {random.between(0.5f, 2), 0, 0, 1});
        for (int wall = 0; wall < 4; ++wall)
            fill(slice, anywhere(28), wall % 2 == 0 ? Int2(9, 1) : Int2(1, 9), Vec4(0));
        const LightSlice lit = cast_cascades(slice);
        float total = 0;
        float brightest = 0;
        float total_error = 0;
        float largest_error = 0;
        for (int index = 0; index < room.x * room.y; index += 3) {
            const Int2 cell(index % room.x, index / room.x);
            const float truth = brute_force(slice, cell);
            total += truth;
            brightest = std::max(brightest, truth);
            total_error += std::abs(lit.at(cell).r - truth);
            largest_error = std::max(largest_error, std::abs(lit.at(cell).r - truth));
        }
        worst_mean = std::max(worst_mean, total_error / total);
        worst_cell = std::max(worst_cell, largest_error / brightest);
    }
    RecordProperty("mean_error_per_mille", static_cast<int>(1000 * worst_mean));
    RecordProperty("cell_error_per_mille", static_cast<int>(1000 * worst_cell));
    EXPECT_LT(worst_mean, 0.11f) << "of all the light in a room";
    EXPECT_LT(worst_cell, 0.15f) << "of its brightest cell";
}

TEST(Cascades, NoLightPassesAWallOneCellThickWhereverItLiesAmongTheProbes) {
    for (int wall = 12; wall < 16; ++wall) {
        LightSlice slice(room);
        fill(slice, {wall - 3, 14}, {3, 3}, {1, 1, 1, 1});
        fill(slice, {wall, 0}, {1, room.y}, Vec4(0));
        const LightSlice lit = cast_cascades(slice);
        EXPECT_GT(lit.at({wall - 5, 15}).r, 0.05f);
        for (int y = 6; y < 26; ++y) {
            for (int x = wall + 1; x < room.x; ++x) ASSERT_EQ(lit.at({x, y}).r, 0) << wall << ": " << x << ", " << y;
        }
    }
}

TEST(Cascades, LightFallsAllTheWayOutFromAGlowWithNoRing) {
    for (int shift = 0; shift < 4; ++shift) {
        const Int2 middle(15 + shift, 16 - shift / 2);
        LightSlice slice(room);
        fill(slice, middle - 1, {3, 3}, {1, 1, 1, 1});
        const LightSlice lit = cast_cascades(slice);
        for (const Int2 way : {Int2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
            for (int out = 1; out < 12; ++out) {
                EXPECT_LE(lit.at(middle + way * (out + 1)).r, lit.at(middle + way * out).r)
                    << out << " along " << way.x << ", " << way.y;
            }
        }
    }
}

}  // namespace
}  // namespace tidefold
