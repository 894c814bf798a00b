// What the wind shader is given: by generators, by imported models, and by a level's settings.
#include <gmock/gmock.h>

#include <algorithm>

#include "rules/playground.hpp"
#include "support/generating.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

struct Weighted {
    Vec3 position{0};
    float share = 0;
};

std::vector<Weighted> weights_of(const Model& model) {
    std::vector<Weighted> all;
    const auto add = [&all](const auto& point) { all.push_back({point.position, point.sway.x * point.sway.y}); };
    for (const Shape& shape : model.shapes) {
        for (const auto* list : {&shape.body.vertices, &shape.trim.vertices, &shape.blades.vertices, &shape.lines}) {
            std::ranges::for_each(*list, add);
        }
        std::ranges::for_each(shape.leaves, add);
    }
    return all;
}

TEST(Swaying, EveryPlantWireAndClothIsHeldAtItsRootAndFreeAtItsTip) {
    const std::function<bool(const Vec3&)> ground = [](const Vec3& point) { return point.y <= 0.01f; };
    const std::vector<std::tuple<const char*, const char*, std::function<bool(const Vec3&)>>> kinds{
        {"grass", "", ground},
        {"tree", "", ground},
        {"poles", "", ground},
        {"waterweed", "", ground},
        {"bush", "", [](const Vec3& point) { return point.y < 0.15f; }},
        {"climber", "", ground},
        {"ivy", "hanging = true", [](const Vec3& point) { return point.y == 0; }},
        {"wire", "load = 'flags'", [](const Vec3& point) { return std::abs(point.x) == 5 && point.y == 6; }},
        {"flag", "", [](const Vec3& point) { return point.x > -0.05f && point.y < 1; }},
        {"banner", "", [](const Vec3& point) { return point.y > -0.02f; }},
        {"rag", "", [](const Vec3& point) { return point == Vec3(0); }}};
    for (const auto& [kind, settings, is_root] : kinds) {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            SCOPED_TRACE(std::string(kind) + " with seed " + std::to_string(seed));
            float stillest_root = infinity;
            float freest_root = 0;
            float freest = 0;
            for (const auto& [position, share] : weights_of(generate(kind, settings, seed).value())) {
                freest = std::max(freest, share);
                if (!is_root(position)) continue;
                stillest_root = std::min(stillest_root, share);
                freest_root = std::max(freest_root, share);
            }
            EXPECT_LT(stillest_root, 0.01f);
            EXPECT_LT(freest_root, 0.1f);
            EXPECT_THAT(freest, testing::AllOf(testing::Gt(0.25f), testing::Le(1)));
        }
    }
}

TEST(Swaying, WhatHangsFromAWireGoesWithIt) {
    const Shape shape = generate("wire", "load = 'vines'").value().shapes[0];
    int knots = 0;
    for (const Vertex& knot : shape.lines) {
        const float along = (knot.position.x + 5) / 10;
        const float sag_m = 6 - knot.position.y;
        if (knot.material == shape.lines[0].material || sag_m > 4.4f * along * (1 - along)) continue;
        ++knots;
        EXPECT_NEAR(knot.sway.x * knot.sway.y, 4 * along * (1 - along) * 0.45f, 0.04f);
    }
    EXPECT_GT(knots, 3);
}

/// An upright triangle whose tip has a green of 0.8 and is at the top of its texture.
class SwayingModel : public testing::Test {
protected:
    Result<Level> place(const std::string& settings, const std::string& colours = R"(, "COLOR_0": 1)") const {
        const std::array<float, 24> numbers{0, 0,    0, 1, 0,    0, 0, 2, 0, 0, 0.2f, 0,
                                            0, 0.2f, 0, 0, 0.8f, 0, 0, 1, 1, 1, 0,    0};
        folder.write("reed.bin", {reinterpret_cast<const char*>(numbers.data()), sizeof(numbers)});
        folder.write("reed.gltf", R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "buffers": [{"uri": "reed.bin", "byteLength": 96}], "bufferViews": [{"buffer": 0, "byteLength": 96}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 3, "type": "VEC2"}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 2)" +
                                      colours + "}}]}]}");
        const std::string things = R"({ kind = "model", path = "reed.gltf", at = [4, 0, 0], )" + settings + " },\n" +
                                   R"({ kind = "model", path = "reed.gltf", at = [8, 0, 0] },)";
        return load_level(folder.write("level.toml", on_a_floor(things)), test_content());
    }

    static const std::vector<Vertex>& vertices_of(const Level& level, std::size_t part) {
        return level.model.shapes[level.model.parts[part].shape].body.vertices;
    }

    ScratchFolder folder;
};

TEST_F(SwayingModel, TakesItsWeightFromGreenAndItsRootFromV) {
    const Level level = loaded(place("rooted = 'bottom', sway = { horizontal = 2, vertical = 0 }"));
    EXPECT_EQ(vertices_of(level, 0)[0].sway, Vec2(0.2f, 0));
    EXPECT_EQ(vertices_of(level, 0)[2].sway, Vec2(0.8f, 1));
    EXPECT_EQ(vertices_of(level, 0)[2].colour, Vec4(1));
    EXPECT_EQ(level.model.parts[0].sway.horizontal, 2);
    EXPECT_EQ(level.model.parts[0].sway.vertical, 0);
    // The same file, placed without it, is still and keeps its tint.
    EXPECT_EQ(vertices_of(level, 1)[2].sway, Vec2(0));
    EXPECT_EQ(vertices_of(level, 1)[2].colour, Vec4(0, 0.8f, 0, 1));

    EXPECT_EQ(vertices_of(loaded(place("rooted = 'top'")), 0)[2].sway, Vec2(0.8f, 0));
    EXPECT_EQ(vertices_of(loaded(place("rooted = 'by_colour'")), 0)[0].sway, Vec2(0.2f, 1));
}

TEST_F(SwayingModel, IsRefusedIfNothingOfItWouldMove) {
    EXPECT_THAT(place("rooted = 'bottom'", "").error().text(),
                testing::AllOf(HasSubstr("level.toml:3"), HasSubstr("paint its tips green")));
}

TEST(Swaying, ACurrentTurnsWithItsWeedUnlessTheLevelGivesOne) {
    const ScratchFolder folder;
    const std::string things = R"({ kind = "waterweed", yaw = 90, scale = [3, 1, 1], current = 0.5 },
                                  { kind = "grass", yaw = 90, sway = { current = [1, 0] } },)";
    const Level level = loaded(load_level(folder.write("level.toml", on_a_floor(things)), game_content()));
    EXPECT_LT(glm::distance(level.model.parts[0].sway.current, Vec2(0, -0.5f)), 1e-5f);
    EXPECT_EQ(level.model.parts[1].sway.current, Vec2(1, 0));
}

}  // namespace
}  // namespace tidefold
