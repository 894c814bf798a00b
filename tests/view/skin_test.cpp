#include "tidefold/view/skin/skin.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tidefold/core/random.hpp"
#include "tidefold/core/toml_document.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

const std::string two_paints = R"({ name = "a", colour = [1, 0, 0] }, { name = "b", colour = [0, 0, 1] })";

/// The paints are on line 1, and the shape on line 2.
Result<Skin> read_skin(const std::string& shape, const std::string& paints = two_paints) {
    Skin skin;
    const std::string text = "paints = [" + paints + "]\nshapes = [{ " + shape + " }]";
    return TomlDocument::parse(text, "skin.toml")
        .and_then([&](const TomlDocument& file) { return file.read([&](Fields& fields) { skin.describe(fields); }); })
        .transform([&] { return skin; });
}

std::string on_hand(const std::string& rest) {
    return R"(bone = "left_hand", paint = "a", )" + rest;
}

Mesh built(const Result<Skin>& skin, const Skeleton& skeleton = {}, const SkinCue& cue = {}) {
    Mesh mesh;
    if (skin) skin->build(skeleton, cue, Vec3(0), mesh);
    EXPECT_TRUE(skin) << skin.error().text();
    return mesh;
}

Bounds box_round(const Mesh& mesh) {
    Bounds bounds;
    for (const Vertex& vertex : mesh.vertices) bounds.include(vertex.position);
    return bounds;
}

/// Each triangle's area along its normal.
Vec3 face_of(const Mesh& mesh, std::size_t first) {
    const auto corner = [&](std::size_t at) { return mesh.vertices[mesh.indices[first + at]].position; };
    return glm::cross(corner(1) - corner(0), corner(2) - corner(0)) / 2.0f;
}

/// Negative if it is inside out.
float volume_of(const Mesh& mesh) {
    float volume = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        volume += glm::dot(face_of(mesh, first), mesh.vertices[mesh.indices[first]].position) / 3;
    }
    return volume;
}

void expect_near(const Vec3& found, const Vec3& wanted, float margin = 1e-4f) {
    for (int axis = 0; axis < 3; ++axis) EXPECT_NEAR(found[axis], wanted[axis], margin) << "axis " << axis;
}

const std::string unit_box = R"(kind = "box", size = [1, 1, 1])";

TEST(Skin, EverySolidHasItsVolumeAndFacesOutwardsHoweverItIsPosedOrMirrored) {
    const std::vector<std::pair<std::string, float>> solids{
        {R"(kind = "box", size = [1, 2, 3])", 6},
        {R"(kind = "box", size = [1, 3, 1], taper = [0, 0], lean = [0.2, 0.1])", 1},
        {R"(kind = "ball", size = [2, 2, 2], sides = 4)", 4.0f / 3},
        {R"(kind = "lathe", sides = 4, profile = [[0, 1, 1], [1, 1, 1], [4, 0, 0]], paints = ["a", "b"])", 4},
        {R"(kind = "lathe", sides = 4, faceted = true, profile = [[0, 1, 2], [1, 1, 2]])", 4},
        {R"(kind = "tube", path = [[0, 0, 0], [3, 0, 4]], radii = [1, 1])", 10},
        {R"(kind = "tube", path = [[0, 0, 0], [2, 0, 0]], radii = [1, 1])", 4},
        {R"(kind = "loft", sides = 4, rings = [{ radii = [1, 1] }, { at = [0.5, 2, 0], radii = [1, 1] }])", 4},
        {R"(kind = "plate", thickness_m = 0.5, outline = [[0, 0, 0], [2, 0, 0], [2, 2, 0], [1, 1, 0], [0, 2, 0]])",
         1.5f},
    };
    Random random(7);
    for (const auto& [shape, volume] : solids) {
        SCOPED_TRACE(shape);
        const auto skin = read_skin(on_hand(shape + ", mirror = true, at = [1, 2, 3], turn = [20, 30, 40]"));
        for (int round = 0; round < 10; ++round) {
            Skeleton skeleton;
            for (Bone& bone : skeleton.bones) {
                const Vec3 turn = random.in_box(Vec3(pi));
                bone = {random.in_box(Vec3(2)), rotation(turn.x, turn.y, turn.z)};
            }
            const Mesh mesh = built(skin, skeleton);
            EXPECT_NEAR(volume_of(mesh), 2 * volume, 0.01f);
            for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
                const Vec3& normal = mesh.vertices[mesh.indices[at]].normal;
                ASSERT_NEAR(glm::length(normal), 1, 1e-3f);
                ASSERT_GT(glm::dot(normal, face_of(mesh, at - at % 3)), 0);
            }
        }
    }
}

TEST(Skin, PlacesAreRightUpAndAheadAndAMirrorImageGoesToTheOtherLimb) {
    Skeleton skeleton;
    skeleton[BoneName::left_hand].position = {0, 10, 0};
    skeleton[BoneName::right_hand].position = {0, 20, 0};
    const std::string shape = on_hand(unit_box + ", at = [1, 2, 3]");
    expect_near(box_round(built(read_skin(shape), skeleton)).centre(), {1, 12, -3});
    const Bounds both = box_round(built(read_skin(shape + ", mirror = true"), skeleton));
    expect_near(both.min, {-1.5f, 11.5f, -3.5f});
    expect_near(both.max, {1.5f, 22.5f, -2.5f});
}

TEST(Skin, RepeatsStepAlongAndRound) {
    expect_near(box_round(built(read_skin(on_hand(unit_box + ", repeat = 3, step = [2, 0, 0]")))).size(), {5, 1, 1});
    const auto ring = read_skin(on_hand(unit_box + ", at = [0, 0, 2], repeat = 4, step_turn = [0, 90, 0]"));
    expect_near(box_round(built(ring)).size(), {5, 1, 5});
}

TEST(Skin, ALoftStretchesBetweenItsBonesAndIsLitAsItNowLies) {
    const auto skin = read_skin(on_hand(
        R"(kind = "lathe", open = true, profile = [[0, 1, 1], [0, 0, 0]], bones = ["hips", "head"], sides = 8)"));
    for (const float height_m : {0.1f, 10.0f}) {
        Skeleton skeleton;
        skeleton[BoneName::head].position.y = height_m;
        const Mesh mesh = built(skin, skeleton);
        EXPECT_NEAR(box_round(mesh).max.y, height_m, 1e-5f);
        EXPECT_NEAR(mesh.vertices.at(0).normal.y, 1 / std::sqrt(1 + square(height_m)), 0.02f);
    }
}

TEST(Skin, AnyStarShapedOutlineIsFilledExactlyOnBothSides) {
    Random random(11);
    for (int round = 0; round < 100; ++round) {
        const int corners = 4 + random.below(30);
        const float step = (random.chance(0.5f) ? 2 : -2) * pi / static_cast<float>(corners);
        std::vector<float> radii(corners);
        for (float& radius : radii) radius = random.between(0.1f, 2);
        std::string outline;
        float area = 0;
        for (int at = 0; at < corners; ++at) {
            const Vec3 corner = direction_of(step * static_cast<float>(at)) * radii[at];
            outline += "[0, " + std::to_string(corner.x) + ", " + std::to_string(corner.z) + "],";
            area += radii[at] * radii[(at + 1) % corners] * std::abs(sine(step)) / 2;
        }
        const Mesh mesh = built(read_skin(on_hand(R"(kind = "plate", outline = [)" + outline + "]")));
        float drawn = 0;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) drawn += glm::length(face_of(mesh, first));
        ASSERT_NEAR(drawn, 2 * area, 1e-3f) << outline;
    }
}

TEST(Skin, ATatterHangsDownTrailsBehindAndRestsOnTheGround) {
    const auto skin = read_skin(on_hand(R"(kind = "tatter", size = [0.02, 1], joints = 2)"));
    Skeleton skeleton;
    skeleton[BoneName::left_hand] = {{0, 2, 0}, rotation(1, 2, 3)};
    EXPECT_NEAR(box_round(built(skin, skeleton)).min.y, 1, 0.02f);
    EXPECT_LT(box_round(built(skin, skeleton, {.drag = {6, 0, 0}})).min.x, -0.4f);
    skeleton[BoneName::left_hand].position.y = 0.3f;
    EXPECT_NEAR(box_round(built(skin, skeleton)).min.y, 0, 0.03f);
}

TEST(Skin, PaintsFollowMovesStagesAndGlow) {
    const auto skin = read_skin(on_hand(unit_box), R"({ name = "a", colour = [1, 0, 0], glow = 2, when = [
        { stage = 2, blink_hz = 1, colour = [0, 1, 0] },
        { moves = ["slam"], rise = [0, 1], fall = [2, 3], colour = [0, 0, 1] }] })");
    const auto colour = [&](const SkinCue& cue, float level = 1) {
        return Vec3(built(skin, {.glow = {0, level, 0}}, cue).vertices.at(0).colour);
    };
    expect_near(colour({}), {1, 0, 0});
    expect_near(colour({}, 0.25f), {0.25f, 0, 0});
    expect_near(colour({.move = "sweep", .phase = 1}), {1, 0, 0});
    expect_near(colour({.move = "slam", .phase = 0.5f}), {0.5f, 0, 0.5f});
    expect_near(colour({.move = "slam", .phase = 1.5f}), {0, 0, 1});
    expect_near(colour({.move = "slam", .phase = 2.75f}), {0.75f, 0, 0.25f});
    expect_near(colour({.stage = 2, .time_s = 0.25f}), {0, 1, 0});
    expect_near(colour({.stage = 2, .time_s = 0.75f}), {1, 0, 0});
}

TEST(Skin, AShapeSwellsOrHidesAboutItsOwnPlace) {
    const auto skin = read_skin(on_hand(unit_box + R"(, at = [5, 0, 0], when = [
        { moves = ["heal", "spit"], except = true, scale = 0 }, { moves = ["spit"], rise = [0, 1], scale = 3 }])"));
    expect_near(box_round(built(skin)).size(), Vec3(0));
    expect_near(box_round(built(skin, {}, {.move = "heal"})).size(), Vec3(1));
    const Bounds swollen = box_round(built(skin, {}, {.move = "spit", .phase = 0.5f}));
    expect_near(swollen.size(), Vec3(2));
    expect_near(swollen.centre(), {5, 0, 0});

    ASSERT_TRUE(skin);
    EXPECT_TRUE(skin->check_moves(std::vector<std::string>{"heal", "spit"}));
    const auto lacking = skin->check_moves(std::vector<std::string>{"heal"});
    ASSERT_FALSE(lacking);
    EXPECT_EQ(lacking.error().text(), R"(skin.toml:3: unknown move "spit"; known ones are heal)");
}

TEST(Skin, MistakesAreNamedWithTheirLineAndRemedy) {
    std::string many_rings;
    for (int ring = 0; ring < 65; ++ring) many_rings += "{ radii = [1, 1] },";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"(bone = "nose", paint = "a", )" + unit_box, R"(unknown bone "nose"; known ones are root, hips)"},
        {R"(bone = "hips", paint = "c", )" + unit_box, R"(unknown paint "c"; known ones are a, b)"},
        {R"(paint = "a", )" + unit_box, R"("bone" is missing)"},
        {on_hand(R"(kind = "blob")"), "one of loft, lathe, tube, box, ball, plate, tatter"},
        {on_hand(R"(kind = "box")"), R"("size" is missing)"},
        {on_hand(unit_box + ", sides = 4"), R"(unknown key "sides")"},
        {on_hand(unit_box + R"(, without = ["lid"])"), R"(unknown face "lid")"},
        {on_hand(unit_box + ", when = [{ rise = [0, 1], scale = 2 }]"), R"(add "moves")"},
        {on_hand(unit_box + R"(, when = [{ moves = ["a"], rise = [2, 1], scale = 2 }])"), "earlier phase first"},
        {on_hand(R"(kind = "lathe", profile = [[0, 1, 1]])"), "too few; give from 2 to 64"},
        {on_hand(R"(kind = "lathe", profile = [[0, 0, 0], [1, 0, 0]])"), "has no faces"},
        {on_hand(R"(kind = "lathe", profile = [[0, -1, 1], [1, 1, 1]])"), "under 0"},
        {on_hand(R"(kind = "lathe", profile = [[0, 1, 1], [1, 1, 1]], paints = ["a", "b"])"), "2 names; give 1"},
        {on_hand(R"(kind = "loft", rings = [)" + many_rings + "]"), "too many; give from 2 to 64"},
        {on_hand(R"(kind = "plate", outline = [[0, 0, 0], [2, 2, 0], [2, 0, 0], [0, 1, 0]])"), "crosses itself"},
        {on_hand(R"(kind = "plate", outline = [[0, 0, 0], [1, 0, 0], [2, 0, 0]])"), "has no area"},
        {on_hand(R"(kind = "ball", size = [1, 1, 1], sides = 24, repeat = 64)"), "passes 20000 triangles"},
    };
    for (const auto& [shape, message] : mistakes) {
        const auto skin = read_skin(shape);
        ASSERT_FALSE(skin) << shape;
        EXPECT_EQ(skin.error().line, 2) << shape;
        EXPECT_THAT(skin.error().message, HasSubstr(message));
    }
    const auto twice = read_skin(on_hand(unit_box), R"({ name = "a" }, { name = "a" })");
    ASSERT_FALSE(twice);
    EXPECT_THAT(twice.error().text(), HasSubstr(R"(skin.toml:1: "name": "a" is used twice)"));
}

}  // namespace
}  // namespace tidefold
