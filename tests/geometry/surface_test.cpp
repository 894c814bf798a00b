#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "tidefold/core/random.hpp"
#include "tidefold/geometry/mesh_builder.hpp"
#include "tidefold/geometry/patterns.hpp"

namespace tidefold {
namespace {

/// The volume that a closed mesh holds, which is negative if it is inside out. Also checks its vertex normals.
float volume_of(const Mesh& mesh) {
    float volume = 0;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const Vertex& a = mesh.vertices[mesh.indices[index]];
        const Vec3 area = glm::cross(mesh.vertices[mesh.indices[index + 1]].position - a.position,
                                     mesh.vertices[mesh.indices[index + 2]].position - a.position);
        EXPECT_GT(glm::dot(area, a.normal), 0);
        EXPECT_NEAR(glm::length(a.normal), 1, 1e-4f);
        volume += glm::dot(a.position, area) / 6;
    }
    return volume;
}

TEST(MeshBuilder, MakesClosedOutwardSolidsOfTheRightVolumeInAnyFrame) {
    Random random(2);
    for (int trial = 0; trial < 20; ++trial) {
        const Vec3 place = random.in_box(Vec3(2));
        const Vec3 turn = random.in_box(Vec3(pi));
        const Vec3 scale = Vec3(1) + random.in_box(Vec3(0.5f));
        const Vec3 reach = glm::normalize(random.in_ball()) * 2.0f;
        const auto built = [&](const auto& build) {
            Mesh mesh;
            build(MeshBuilder(mesh).at(place, rotation(turn.x, turn.y, turn.z), scale));
            return volume_of(mesh) / (scale.x * scale.y * scale.z);
        };
        EXPECT_NEAR(built([](const MeshBuilder& to) { to.box(standing_box({1, 2, 3}), {}); }), 6, 1e-3f);
        EXPECT_NEAR(built([&](const MeshBuilder& to) { to.beam(Vec3(0), reach, {0.5f, 0.25f}, {}); }), 0.25f, 1e-3f);
        const auto wedge = std::to_array<Vec2>({{0, 0}, {2, 0}, {0, 1}});
        EXPECT_NEAR(built([&](const MeshBuilder& to) { to.prism(wedge, -1, 2, {}); }), 3, 1e-3f);
        for (const Shading shading : {Shading::faceted, Shading::smooth}) {
            // A square of radius 1 has an area of 2, and an octahedron a volume of four thirds.
            EXPECT_NEAR(built([&](const MeshBuilder& to) { to.tube({Vec3(0), 1}, {reach, 1}, 4, {}, shading); }), 4,
                        1e-3f);
            EXPECT_NEAR(built([&](const MeshBuilder& to) { to.ellipsoid(reach, {1, 2, 3}, 4, {}, shading); }), 8,
                        1e-2f);
        }
    }
}

TEST(MeshBuilder, MeasuresUvInMetresAndFadesDampWithHeight) {
    Mesh mesh;
    MeshBuilder(mesh).panel({1, 0}, {4, 2}, 5, Paint{}.damped(0.8f, 4));
    ASSERT_EQ(mesh.vertices.size(), 4U);
    for (const Vertex& vertex : mesh.vertices) {
        EXPECT_EQ(vertex.uv, Vec2(vertex.position));
        EXPECT_FLOAT_EQ(vertex.damp, vertex.position.y == 0 ? 0.8f : 0.4f);
    }
}

TEST(MeshBuilder, LeavesOutFacesWithNoAreaAndThoseNotAskedFor) {
    Mesh mesh;
    MeshBuilder(mesh).triangle(Vec3(0), Vec3(1), Vec3(2), {});
    EXPECT_TRUE(mesh.indices.empty());
    MeshBuilder(mesh).box(standing_box(Vec3(1)), {}, face::top);
    EXPECT_EQ(mesh.indices.size(), 6U);
    EXPECT_EQ(mesh.vertices[0].normal, world_up);
}

TEST(Patterns, RankEvenlyAndAreShapesRatherThanStatic) {
    constexpr float texels = pattern_size * pattern_size;
    for (int pattern = 0; pattern < static_cast<int>(pattern_names().size()); ++pattern) {
        SCOPED_TRACE(pattern_names()[pattern]);
        const Image image = make_pattern(pattern);
        std::array<int, 4> under_a_quarter{};
        int lone = 0;
        int tone = 0;
        for (int y = 0; y < pattern_size; ++y) {
            for (int x = 0; x < pattern_size; ++x) {
                const Rgba texel = image.at(x, y);
                for (int channel = 1; channel < 4; ++channel) under_a_quarter[channel] += texel[channel] < 64 ? 1 : 0;
                const bool joined = image.at((x + 1) % pattern_size, y).r == texel.r ||
                                    image.at(x, (y + 1) % pattern_size).r == texel.r;
                lone += joined ? 0 : 1;
                tone += texel.r;
            }
        }
        for (int channel = 1; channel < 4; ++channel) EXPECT_NEAR(under_a_quarter[channel] / texels, 0.25f, 0.02f);
        EXPECT_LT(lone / texels, 0.2f);
        EXPECT_NEAR(tone / texels, 128, 12);
    }
}

TEST(Patterns, HaveNoSeamWhereTheyRepeat) {
    const Image image = make_pattern(0);
    const auto step_after = [&](int line) {
        int sum = 0;
        for (int along = 0; along < pattern_size; ++along) {
            const int next = (line + 1) % pattern_size;
            sum += std::abs(image.at(line, along).a - image.at(next, along).a) +
                   std::abs(image.at(along, line).a - image.at(along, next).a);
        }
        return sum;
    };
    EXPECT_LT(step_after(pattern_size - 1), 2 * step_after(100));
}

}  // namespace
}  // namespace tidefold
