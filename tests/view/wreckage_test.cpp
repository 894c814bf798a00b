#include "tidefold/view/wreckage.hpp"

#include "rules/playground.hpp"

namespace tidefold {
namespace {

/// The volume and the bounds of what would be drawn.
std::pair<float, Bounds> measure(Wreckage& wreckage) {
    float volume = 0;
    Bounds bounds;
    for (const Instance& instance : wreckage.instances({})) {
        const Mesh& mesh = wreckage.model().shapes[instance.shape].body;
        for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
            std::array<Vec3, 3> corners{};
            for (std::size_t corner = 0; corner < 3; ++corner) {
                corners[corner] =
                    transform_point(instance.transform, mesh.vertices[mesh.indices[index + corner]].position);
                bounds.include(corners[corner]);
            }
            volume += glm::dot(corners[0], glm::cross(corners[1], corners[2])) / 6;
        }
    }
    return {volume, bounds};
}

TEST(Wreckage, StartsAsExactlyThePropHoweverItIsPlacedAndEndsOnTheFloor) {
    const Level level = loaded(level_from(on_a_floor(R"(
        { kind = "block", id = "first", at = [-4, 0, 0], breakable = {} },
        { kind = "block", id = "second", at = [4, 0, 1], yaw = 30, scale = [-2, 1.5, 0.5], breakable = {} },)")));
    Wreckage wreckage(level);
    EXPECT_TRUE(wreckage.instances({}).empty());
    const int prop = level.find_actor("second");
    wreckage.smash({prop, {3, 1, 1}, {8, 0, 0}});
    const auto [volume, bounds] = measure(wreckage);
    EXPECT_NEAR(volume, 1.5f, 1e-3f);
    EXPECT_THAT(bounds.min, IsNear(level.actors[prop].reach.min, 1e-3f));
    EXPECT_THAT(bounds.max, IsNear(level.actors[prop].reach.max, 1e-3f));

    wreckage.advance(4);
    const Bounds lying = measure(wreckage).second;
    EXPECT_NEAR(lying.min.y, 0, 0.03f);
    EXPECT_LT(lying.max.y, 0.6f);
    wreckage.advance(5);
    EXPECT_TRUE(wreckage.instances({}).empty());
}

TEST(Wreckage, OfAPropWithNoLookIsNothing) {
    const Level level =
        loaded(level_from(on_a_floor("{ kind = 'volume', id = 'air', size = [1, 1, 1], breakable = {} },")));
    Wreckage wreckage(level);
    wreckage.smash({0, Vec3(0), Vec3(0)});
    EXPECT_TRUE(wreckage.instances({}).empty());
}

}  // namespace
}  // namespace tidefold
