// Figure files, four legs, and the cast.
#include <gmock/gmock.h>

#include <algorithm>

#include "support/folders.hpp"
#include "support/yard.hpp"
#include "tidefold/core/random.hpp"
#include "tidefold/rules/combat/fighters.hpp"
#include "tidefold/view/figure/cast.hpp"

namespace tidefold {
namespace {

using testing::HasSubstr;

constexpr const char* content = TIDEFOLD_SOURCE_DIR "/content";
constexpr std::string_view plain_skin = R"(
[skin]
paints = [{ name = "hide" }]
shapes = [{ kind = "box", bone = "hips", paint = "hide", size = [1, 1, 1] }]
)";

class FigureFile : public testing::Test {
protected:
    Result<FigureStyle> load(const std::string& text) {
        return load_figure_style(folder.write("figure.toml", "version = 2\n" + text + std::string(plain_skin)),
                                 creature);
    }

    std::string mistake(const std::string& text) {
        const auto style = load(text);
        return style ? "none" : style.error().text();
    }

    ScratchFolder folder;
    Creature creature = load_creature("ferrier", content).value();
    Yard yard;
    FigureCue cue{.body = {.feet = {0, 0.01f, 0}, .yaw = -pi / 2, .stance = Stance::grounded}};
};

TEST_F(FigureFile, AMistakeIsNamedWithItsLine) {
    EXPECT_THAT(mistake("[[moves]]\nname = 'rol'"),
                HasSubstr(R"(figure.toml:3: "name": unknown move "rol"; known ones)"));
    EXPECT_THAT(mistake("moves = [{ name = 'roll' }, { name = 'roll' }]"), HasSubstr("given twice"));
    EXPECT_THAT(mistake("moves = [{ name = 'roll', limp_from = 1 }]"), HasSubstr("only the dead"));
    EXPECT_THAT(mistake("moves = [{ name = 'roll', keys = [{ phase = 2, jaw = 1 }, { phase = 1, jaw = 2 }] }]"),
                HasSubstr("put the keys in order"));
    EXPECT_THAT(mistake("moves = [{ name = 'roll', keys = [{ phase = 4 }] }]"), HasSubstr("from 0 to 3"));
    EXPECT_THAT(mistake("moves = [{ name = 'roll', keys = [{ jaw = 4 }] }]"), HasSubstr("\"phase\" is missing"));
    EXPECT_THAT(mistake("physique = { legs = 3 }"), HasSubstr("2 or 4"));
    EXPECT_THAT(mistake("physique = { legs = 4 }\nweapons = [{ held_in = 'left_hand' }]"), HasSubstr("no hands"));
    EXPECT_THAT(mistake("weapons = [{}, {}, {}]"), HasSubstr("at most two"));
    EXPECT_THAT(mistake("cloths = [{ bone = 'hips', paint = 'silk' }]"), HasSubstr("unknown paint \"silk\""));
    EXPECT_THAT(mistake("cloths = [{ bone = 'hips', paint = 'hide', from = 90, to = 10 }]"), HasSubstr("not past"));
    EXPECT_THAT(mistake("lamps = [{ bone = 'nose' }]"), HasSubstr("one of root, hips"));
    EXPECT_THAT(load_figure_style(folder.write("new.toml", "version = 3"), creature).error().message,
                HasSubstr("newer build"));
}

TEST_F(FigureFile, AVersion1FileKeepsItsColoursPosesAndLengths) {
    const auto style = load_figure_style(TIDEFOLD_SOURCE_DIR "/tests/view/content/ferrier-version-1.toml", creature);
    ASSERT_TRUE(style) << style.error().text();
    EXPECT_NEAR(style->skin.paint("mantle")->colour.r, 0.254f, 0.001f);
    EXPECT_EQ(style->poses.stand[Posture::right_hand], Vec3(0.12f, -0.53f, 0.02f));
    EXPECT_EQ(style->poses.raise[Posture::hips], Vec3(0));
    EXPECT_FLOAT_EQ(style->poses.leap[Posture::right_toe].x, radians(95));
    EXPECT_FLOAT_EQ(style->outfit.cloths[0].length_m, 0.62f);
    EXPECT_FLOAT_EQ(style->outfit.strands[0].length_m, 1.35f);
    EXPECT_EQ(style->gait.run_lift_m, 0.3f);
    EXPECT_TRUE(style->moves[creature.find_move("roll")].moves(Posture::tumble));
    // It also serves a content folder from before there were moves.
    EXPECT_TRUE(load_figure_style(TIDEFOLD_SOURCE_DIR "/tests/view/content/ferrier-version-1.toml", {}));
}

TEST_F(FigureFile, APressedBodyIsFlatAlongItsOwnAxis) {
    const FigureStyle style = load("poses = { dormant = { pressed = [0, 0, 0.95] } }").value();
    cue.dormant = true;
    Mesh mesh;
    Performer(style, creature, cue, yard.surroundings()).build(mesh);
    Bounds bounds;
    for (const Vertex& vertex : mesh.vertices) bounds.include(vertex.position);
    EXPECT_LT(glm::distance(bounds.size(), Vec3(0.05f, 1, 1)), 0.001f);
}

TEST_F(FigureFile, FourLegsWalkTrotAndGallop) {
    const FigureStyle style = load(R"(
physique = { legs = 4, thigh_m = 0.25, shin_m = 0.25, upper_arm_m = 0.25, forearm_m = 0.25, toe_m = 0.08 }
gait = { run_from_speed = 1.2, run_at_speed = 2.4, gallop_from_speed = 4 })")
                                  .value();
    // When each foot last landed, as a share of the left hind foot's cycle.
    const auto landings = [&](float speed) {
        FigureCue moving = cue;
        Performer performer(style, creature, moving, yard.surroundings());
        std::array<std::vector<float>, most_feet> landed;
        std::array<bool, most_feet> down{};
        for (int frame = 0; frame < 480; ++frame) {
            moving.body.feet.x += speed / 120;
            performer.advance(moving, yard.surroundings(), 1.0f / 120);
            for (int foot = 0; foot < most_feet; ++foot) {
                const bool is_down = toe_of(performer.skeleton(), style.physique, foot).y < 0.005f;
                if (is_down && !down[foot]) landed[foot].push_back(static_cast<float>(frame));
                down[foot] = is_down;
            }
        }
        const float start = landed[0].end()[-2];
        const auto share = [&](int foot) { return (landed[foot].back() - start) / (landed[0].back() - start); };
        return Vec3(share(1), share(2), share(3));
    };
    const auto apart = [](const Vec3& shares, const Vec3& wanted) {
        return glm::length(shares - wanted - glm::round(shares - wanted));
    };
    EXPECT_LT(apart(landings(0.8f), {0.5f, 0.25f, 0.75f}), 0.08f);
    EXPECT_LT(apart(landings(3), {0.5f, 0.5f, 0}), 0.08f);
    EXPECT_LT(apart(landings(7), {0.12f, 0.46f, 0.58f}), 0.08f);
}

TEST_F(FigureFile, AnyProportionsThatAFileAllowsRunStrikeAndDieWithoutABrokenBone) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed);
        std::string text = seed % 2 == 0 ? "[physique]\n" : "weapons = [{ held_in = 'jaws' }]\n[physique]\nlegs = 4\n";
        for (const char* length : {"thigh", "shin", "ankle", "toe", "hip_width", "spine", "shoulder_width", "neck",
                                   "upper_arm", "forearm"}) {
            text += std::string(length) + "_m = " + std::to_string(raise(10, random.between(-1.99f, 0.69f))) + "\n";
        }
        const FigureStyle style = load(text).value();
        FigureCue moving = cue;
        Performer performer(style, creature, moving, yard.surroundings(), 0.1f);
        for (int tick = 0; tick < 150; ++tick) {
            moving.body.feet.x += tick < 30 ? 0.1f : 0.0f;
            moving.slain = tick >= 70;
            moving.move = tick < 30 ? no_move : creature.find_move(moving.slain ? "die" : "heavy");
            moving.move_ticks = static_cast<float>(tick - (moving.slain ? 70 : 30));
            performer.advance(moving, yard.surroundings(), tick_s);
            for (const Bone& bone : performer.skeleton().bones) {
                ASSERT_LT(glm::length(bone.at(Vec3(1))), 60) << text << "at " << tick;
            }
        }
    }
}

class CastTest : public testing::Test {
protected:
    void show(const Vec3& focus, bool cut = false) {
        const World previous = world;
        ++world.tick;
        Snapshot now(previous, world, 1);
        cast->advance(previous, world, now, cut || !shown ? nullptr : &*shown,
                      {Viewpoint::looking_at(focus + Vec3(-5, 2, 0), focus + world_up, 1), 16.0f / 9});
        shown = std::move(now);
    }

    std::vector<FighterId> built() {
        const std::size_t figures = cast->build().size();
        EXPECT_EQ(figures, cast->fighters().size());
        return {cast->fighters().begin(), cast->fighters().end()};
    }

    ScratchFolder folder;
    /// One husk ahead, one behind, one far to the side and one far ahead.
    Level level = load_level(folder.write("field.toml", R"(version = 1
thing = [
  { kind = "spawn", yaw = -90 },
  { kind = "block", at = [30, -1, 10], size = [110, 1, 50] },
  { kind = "enemy", id = "a", creature = "husk", at = [8, 0, 0] },
  { kind = "enemy", id = "b", creature = "husk", at = [-15, 0, 0] },
  { kind = "enemy", id = "c", creature = "husk", at = [3, 0, 30] },
  { kind = "enemy", id = "d", creature = "husk", at = [80, 0, 0] },
])"),
                             content)
                      .value();
    World world = make_world(level);
    GameEvents events;
    std::unique_ptr<Cast> cast = Cast::create(level, events, content).value();
    std::optional<Snapshot> shown;
};

TEST_F(CastTest, OnlyThoseNearAndInViewArePosed) {
    show(Vec3(0));
    EXPECT_THAT(built(), testing::ElementsAre(0, 1));
    EXPECT_EQ(cast->find(2), nullptr);
    show({70, 0, 0});
    EXPECT_THAT(built(), testing::ElementsAre(0, 4));
}

TEST_F(CastTest, ACorpseFadesAndAnEnemyThatReturnsStandsAtOnce) {
    show(Vec3(0));
    const float standing_m = cast->find(1)->skeleton()[BoneName::head].position.y;
    Fighter& fighter = world.enemies[0].fighter;
    fighter.health = 0;
    for (int tick = 0; tick < 265; ++tick) show(Vec3(0));
    EXPECT_LT(cast->find(1)->skeleton()[BoneName::head].position.y, 0.6f);
    EXPECT_THAT(cast->build()[1].appearance.visibility, testing::AllOf(testing::Gt(0), testing::Lt(1)));
    fighter.health = 1;
    show(Vec3(0));
    EXPECT_NEAR(cast->find(1)->skeleton()[BoneName::head].position.y, standing_m, 0.08f);
    fighter.health = 0;
    for (int tick = 0; tick < 300; ++tick) show(Vec3(0));
    EXPECT_THAT(built(), testing::ElementsAre(0));
    show(Vec3(0), true);
    EXPECT_THAT(built(), testing::ElementsAre(0));
}

}  // namespace
}  // namespace tidefold
