#include "tidefold/geometry/generators/generator.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <optional>
#include <set>

#include "support/generating.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/core/trigonometry.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

/// Gives every setting its least, its most or a value between, at random.
class Extremes final : public Fields {
public:
    explicit Extremes(std::uint64_t seed) : random_(seed) {}

    void flag(Text, bool& value, Text) override { value = random_.chance(0.5f); }
    void integer(Text, int& value, Range range, Text) override { value = static_cast<int>(within(range)); }
    void number(Text, float& value, Range range, Text) override { value = within(range); }
    void angle(Text, float& value, Range range, Text) override { value = radians(within(range)); }
    void vector(Text, Vec2& value, Range range, Text) override { value = {within(range), within(range)}; }
    void vector(Text, Vec3& value, Range range, Text) override {
        value = {within(range), within(range), within(range)};
    }
    void points(Text name, std::vector<Vec3>& value, Range range, Text help) override {
        value.resize(2 + random_.below(3));
        for (Vec3& point : value) vector(name, point, range, help);
        value.push_back(value.back());
    }
    void colour(Text name, Vec3& value, Text help) override { vector(name, value, {0, 1}, help); }
    void text(Text, std::string& value, Text) override { value = random_.chance(0.5f) ? "" : "< QUICK FOX JM >"; }
    void texts(Text, std::vector<std::string>&, Text) override {}
    void option(Text, int& index, std::span<const Text> options, Text) override {
        index = random_.below(static_cast<int>(options.size()));
    }
    void group(Text, const Describe& describe, Text) override { describe(*this); }
    void list(Text, const Describe&, Text) override {}
    void require(Text) override {}
    void reject(Text, std::string) override { rejected = true; }

    bool rejected = false;

private:
    float within(Range range) {
        const int choice = random_.below(3);
        return choice == 0 ? range.least : (choice == 1 ? range.most : random_.between(range.least, range.most));
    }

    Random random_;
};

/// Every number that is drawn or collided with.
std::vector<float> numbers_of(const Model& model) {
    std::vector<float> numbers;
    const auto add = [&](const Vec3& vector) { numbers.insert(numbers.end(), {vector.x, vector.y, vector.z}); };
    for (const Shape& shape : model.shapes) {
        for (const auto* vertices : {&shape.body.vertices, &shape.trim.vertices, &shape.distant.vertices,
                                     &shape.blades.vertices, &shape.lines}) {
            for (const Vertex& vertex : *vertices) {
                for (const Vec3& vector :
                     {vertex.position, vertex.normal, Vec3(vertex.colour), Vec3(vertex.uv, vertex.damp)})
                    add(vector);
            }
        }
        for (const Leaf& leaf : shape.leaves) {
            for (const Vec3& vector : {leaf.position, leaf.normal, leaf.colour, Vec3(leaf.length_m, leaf.tilt, 0)})
                add(vector);
        }
    }
    for (const Collider& collider : model.colliders) {
        for (const ColliderTriangle& triangle : collider) std::ranges::for_each(triangle.corners, add);
    }
    return numbers;
}

std::size_t primitives_of(const Model& model) {
    std::size_t count = 0;
    for (const Shape& shape : model.shapes) {
        count += (shape.body.indices.size() + shape.trim.indices.size() + shape.blades.indices.size()) / 3 +
                 shape.leaves.size() + shape.lines.size() / 2;
    }
    return count;
}

/// Closed: each edge is run along as often one way as the other. Outward: the volume is positive.
void expect_closed_and_outward(const Collider& collider) {
    using Point = std::array<float, 3>;
    std::map<std::pair<Point, Point>, int> balance;
    double volume = 0;
    for (const ColliderTriangle& triangle : collider) {
        const auto& corners = triangle.corners;
        for (std::size_t index = 0; index < 3; ++index) {
            const auto from = std::bit_cast<Point>(corners[index]);
            const auto to = std::bit_cast<Point>(corners[(index + 1) % 3]);
            ++balance[{from, to}];
            --balance[{to, from}];
        }
        const Vec3 origin = collider[0].corners[0];
        volume += glm::dot(corners[0] - origin, glm::cross(corners[1] - origin, corners[2] - origin));
    }
    EXPECT_TRUE(std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; }));
    EXPECT_GT(volume, 0);
}

/// How far a ray goes before it meets the front of a triangle.
std::optional<float> first_hit(const Mesh& mesh, const Vec3& from, const Vec3& direction) {
    std::optional<float> nearest;
    for (std::size_t index = 0; index < mesh.indices.size(); index += 3) {
        const auto corner = [&](std::size_t offset) {
            return mesh.vertices[mesh.indices[index + offset]].position - from;
        };
        const Vec3 a = corner(0);
        const Vec3 b = corner(1);
        const Vec3 c = corner(2);
        const Vec3 sides = direction * Mat3(glm::cross(a, b), glm::cross(b, c), glm::cross(c, a));
        if (std::max({sides.x, sides.y, sides.z}) > 0 || sides == Vec3(0)) continue;
        const Vec3 normal = glm::cross(b - a, c - a);
        const float distance_m = glm::dot(a, normal) / glm::dot(direction, normal);
        if (distance_m > 0) nearest = std::min(nearest.value_or(infinity), distance_m);
    }
    return nearest;
}

TEST(Generators, HaveNamesOfTheirOwn) {
    std::set<std::string_view> names;
    for (const GeneratorKind& kind : generator_kinds()) EXPECT_TRUE(names.insert(kind.name).second) << kind.name;
}

TEST(Generators, GiveTheSameBitsForTheSameSeedAndOthersForAnother) {
    for (const GeneratorKind& kind : generator_kinds()) {
        SCOPED_TRACE(kind.name);
        const std::vector<float> first = numbers_of(generate(kind.name, "", 7).value());
        EXPECT_TRUE(first == numbers_of(generate(kind.name, "", 7).value()));
        const bool has_no_mesh = kind.name == "water" || kind.name == "pour";
        EXPECT_EQ(first == numbers_of(generate(kind.name, "", 8).value()), has_no_mesh);
    }
}

TEST(Generators, StayFiniteClosedAndBoundedAcrossEverySetting) {
    for (const GeneratorKind& kind : generator_kinds()) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            SCOPED_TRACE(std::string(kind.name) + " with seed " + std::to_string(seed));
            Extremes settings(seed);
            const Recipe recipe = kind.read(settings, materials());
            if (settings.rejected) continue;
            const Model model = recipe(seed);
            EXPECT_FALSE(model.parts.empty());
            EXPECT_LT(primitives_of(model), 100'000U);
            EXPECT_TRUE(std::ranges::all_of(numbers_of(model), [](float number) { return std::isfinite(number); }));
            std::ranges::for_each(model.colliders, expect_closed_and_outward);
        }
    }
}

TEST(Generators, KeepWithinTheirBudgets) {
    const std::map<std::string_view, std::size_t> most_triangles{
        {"building", 1600}, {"wreck", 480}, {"tree", 450}, {"slab", 200}};
    for (const auto& [name, most] : most_triangles) {
        const Model model = generate(name).value();
        std::size_t triangles = 0;
        for (const Shape& shape : model.shapes)
            triangles += (shape.body.indices.size() + shape.trim.indices.size()) / 3;
        EXPECT_LE(triangles, most) << name;
    }
}

TEST(Generators, StandInForThemselvesFromAfarWithFewerTrianglesAndTheSameOutline) {
    for (const char* name : {"building", "wreck", "tree", "slab", "pipe", "poles", "container", "mooring"}) {
        SCOPED_TRACE(name);
        const Shape shape = generate(name).value().shapes[0];
        EXPECT_LT(shape.distant.indices.size() * 2, shape.body.indices.size() + shape.trim.indices.size());
        const Bounds near = Shape{.body = shape.body, .trim = shape.trim}.bounds();
        const Bounds far = Shape{.body = shape.distant}.bounds();
        EXPECT_LT(glm::distance(near.min, far.min) + glm::distance(near.max, far.max), 0.3f * glm::length(near.size()));
    }
}

TEST(Generators, HideEveryOccluderBehindDrawnFaces) {
    Random random(3);
    for (const auto& [name, settings] : std::map<std::string_view, std::string_view>{{"block", "size = [3, 4, 5]"},
                                                                                     {"building", "shop = 'BAR'"},
                                                                                     {"wall", ""},
                                                                                     {"barricade", ""},
                                                                                     {"container", ""},
                                                                                     {"wreck", "style = 'bus'"}}) {
        SCOPED_TRACE(name);
        const Shape shape = generate(name, settings).value().shapes[0];
        EXPECT_FALSE(shape.occluders.empty());
        for (const Occluder& quad : shape.occluders) {
            const Vec3 outward = glm::normalize(glm::cross(quad[1] - quad[0], quad[3] - quad[0]));
            for (int ray = 0; ray < 40; ++ray) {
                const float across = random.unit();
                const float up = random.unit();
                const Vec3 point = quad[0] + (quad[1] - quad[0]) * across + (quad[3] - quad[0]) * up;
                const Vec3 to_eye = glm::normalize(outward + random.in_ball() * 0.9f);
                if (point.y + to_eye.y * 30 < 0) continue;  // from under the ground
                for (const Mesh* mesh : {&shape.body, shape.distant.indices.empty() ? &shape.body : &shape.distant}) {
                    EXPECT_LE(first_hit(*mesh, point + to_eye * 30.0f, -to_eye).value_or(infinity), 30.002f);
                }
            }
        }
    }
}

TEST(Generators, DrawALedgeWhereItCollides) {
    const Vec3 size{3, 1.5f, 2};
    Random random(5);
    for (const char* name : {"block", "slab", "pier", "balcony", "lift", "container", "crate", "scaffold"}) {
        SCOPED_TRACE(name);
        const Model model = generate(name, "size = [3, 1.5, 2]").value();
        ASSERT_EQ(model.parts[0].role, Role::solid);
        Bounds box;
        for (const ColliderTriangle& triangle : model.colliders[0]) {
            for (const Vec3& corner : triangle.corners) box.include(corner);
        }
        EXPECT_LT(glm::distance(box.max, Vec3(1.5f, 1.5f, 1)), 1e-5f);
        EXPECT_LT(glm::distance(horizontal(box.min), Vec3(-1.5f, 0, -1)), 1e-5f);
        for (int ray = 0; ray < 30; ++ray) {
            const Vec3 above = random.in_box(horizontal(size) * 0.42f) + Vec3(0, size.y + 1, 0);
            EXPECT_NEAR(first_hit(model.shapes[0].body, above, -world_up).value_or(0), 1, 0.09f);
        }
    }
}

TEST(Generators, LayARoadAtZeroBetweenRaisedPavements) {
    const Model model = generate("ground", "road = true").value();
    const Mesh& mesh = model.shapes[0].body;
    EXPECT_NEAR(first_hit(mesh, {1, 1, 3}, -world_up).value_or(0), 1, 1e-4f);
    for (const float z : {-7.0f, 7.0f}) EXPECT_NEAR(first_hit(mesh, {1, 1, z}, -world_up).value_or(0), 0.85f, 1e-4f);
    EXPECT_FALSE(model.parts[0].snaps);
    EXPECT_EQ(model.parts.back().role, Role::section);
}

TEST(Generators, SayWhatIsWrongWithTheirSettings) {
    const auto error_of = [](const Result<Model>& model) { return model ? std::string() : model.error().text(); };
    EXPECT_THAT(error_of(generate("sign", "\ntext = 'Ferry'")),
                testing::AllOf(HasSubstr("thing.toml:2"), HasSubstr("capitals")));
    EXPECT_THAT(error_of(generate("wall", "material = 'brik'")), HasSubstr("brick"));
    EXPECT_THAT(error_of(generate("cable", "points = [[0, 0, 0]]")), HasSubstr("give from 2 to 200"));
    EXPECT_THAT(error_of(generate("ground", "road = true\nsize = [9, 8, 6]")), HasSubstr("widen it"));
    const std::array only_concrete{Material{.name = "concrete"}};
    EXPECT_THAT(error_of(generate("tree", "", 1, only_concrete)), HasSubstr("needs a material named \"brick\""));
    EXPECT_EQ(error_of(generate("block", "", 1, only_concrete)), "");
}

}  // namespace
}  // namespace tidefold
