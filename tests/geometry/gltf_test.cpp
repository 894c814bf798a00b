#include "tidefold/geometry/gltf/gltf.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "support/folders.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/geometry/patterns.hpp"

namespace tidefold {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

constexpr int byte_type = 5121;
constexpr int short_type = 5123;
constexpr int float_type = 5126;

/// One upward triangle on one node, for a test to alter.
struct Sample {
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                                "meshes": [{"primitives": [{"attributes": {}}]}]})");
    std::string binary;
    ScratchFolder folder;

    explicit Sample(const std::vector<float>& positions = {0, 0, 0, 0, 0, 1, 1, 0, 0}) {
        attribute("POSITION", positions, float_type, 3);
    }

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }

    template <typename Stored>
    std::size_t accessor(const std::vector<Stored>& values, int type, std::size_t components) {
        const std::size_t bytes = values.size() * sizeof(Stored);
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", binary.size()}, {"byteLength", bytes}});
        binary.append(reinterpret_cast<const char*>(values.data()), bytes);
        binary.resize((binary.size() + 3) / 4 * 4);
        json["buffers"] = {{{"byteLength", binary.size()}}};
        json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                     {"componentType", type},
                                     {"count", values.size() / components},
                                     {"type", components == 1 ? "SCALAR" : "VEC" + std::to_string(components)}});
        return json["accessors"].size() - 1;
    }

    template <typename Stored>
    void attribute(const char* name, const std::vector<Stored>& values, int type, std::size_t components) {
        const std::size_t index = accessor(values, type, components);
        primitive()["attributes"][name] = index;
    }

    void paint(const Image& image, const std::string& texture = R"({"index": 0})") {
        ASSERT_TRUE(write_png(image, folder / "a+b c.png"));
        json["images"] = {{{"uri", "a+b%20c.png"}}};
        json["textures"] = {{{"source", 0}}};
        json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = Json::parse(texture);
        primitive()["material"] = 0;
    }

    [[nodiscard]] std::string glb() const {
        const auto word = [](std::size_t value) { return std::string(reinterpret_cast<const char*>(&value), 4); };
        std::string text = json.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const std::string chunks =
            word(text.size()) + "JSON" + text + word(binary.size()) + std::string("BIN\0", 4) + binary;
        return "glTF" + word(2) + word(chunks.size() + 12) + chunks;
    }

    [[nodiscard]] Result<Model> load(const std::string& bytes) const { return load_gltf(folder.write("a.glb", bytes)); }

    [[nodiscard]] Model model() const {
        const auto loaded = load(glb());
        if (!loaded) throw std::runtime_error(loaded.error().text());
        return *loaded;
    }

    [[nodiscard]] std::string refusal() const {
        const auto loaded = load(glb());
        return loaded ? "accepted" : loaded.error().text();
    }
};

Vec3 area_vector(const std::array<Vec3, 3>& corners) {
    return glm::cross(corners[1] - corners[0], corners[2] - corners[0]) / 2.0f;
}

/// Square cells of 1 m, facing up.
std::vector<float> ground(int cells, const std::function<float(int, int)>& height, Int2 hole = {-1, -1}) {
    std::vector<float> positions;
    for (int cell = 0; cell < cells * cells; ++cell) {
        const Int2 corner(cell % cells, cell / cells);
        if (corner == hole) continue;
        for (const Int2 step : {Int2(0, 0), {0, 1}, {1, 1}, {0, 0}, {1, 1}, {1, 0}}) {
            const Int2 at = corner + step;
            positions.insert(positions.end(), {static_cast<float>(at.x), height(at.x, at.y), static_cast<float>(at.y)});
        }
    }
    return positions;
}

TEST(Gltf, EveryModelGivesItsTrianglesAndBounds) {
    if (test_data_folder().empty()) GTEST_SKIP() << "TIDEFOLD_TEST_DATA is not set";
    std::ifstream table(test_data_folder() / "gltf/expected.tsv");
    std::string line;
    ASSERT_TRUE(std::getline(table, line));
    int models = 0;
    for (; std::getline(table, line); ++models) {
        const std::string name = line.substr(0, line.find('\t'));
        SCOPED_TRACE(name);
        const auto model = load_gltf(test_data_folder() / "gltf" / name);
        ASSERT_TRUE(model) << model.error().text();
        const ModelExtent extent = measure_model(*model);
        std::istringstream numbers(line.substr(name.size()));
        std::size_t triangles = 0;
        numbers >> triangles;
        EXPECT_EQ(extent.triangles, triangles);
        for (int i = 0; i < 6; ++i) {
            double wanted = 0;
            numbers >> wanted;
            EXPECT_NEAR((i < 3 ? extent.bounds.min : extent.bounds.max)[i % 3], wanted,
                        1e-4 * std::max(1.0, std::abs(wanted)));
        }
    }
    EXPECT_GE(models, 38);
}

TEST(Gltf, G1VertexColoursAgreeHoweverTheyAreStored) {
    const Vec4 colour(0.2f, 0.6f, 1.0f, 0.4f);
    const auto check = [&]<typename Stored>(Stored one, int type) {
        for (const int channels : {3, 4}) {
            for (const bool flagged : {true, false}) {
                std::vector<Stored> values(3 * static_cast<std::size_t>(channels));
                for (std::size_t i = 0; i < values.size(); ++i) {
                    values[i] = static_cast<Stored>(colour[static_cast<int>(i) % channels] * one);
                }
                Sample sample;
                sample.attribute("COLOR_0", values, type, channels);
                if (flagged && type != float_type) sample.json["accessors"][1]["normalized"] = true;
                const Vec4 read = sample.model().shapes[0].body.vertices[2].colour;
                for (int i = 0; i < 4; ++i) EXPECT_NEAR(read[i], i < channels ? colour[i] : 1, 1.0f / 255);
            }
        }
    };
    check(1.0f, float_type);
    check(std::uint8_t{255}, byte_type);
    check(std::uint16_t{65535}, short_type);
}

TEST(Gltf, G2AWeightPaintedAsAColourIsNotGammaConverted) {
    Sample sample;
    sample.attribute("COLOR_0", std::vector<std::uint16_t>(12, 32768), short_type, 4);
    sample.json["accessors"][1]["normalized"] = true;
    EXPECT_NEAR(sample.model().shapes[0].body.vertices[0].colour.r, 0.5f, 1e-4f);
}

TEST(Gltf, G3MirroredNodesShareOneShapeAndKeepTheirHandedness) {
    Sample sample;
    sample.json["nodes"] = Json::parse(R"([{"mesh": 0}, {"mesh": 0, "scale": [-1, 1, 1], "children": [3]},
        {"mesh": 0, "scale": [-1, -1, 1]}, {"mesh": 0, "scale": [1, 1, -1], "translation": [2, 0, 0]}])");
    sample.json["scenes"][0]["nodes"] = {0, 1, 2};
    const Model model = sample.model();
    EXPECT_EQ(model.shapes.size(), 1U);
    std::vector<float> handedness(model.parts.size());
    for (std::size_t i = 0; i < handedness.size(); ++i) handedness[i] = glm::determinant(model.parts[i].transform);
    EXPECT_THAT(handedness, testing::ElementsAre(1, -1, 1, 1));
    EXPECT_EQ(Vec3(model.parts[3].transform[3]), Vec3(-2, 0, 0));
}

TEST(Gltf, G4ACutFileOrAWrongLengthIsRefusedByName) {
    const Sample sample;
    const std::string whole = sample.glb();
    const auto expect_refused = [&](const std::string& bytes) {
        const auto loaded = sample.load(bytes);
        ASSERT_FALSE(loaded) << bytes.size();
        EXPECT_EQ(loaded.error().file, sample.folder / "a.glb");
    };
    for (std::size_t length = 0; length < whole.size(); ++length) {
        std::string cut = whole.substr(0, length);
        expect_refused(cut);
        if (length < 12) continue;
        std::memcpy(&cut[8], &length, 4);  // and again with a header that owns up to it
        expect_refused(cut);
    }
    for (const std::size_t field : {std::size_t{8}, std::size_t{12}, whole.size() - sample.binary.size() - 8}) {
        for (const char byte : {'\0', '\xff'}) expect_refused(std::string(whole).replace(field, 4, 4, byte));
    }
}

TEST(Gltf, StripsAndFansFaceOneWayAndGetFlatNormals) {
    for (const int mode : {5, 6}) {
        Sample sample({0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, 2, 0, 0});
        sample.primitive()["mode"] = mode;
        if (mode == 6) sample.primitive()["indices"] = sample.accessor<std::uint8_t>({2, 0, 1, 3, 4}, byte_type, 1);
        const Mesh mesh = sample.model().shapes[0].body;
        EXPECT_EQ(mesh.indices.size(), 9U);
        for (const Vertex& vertex : mesh.vertices) EXPECT_EQ(vertex.normal, world_up);
    }
}

TEST(Gltf, BareGeometryIsCladInStoneTrueToSize) {
    Sample sample({0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0});
    sample.json["nodes"][0]["scale"] = {-3, 2, 3};
    const Model model = sample.model();
    const std::vector<Vertex>& vertices = model.shapes[0].body.vertices;
    EXPECT_EQ(pattern_names()[model.materials.at(vertices[1].material).pattern], "paving");
    EXPECT_EQ(pattern_names()[model.materials.at(vertices[5].material).pattern], "ashlar");
    EXPECT_EQ(vertices[1].uv, Vec2(0, 3));
    EXPECT_EQ(vertices[5].uv, Vec2(0, 2));
}

TEST(Gltf, TexturesComeWithTheirWrapAndTransform) {
    Sample sample;
    sample.attribute<float>("TEXCOORD_1", {0, 0, 1, 0, 0, 1}, float_type, 2);
    sample.paint(Image({2048, 4}, {10, 200, 30, 255}), R"({"index": 0, "extensions": {"KHR_texture_transform":
                     {"texCoord": 1, "offset": [10, 20], "scale": [2, 3], "rotation": 1.5707963}}})");
    sample.json["textures"][0]["sampler"] = 0;
    sample.json["samplers"] = {{{"wrapS", 33071}, {"wrapT", 33648}}};
    sample.json["materials"][0]["alphaMode"] = "MASK";
    const Model model = sample.model();
    EXPECT_EQ(model.images.at(0).size, Int2(1024, 2));
    EXPECT_EQ(model.images[0].at(500, 1), Rgba(10, 200, 30, 255));
    EXPECT_EQ(model.materials[0].wrap_u, TextureWrap::clamp);
    EXPECT_EQ(model.materials[0].wrap_v, TextureWrap::mirror);
    EXPECT_EQ(model.materials[0].alpha_cutoff, 0.5f);
    EXPECT_LT(glm::distance(model.shapes[0].body.vertices[1].uv, Vec2(10, 18)), 1e-4f);
    EXPECT_LT(glm::distance(model.shapes[0].body.vertices[2].uv, Vec2(13, 20)), 1e-4f);
}

TEST(Gltf, MaterialsAndLightsArriveInTheGamesTerms) {
    Sample sample;
    sample.primitive()["material"] = 0;
    sample.json.merge_patch(Json::parse(R"({
        "materials": [{"doubleSided": true, "emissiveFactor": [0.5, 0, 0], "pbrMetallicRoughness":
                       {"baseColorFactor": [0, 0, 0.25, 1], "metallicFactor": 0.5, "roughnessFactor": 0.25}}],
        "nodes": [{"mesh": 0, "translation": [1, 2, 3], "children": [1, 2]},
                  {"rotation": [-1, 0, 0, 1], "extensions": {"KHR_lights_punctual": {"light": 0}}},
                  {"extensions": {"KHR_lights_punctual": {"light": 1}}}],
        "extensions": {"KHR_lights_punctual": {"lights": [
            {"type": "spot", "intensity": 81, "range": 5, "color": [1, 0, 0], "spot": {"outerConeAngle": 0.5}},
            {"type": "directional"}]}}})"));
    const Model model = sample.model();
    const Material& material = model.materials.at(0);
    EXPECT_EQ(material.colour, Vec3(0.5f, 0, 0.25f));
    EXPECT_EQ(Vec3(material.metallic, material.smoothness, material.emission), Vec3(0.5f, 0.75f, 1));
    EXPECT_TRUE(material.double_sided);
    const Lamp& lamp = model.lamps.at(0);
    EXPECT_EQ(lamp.position, Vec3(1, 2, 3));
    EXPECT_EQ(lamp.colour, Vec3(3, 0, 0));
    EXPECT_LT(glm::distance(lamp.direction, -world_up), 1e-5f);
    EXPECT_EQ(Vec3(lamp.range_m, lamp.inner_angle, lamp.outer_angle), Vec3(5, 0, 0.5f));
    EXPECT_EQ(model.suns.at(0).direction, Vec3(0, 0, -1));
}

TEST(Gltf, ASimplifiedColliderKeepsEveryBumpAndHole) {
    const Model model = Sample(ground(24, [](int x, int z) { return x == 7 && z == 9 ? 0.01f : 0; }, {15, 15})).model();
    const Collider& collider = model.colliders[0];
    EXPECT_LT(collider.size(), measure_model(model).triangles / 4);
    float floor_m2 = 0;
    float highest_m = 0;
    for (const ColliderTriangle& triangle : collider) {
        EXPECT_GT(area_vector(triangle.corners).y, 0);
        floor_m2 += area_vector(triangle.corners).y;
        for (const Vec3& corner : triangle.corners) highest_m = std::max(highest_m, corner.y);
    }
    EXPECT_NEAR(floor_m2, 24 * 24 - 1, 1e-3f);
    EXPECT_EQ(highest_m, 0.01f);
}

TEST(Gltf, OnlyLargeOpaqueQuadsOcclude) {
    const auto level = [](int /*x*/, int /*z*/) { return 0.0f; };
    Sample wide(ground(6, level));
    const std::vector<Occluder> occluders = wide.model().shapes[0].occluders;
    ASSERT_EQ(occluders.size(), 1U);
    EXPECT_EQ(area_vector({occluders[0][0], occluders[0][1], occluders[0][2]}), Vec3(0, 18, 0));
    EXPECT_EQ(area_vector({occluders[0][0], occluders[0][2], occluders[0][3]}), Vec3(0, 18, 0));
    EXPECT_TRUE(Sample(ground(1, level)).model().shapes[0].occluders.empty());
    wide.paint(Image({1, 1}));
    wide.json["materials"][0]["alphaMode"] = "MASK";
    EXPECT_TRUE(wide.model().shapes[0].occluders.empty());
}

TEST(Gltf, EachFaultIsNamedWithItsPlace) {
    const std::vector<std::array<const char*, 3>> faults{
        {"/asset/version", R"("1.0")", "export the model as glTF 2.0"},
        {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])", "\"KHR_draco_mesh_compression\", which cannot"},
        {"/scene", "1", "scene is 1, not the index of one of the file's 1 scenes"},
        {"/nodes/0/mesh", R"("0")", "nodes[0].mesh is \"0\", not the index"},
        {"/nodes/0/mesh", "-1", "nodes[0].mesh is -1"},
        {"/nodes/0/children", "[0]", "nodes[0] has two parents, or is its own ancestor"},
        {"/nodes/0/scale", "[1, 2]", "nodes[0].scale has 2 entries, not 3"},
        {"/nodes/0/scale", "[1, 1e20, 1]", "nodes[0] is moved or scaled by more than"},
        {"/nodes/0/translation", "[99999.5, 0, 0]", "nodes[0] reaches more than"},
        {"/nodes/0/rotation", "[0, 0, 0, 0]", "nodes[0].rotation is all zeroes"},
        {"/meshes/0/primitives/0", "{}", "meshes[0].primitives[0].attributes is missing"},
        {"/meshes/0/primitives/0/mode", "7", "mode is 7, not a whole number from 0 to 6"},
        {"/meshes/0/primitives/0/indices", "0", "indices are not unsigned integers"},
        {"/accessors/1/byteOffset", "1", "index 2 names vertex 9, but there are only 3"},
        {"/accessors/1/count", "4", "4 corners do not make whole triangles"},
        {"/accessors/1/count", "2000000000", "passes the limit of 2000000 triangles"},
        {"/accessors/0/count", "4", "accessors[0] ends at byte 48 of bufferViews[0], which has 36"},
        {"/accessors/0/type", R"("VEC2")", "POSITION has 2 components, not 3"},
        {"/accessors/0/type", R"("VEC9")", "VEC9"},
        {"/accessors/0/sparse",
         R"({"count": 1, "indices": {"bufferView": 1, "byteOffset": 3, "componentType": 5121},
             "values": {"bufferView": 0}})",
         "stay under 3, but entry 0 is 9"},
        {"/bufferViews/0/byteStride", "4", "elements of 12 bytes, but a stride of 4"},
        {"/bufferViews/0/byteOffset", "20", "bufferViews[0] ends at byte 56"},
        {"/buffers/0/byteLength", "400", "buffers[0] should have 400 bytes"},
        {"/buffers/0/uri", R"("gone.bin")", "gone.bin: cannot be read"},
        {"/images/0/uri", R"("gone.png")", "gone.png: cannot be read"},
        {"/images/0/uri", R"("a.glb")", "images[0] is not a PNG or a JPEG"},
        {"/textures/0", "{}", "textures[0] has no source"}};
    for (const auto& [place, value, message] : faults) {
        Sample sample;
        sample.primitive()["indices"] = sample.accessor<std::uint8_t>({0, 1, 2, 9}, byte_type, 1);
        sample.json["accessors"][1]["count"] = 3;
        sample.paint(Image({1, 1}));
        ASSERT_EQ(sample.refusal(), "accepted");
        sample.json[Json::json_pointer(place)] = Json::parse(value);
        EXPECT_THAT(sample.refusal(), HasSubstr(message));
    }
    EXPECT_THAT(Sample({0, 0, 0, 0, 0, 1, infinity, 0, 0}).refusal(), HasSubstr("accessors[0] holds inf at element 2"));
}

TEST(Gltf, TextIsReadAsPeopleSaveItAndASyntaxErrorHasALine) {
    Sample sample;
    sample.folder.write("a.bin", sample.binary + "spare");
    sample.json["buffers"][0]["uri"] = "a.bin";
    const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
    const std::string text = "\xEF\xBB\xBF{\r\n\"extras\": " + deep + ",\r\n" + sample.json.dump().substr(1);
    const auto loaded = load_gltf(sample.folder.write("a.gltf", text));
    ASSERT_TRUE(loaded) << loaded.error().text();
    EXPECT_EQ(measure_model(*loaded).triangles, 1U);
    EXPECT_EQ(sample.load("{\n\"asset\": {},\n,}").error().line, 3);
}

TEST(Gltf, ALongChainOfNodesIsPlaced) {
    Sample sample;
    constexpr int length = 20'000;
    for (int i = 0; i < length; ++i) sample.json["nodes"][i] = {{"children", {i + 1}}, {"translation", {0, 1, 0}}};
    sample.json["nodes"][length] = {{"mesh", 0}};
    EXPECT_EQ(measure_model(sample.model()).bounds.min.y, length);
}

TEST(Gltf, ScrambledValuesGiveASoundModelOrAnError) {
    Sample sample(ground(2, [](int x, int z) { return static_cast<float>(x * z); }));
    sample.attribute("NORMAL", std::vector<float>(72, 0), float_type, 3);
    sample.primitive()["indices"] = sample.accessor<std::uint16_t>({0, 1, 2, 3, 4, 23}, short_type, 1);
    sample.paint(Image({2, 2}));
    const Json sound = sample.json;
    const Json leaves = sound.flatten();
    const Json values = Json::parse(R"([0, 1, 2, 3, 5, 12, 24, 5120, 5125, 5126, -1, 0.5, 2147483647, 1e40, null,
                                        true, "", "MAT4", "SCALAR", [], {}])");
    Random random(7);
    int accepted = 0;
    for (int round = 0; round < 600; ++round) {
        sample.json = sound;
        const auto leaf = std::next(leaves.begin(), random.below(static_cast<int>(leaves.size())));
        sample.json[Json::json_pointer(leaf.key())] = values[random.below(static_cast<int>(values.size()))];
        const auto loaded = sample.load(sample.glb());
        if (!loaded) {
            EXPECT_THAT(loaded.error().message, HasSubstr("; ")) << "no remedy";
            continue;
        }
        ++accepted;
        for (const Shape& shape : loaded->shapes) {
            for (const std::uint32_t index : shape.body.indices) {
                EXPECT_NEAR(glm::length(shape.body.vertices.at(index).normal), 1, 1e-4f);
            }
        }
    }
    EXPECT_GT(accepted, 20);
}

}  // namespace
}  // namespace tidefold
