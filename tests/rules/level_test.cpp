#include <fmt/core.h>

#include <set>

#include "rules/playground.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/geometry/gltf/gltf.hpp"
#include "tidefold/rules/bots/run.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

Vec3 origin_of(const Part& part) {
    return part.transform[3];
}

std::string error_in(const std::string& text) {
    const Result<Level> level = level_from(text);
    return level ? "no error" : level.error().text();
}

/// One triangle, as a glTF file: (0, 0, 0), (1, 0, 0) and (0, 1, 0), upright and so with nowhere to stand.
constexpr std::string_view upright_triangle = R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
    "materials": [{"name": "imported"}], "bufferViews": [{"buffer": 0, "byteLength": 36}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0,0,0], "max": [1,1,0]}],
    "buffers": [{"byteLength": 36,
                 "uri": "data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAgD8AAAAA"}]})";

TEST(Level, NestedPrefabsComposeTheirTransformsIdsAndOverrides) {
    const Playground play(
        R"({ kind = "prefab", name = "outer", id = "yard", at = [5, 0, 5], yaw = 90, role = "backdrop" },)",
        R"([[prefab]]
        name = "outer"
        thing = [
            { kind = "prefab", name = "post", at = [2, 0, 0], scale = [2, 1, 1], role = "scenery" },
            { kind = "block", id = "lift", at = [0, 3, 0], mover = { path = [[4, 0, 0]] } },
            { kind = "lamp", at = [1, 2, 0], cone = 30, strength = 2 },
        ])");
    const Part& post = play.level.model.parts[0];
    EXPECT_THAT(origin_of(post), IsNear(Vec3(5, 0, 1), 1e-5f));
    EXPECT_EQ(post.role, Role::backdrop);
    const Actor& lift = play.level.actors.at(0);
    EXPECT_EQ(lift.id, "yard/lift");
    EXPECT_THAT(lift.travel.stops.at(1), IsNear(Vec3(0, 0, -4), 1e-5f));
    const Lamp& lamp = play.level.model.lamps.at(0);
    EXPECT_THAT(lamp.position, IsNear(Vec3(5, 2, 4), 1e-5f));
    EXPECT_EQ(lamp.colour, Vec3(2));
    EXPECT_FLOAT_EQ(lamp.outer_angle, radians(30));
}

TEST(Level, EqualSettingsAndSeedsShareOneShape) {
    const Playground play(R"({ kind = "block", at = [3, 0, 0], size = [1, 2, 1], seed = 4 },
                             { kind = "block", size = [1.0, 2.0, 1.0], seed = 4, at = [6, 0, 0], yaw = 30 },
                             { kind = "block", at = [9, 0, 0], size = [1, 2, 1], seed = 5 },
                             { kind = "block", at = [12, 0, 0], size = [1, 3, 1], seed = 4 },)");
    const std::vector<Part>& parts = play.level.model.parts;
    EXPECT_EQ(parts[0].shape, parts[1].shape);
    EXPECT_EQ(parts[0].collider, parts[1].collider);
    EXPECT_EQ(std::set({parts[0].shape, parts[2].shape, parts[3].shape}).size(), 3U);
}

TEST(Level, RepeatsAlongALineAndScattersOverAnArea) {
    const Playground play(
        R"({ kind = "block", id = "coin", at = [2, 0, 3], repeat = { count = 3, step = [2, 0, 0] }, pickup = {} },
        { kind = "block", at = [0, 0, -10], scatter = { count = 200, area = [10, 0, 4], variants = 5, turn = 180 } },)");
    EXPECT_THAT(play.level.actors.at(play.level.find_actor("coin/3")).home, IsNear(Vec3(6, 0, 3), 0.0f));
    Bounds spread;
    std::set<int> shapes;
    for (const Part& part : std::span(play.level.model.parts).subspan(3, 200)) {
        spread.include(origin_of(part));
        shapes.insert(part.shape);
    }
    EXPECT_EQ(shapes.size(), 5U);
    EXPECT_THAT(spread.min, IsNear(Vec3(-5, 0, -12), 0.3f));
    EXPECT_THAT(spread.max, IsNear(Vec3(5, 0, -8), 0.3f));
}

TEST(Level, IncludesFilesAndModelsFromItsOwnFolderAndReplacesMaterials) {
    const ScratchFolder folder;
    folder.write("parts/shard.gltf", upright_triangle);
    folder.write("parts/more.toml", R"(version = 1
        thing = [{ kind = "model", path = "shard.gltf", at = [4, 0, 0], repeat = { count = 2, step = [0, 0, 2] } },
                 { kind = "block", at = [8, 0, 0], material = "slate" }])");
    const std::string tables = R"(include = ["parts/more.toml"]
        material = [{ name = "slate" }, { name = "concrete", surface = "glass" }])";
    const Level level = loaded(load_level(folder.write("a.toml", on_a_floor("", tables)), test_content()));
    const Model& model = level.model;
    const auto material_of = [&](int part) {
        return model.materials.at(model.shapes[model.parts[part].shape].body.vertices[0].material).name;
    };
    EXPECT_EQ(material_of(0), "imported");
    EXPECT_EQ(model.parts[0].shape, model.parts[1].shape);
    EXPECT_EQ(material_of(2), "slate");
    EXPECT_EQ(make_world(level).hero.ground.surface, Surface::glass);
}

TEST(Level, TheContentHashFollowsWhatIsInALevelAndNotHowItWasSaved) {
    const std::string text = on_a_floor(R"({ kind = "block", at = [3, 0, 0] },)");
    std::string windows = "\xef\xbb\xbf# Saved elsewhere.\r\n";
    for (const char letter : text) windows += letter == '\n' ? std::string("\r\n") : std::string(1, letter);
    const std::uint64_t hash = loaded(level_from(text)).content_hash;
    EXPECT_EQ(loaded(level_from(windows)).content_hash, hash);
    EXPECT_NE(loaded(level_from(on_a_floor(R"({ kind = "block", at = [3, 0, 0.001] },)"))).content_hash, hash);
    EXPECT_NE(loaded(level_from(text + "kill_height = -9")).content_hash, hash);
}

TEST(Level, EachMistakeInAThingNamesItsLineCauseAndRemedy) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({ kind = "blok" },)", R"(unknown kind "blok"; known ones are )"},
        {R"({ at = [1, 2, 3] },)", R"("kind" is missing)"},
        {R"({ kind = "block", sise = [1, 1, 1] },)", R"(unknown key "sise"; known ones are kind, size,)"},
        {R"({ kind = "block", material = "cheese" },)", "concrete, timber"},
        {R"({ kind = "block", at = [0, nan, 0] },)", R"("at" has nan)"},
        {R"({ kind = "block", scale = [1, 0, 1] },)", "squashes the thing to nothing"},
        {R"({ kind = "block", size = [2000, 1, 1], scale = [1000, 1, 1] },)", "over 20 km from the origin"},
        {R"({ kind = "block", role = "ghost" },)", "one of solid, backdrop, scenery, section"},
        {R"({ kind = "prefab", name = "psot" },)", R"(unknown prefab "psot"; known ones are post)"},
        {R"({ kind = "model", path = "absent.glb" },)", "absent.glb"},
        {R"({ kind = "zone", size = [1, 1, 1], pitch = 20 },)", "a zone must be upright"},
        {R"({ kind = "zone", at = [0, 30, 0], size = [9, 9, 9] },)", "no jump from any ground reaches"},
        {R"({ kind = "unfoldable", at = [90, 0, 0], size = [9, 9, 9] },)", "no jump from any ground reaches"},
        {R"({ kind = "hint", size = [1, 1, 1], text = "Pull", until = "levr" },)", R"(unknown id "levr")"},
        {R"({ kind = "volume", size = [1, 1, 1] },)", "does nothing by itself"},
        {R"({ kind = "hint", size = [1, 1, 1], text = "{flod}" },)", R"(unknown action "flod")"},
        {R"({ kind = "hint", size = [1, 1, 1], text = "{fold" },)", "a brace is never closed"},
        {R"({ kind = "block", pickup = {} },)", R"("id" is missing)"},
        {R"({ kind = "block", id = "", pickup = {} },)", "it is empty"},
        {R"({ kind = "block", id = "a", goal = {} }, { kind = "block", id = "a", goal = {} },)", R"(id "a" is taken)"},
        {R"({ kind = "block", id = "a", goal = {}, hazard = {} },)", "a thing has one behaviour"},
        {R"({ kind = "block", id = "a", mover = {} },)", "it never moves"},
        {R"({ kind = "block", id = "a", mover = { turn_s = 0.1 } },)", "spins too fast"},
        {R"({ kind = "block", id = "a", mover = { path = [[900, 0, 0]], travel_s = 1 } },)", "too fast"},
        {R"({ kind = "block", id = "a", presence = "deep_only", gate = { opens = [0, 1, 0] } },)", "both states"},
        {R"({ kind = "block", id = "a", role = "scenery", crate = {} },)", "a look that collides"},
        {R"({ kind = "lamp", id = "a", lever = {} },)", "give it a reach"},
        {R"({ kind = "block", repeat = { count = 2, step = [1, 0, 0] }, scatter = { count = 2, area = [1, 1, 1] } },)",
         "keep only one"},
        {R"({ kind = "block", id = "a", at = [5, 0, 0], size = [3, 3, 3], checkpoint = {} },)", "inside a solid"},
        {R"({ kind = "volume", id = "a", at = [50, 0, 0], size = [1, 1, 1], checkpoint = {} },)", "there is no floor"},
    };
    for (const auto& [things, message] : cases) {
        EXPECT_THAT(error_in(on_a_floor(things)), testing::AllOf(HasSubstr("level.toml:3: "), HasSubstr(message)));
    }
}

TEST(Level, EachMistakeOutsideAThingIsNamedToo) {
    const std::string coin = R"({ kind = "block", id = "coin", at = [5, 0, 0], pickup = {} },)";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(wire = [{ when = ["con"], then = ["coin"] }])", R"(:8: unknown id "con"; known ones are coin)"},
        {R"(wire = [{ when = ["coin"], then = ["coin"] }])", R"(:8: "coin" takes no orders)"},
        {R"(wire = [{ when = [], then = ["coin"] }])", "the list is empty"},
        {R"(route = [{ name = "a", steps = [{ do = "wait", for = "lift", to = [0, 0, 0] }] }])",
         R"(unknown id "lift")"},
        {R"(route = [{ name = "a", steps = [{ do = "fly" }] }])", "one of go, jump, fold, unfold, use, wait"},
        {R"(view = [{ name = "a", eye = [1, 1, 1], target = [1, 1, 1], stand = [0, 0, 0] }])", "it is at the eye"},
        {R"(prefab = [{ name = "a" }, { name = "a" }])", R"(there is already a prefab called "a")"},
        {R"(material = [{ name = "a" }, { name = "a" }])", R"("a" is described twice)"},
        {R"(include = ["absent.toml"])", R"(:8: "include": there is no file "absent.toml")"},
        {R"(include = ["level.toml"])", "is already part of the level"},
        {R"(deep_look = "noon")", R"(unknown look "noon")"},
        {"kill_height = 5", "there is no floor between here and the kill height"},
    };
    for (const auto& [tables, message] : cases) EXPECT_THAT(error_in(on_a_floor(coin, tables)), HasSubstr(message));
    EXPECT_THAT(error_in(on_a_floor(R"({ kind = "spawn", at = [3, 0, 0] },)")), HasSubstr("a second spawn"));
    EXPECT_THAT(error_in(on_a_floor(R"({ kind = "volume", id = "fire", size = [2, 2, 2], hazard = {} },)")),
                HasSubstr(R"(would start in the hazard "fire")"));
    EXPECT_THAT(error_in("version = 2"), HasSubstr("reads versions up to 1"));
    EXPECT_THAT(error_in("version = 1"), HasSubstr("the level has nowhere to stand"));
    EXPECT_THAT(load_level("corse", test_content()).error().text(), HasSubstr("known ones are course"));
}

TEST(Level, RefusesPrefabsThatNeverEndOrMultiplyWithoutLimit) {
    const std::string first = R"({ kind = "prefab", name = "p0" },)";
    EXPECT_THAT(
        error_in(on_a_floor(first, R"(prefab = [{ name = "p0", thing = [{ kind = "prefab", name = "p0" }] }])")),
        HasSubstr(R"(see that "p0" does not contain itself)"));
    std::string tower = "[[prefab]]\nname = 'p8'\n";
    for (int depth = 0; depth < 8; ++depth) {
        tower += fmt::format(
            "[[prefab]]\nname = 'p{}'\n[[prefab.thing]]\nkind = 'prefab'\nname = 'p{}'\n"
            "repeat = {{ count = 1000, step = [0, 0, 0] }}\n",
            depth, depth + 1);
    }
    EXPECT_THAT(error_in(on_a_floor(first, tower)), HasSubstr("over 100000 things"));
}

TEST(Level, AnyDamageGivesAnErrorWithALineOrALevelThatCanBePlayed) {
    const std::string whole = read_file(test_content() / "levels/course.toml", 1U << 20U).value();
    Random random(1);
    int played = 0;
    for (int trial = 0; trial < 250; ++trial) {
        std::string text = whole;
        const std::size_t digit = text.find_first_of("0123456789", random.below(1300));
        text.replace(digit, 1, std::array{"0", "9", "999", "-4", "1e-9", "1e30", "\"", ""}.at(random.below(8)));
        const Result<Level> level = level_from(text);
        if (!level) {
            ASSERT_GT(level.error().line, 0) << text;
            continue;
        }
        ++played;
        ASSERT_TRUE(std::isfinite(glm::length(play_at_random(*level, 200, trial).world.hero.feet))) << text;
    }
    EXPECT_GT(played, 50);
}

void expect_playable(const Level& level) {
    EXPECT_TRUE(make_world(level).hero.grounded()) << level.name;
    const BotRun run = play_route(level, level.routes.front());
    EXPECT_TRUE(run.finished) << run.errors.front().text();
    EXPECT_EQ(run.world.deaths, 0) << level.name;
    EXPECT_EQ(run.world.folds, 1) << level.name;
    EXPECT_EQ(run.violations, 0) << level.name;
}

TEST(BareModel, OneWithNowhereToStandIsGivenAFloorAndShownWhole) {
    const ScratchFolder folder;
    const Level level = loaded(load_level(folder.write("shard.GLTF", upright_triangle), test_content()));
    EXPECT_EQ(level.model.parts.size(), 2U);
    EXPECT_EQ(level.views.front().name, "overview");
    EXPECT_THAT(level.views.front().target, IsNear(Vec3(0.5f, 0.5f, 0), 1e-5f));
    expect_playable(level);
    EXPECT_GT(play_route(level, level.routes.front()).fresh_metres, 20);
}

TEST(BareModel, EveryTestModelCanBePlayed) {
    if (test_data_folder().empty()) GTEST_SKIP() << "TIDEFOLD_TEST_DATA is not set";
    int models = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(test_data_folder() / "gltf")) {
        // The importer refuses compressed meshes, and its own tests say so.
        if (!is_gltf_path(entry.path()) || entry.path().string().find("draco") != std::string::npos) continue;
        expect_playable(loaded(load_level(entry.path().string(), test_content())));
        ++models;
    }
    EXPECT_GT(models, 20);
}

}  // namespace
}  // namespace tidefold
