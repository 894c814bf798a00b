// Stripped vehicles, and what grows in a flood.
#include <gtest/gtest.h>

#include <algorithm>

#include "support/generating.hpp"

namespace tidefold {
namespace {

Bounds drawn_bounds(const std::string& wreck) {
    const Shape shape = generate("wreck", wreck).value().shapes[0];
    return Shape{.body = shape.body, .trim = shape.trim}.bounds();
}

/// Whether a line of sight along z, through a point, meets a triangle.
bool covers(const Mesh& mesh, Vec2 point) {
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const auto side = [&](std::size_t from, std::size_t to) {
            const Vec2 a = Vec2(mesh.vertices[mesh.indices[index + from]].position) - point;
            const Vec2 b = Vec2(mesh.vertices[mesh.indices[index + to]].position) - point;
            return a.x * b.y > a.y * b.x;
        };
        if (side(0, 1) && side(1, 2) && side(2, 0)) return true;
    }
    return false;
}

TEST(Wrecks, CanBeSeenThroughOnlyOnceGutted) {
    constexpr Vec2 window{0.6f, 2.2f};
    constexpr Vec2 pillar{0, 2.2f};
    EXPECT_TRUE(covers(generate("wreck", "style = 'bus'").value().shapes[0].body, window));
    const Shape gutted = generate("wreck", "style = 'bus'\ngutted = true").value().shapes[0];
    EXPECT_FALSE(covers(gutted.body, window));
    EXPECT_TRUE(covers(gutted.body, pillar));
    EXPECT_TRUE(gutted.occluders.empty());
}

TEST(Wrecks, SwingEachDoorOutOnItsOwnSideAndTheBonnetUp) {
    const Bounds shut = drawn_bounds("");
    const Bounds left = drawn_bounds("doors = [80, 0]");
    const Bounds right = drawn_bounds("doors = [0, 80]");
    EXPECT_LT(left.min.z, shut.min.z - 0.7f);
    EXPECT_NEAR(left.max.z, shut.max.z, 0.05f);
    EXPECT_GT(right.max.z, shut.max.z + 0.7f);
    EXPECT_GT(drawn_bounds("bonnet = 80").max.y, shut.max.y + 0.3f);
}

TEST(Wrecks, CollideAlikeHoweverRuined) {
    const Collider whole = generate("wreck").value().colliders[0];
    const Collider ruined =
        generate("wreck", "gutted = true\ndoors = [60, 60]\nbonnet = 40\nwheels_lost = 1").value().colliders[0];
    EXPECT_TRUE(std::ranges::equal(whole, ruined, {}, &ColliderTriangle::corners, &ColliderTriangle::corners));
}

TEST(Reeds, AreRootedBelowAndFreeAtTheirTips) {
    const Shape reeds = generate("reeds", "size = [1, 2, 1]").value().shapes[0];
    for (const Vertex& vertex : reeds.body.vertices) {
        EXPECT_EQ(vertex.sway.x == 0, vertex.position.y <= 0);
        EXPECT_TRUE(vertex.position.y < 1.5f || vertex.sway.x > 0.7f);
    }
}

}  // namespace
}  // namespace tidefold
